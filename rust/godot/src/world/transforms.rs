//! Where all agents are, in one call.

use super::StockadeWorld;
use godot::prelude::*;
use std::collections::BTreeMap;
use stockade_core::KindId;
use stockade_view::Poses;

/// What was last read of each kind, so that the frames between two ticks read no agent.
#[derive(Default)]
pub(super) struct KeptPoses {
    generation: i64,
    by_kind: BTreeMap<Option<KindId>, Poses>,
}

#[godot_api(secondary)]
impl StockadeWorld {
    /// A [member MultiMesh.buffer] of 3D transforms, 12 numbers each, for every agent of a kind in
    /// the catalog, or for all. Each is at their feet as of [method get_tick_fraction], with +Z the
    /// way that they face.
    #[func]
    fn get_transforms(&mut self, #[opt(default = "")] kind: GString) -> PackedFloat32Array {
        let (fraction, mut buffer) = (self.pace.fraction(), PackedFloat32Array::new());
        if let Some(Poses { poses, .. }) = self.poses_of(&kind.to_string()) {
            buffer.resize(12 * poses.len());
            for (slot, pose) in buffer.as_mut_slice().as_chunks_mut().0.iter_mut().zip(poses) {
                *slot = pose.transform(fraction);
            }
        }
        buffer
    }

    /// The ids of those agents, in the same order, for [method get_person]. The order holds until
    /// the next tick or order.
    #[func]
    fn get_transform_ids(&mut self, #[opt(default = "")] kind: GString) -> PackedInt64Array {
        self.poses_of(&kind.to_string())
            .map(|poses| poses.ids.as_slice().into())
            .unwrap_or_default()
    }
}

impl StockadeWorld {
    fn poses_of(&mut self, name: &str) -> Option<&Poses> {
        let kind = self.read(|world| match world.catalog().agents.find(name) {
            None if !name.is_empty() => Err(format!("the catalog has no kind of agent \"{name}\"")),
            kind => Ok(kind),
        })?;
        if self.poses.generation != self.generation {
            self.poses = KeptPoses { generation: self.generation, ..KeptPoses::default() };
        }
        let poses = self.poses.by_kind.entry(kind).or_default();
        poses.refresh(self.world.as_ref()?, kind);
        Some(poses)
    }
}
