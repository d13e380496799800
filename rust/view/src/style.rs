//! Colours, and how each kind is drawn: the catalog's choice, unless a game overrides it.

use crate::mesh::WallPieces;
use std::sync::Arc;
use stockade_core::{Catalog, KindId, Layer, Rgb, Room};

pub(crate) const LAND: Rgb = Rgb(0x86, 0xa8, 0x68);
pub(crate) const SHALLOWS: Rgb = Rgb(0x6f, 0xb0, 0xcc);
pub(crate) const DEEP: Rgb = Rgb(0x3f, 0x7c, 0xac);
pub(crate) const SOIL: Rgb = Rgb(0x7a, 0x5e, 0x48);
pub(crate) const SLATE: Rgb = Rgb(0x3c, 0x43, 0x52);
pub(crate) const STAIRS: Rgb = Rgb(0xe3, 0xb8, 0x5c);
pub(crate) const FAULTY: Rgb = Rgb(0xef, 0x4b, 0x45);
pub(crate) const WHITE: Rgb = Rgb(0xff, 0xff, 0xff);

/// `percent` of the way from one colour to another.
pub(crate) fn mix(from: Rgb, to: Rgb, percent: u16) -> Rgb {
    let channel =
        |a: u8, b: u8| ((u16::from(a) * (100 - percent) + u16::from(b) * percent) / 100) as u8;
    Rgb(channel(from.0, to.0), channel(from.1, to.1), channel(from.2, to.2))
}

/// A kind, with the layer that it belongs to.
pub type KindKey = (Layer, KindId);

/// Where a kind's geometry goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drawing {
    /// Into the chunk's one mesh.
    #[default]
    Shared,
    /// Into a mesh of its own, for a game's material.
    OwnMaterial,
    /// Into a list of places, for a game's mesh.
    OwnMesh,
}

/// How one kind is drawn.
#[derive(Clone, Copy, Debug)]
pub struct KindStyle {
    /// Its colour in 3D and in ASCII.
    pub color: Rgb,
    /// Where its geometry goes.
    pub drawing: Drawing,
    /// Whether a game's scene stands in for it near the camera.
    pub has_scene: bool,
    /// Whether its ghost is a game's mesh.
    pub has_ghost: bool,
    /// What there is of a wall that is a game's mesh.
    pub pieces: WallPieces,
}

/// How one kind of agent is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct AgentStyle {
    /// A colour in place of the catalog's.
    pub color: Option<Rgb>,
    /// Whether a game's mesh is drawn in place of the figure.
    pub has_mesh: bool,
    /// Whether a game's scene stands in for it near the camera.
    pub has_scene: bool,
}

/// How every kind of a catalog is drawn.
#[derive(Clone, Debug)]
pub struct Styles {
    pub(crate) catalog: Arc<Catalog>,
    by_layer: Vec<Vec<KindStyle>>,
    agents: Vec<AgentStyle>,
}

impl Styles {
    /// The catalog's own colours and shapes.
    pub fn new(catalog: Arc<Catalog>) -> Styles {
        let colors = |layer| match layer {
            Layer::Ground => vec![LAND, SHALLOWS, DEEP],
            Layer::StairsUp | Layer::StairsDown => vec![STAIRS],
            _ => layer.kinds(&catalog).iter().map(|look| look.color).collect(),
        };
        let style = |color| KindStyle {
            color,
            drawing: Drawing::Shared,
            has_scene: false,
            has_ghost: false,
            pieces: WallPieces::default(),
        };
        let by_layer =
            Layer::ALL.iter().map(|&layer| colors(layer).into_iter().map(style).collect());
        let agents = vec![AgentStyle::default(); catalog.agents.count()];
        Styles { by_layer: by_layer.collect(), agents, catalog }
    }

    /// The style of a kind.
    pub fn get(&self, (layer, kind): KindKey) -> KindStyle {
        self.by_layer[layer as usize][usize::from(kind)]
    }

    /// The style of a kind, to override it.
    pub fn get_mut(&mut self, (layer, kind): KindKey) -> &mut KindStyle {
        &mut self.by_layer[layer as usize][usize::from(kind)]
    }

    /// The style of a kind of agent.
    #[inline]
    pub fn agent(&self, kind: KindId) -> AgentStyle {
        self.agents[usize::from(kind)]
    }

    /// The same, to override it.
    pub fn agent_mut(&mut self, kind: KindId) -> &mut AgentStyle {
        &mut self.agents[usize::from(kind)]
    }

    /// Whether any wall is a game's mesh, and so turns with its neighbours.
    pub fn has_own_walls(&self) -> bool {
        self.by_layer[Layer::Wall as usize].iter().any(|wall| wall.drawing == Drawing::OwnMesh)
    }

    /// These styles for a ghost, which has its own material and shows no scene.
    pub(crate) fn for_ghost(&self) -> Styles {
        let mut styles = self.clone();
        for style in styles.by_layer.iter_mut().flatten() {
            style.drawing = if style.has_ghost { Drawing::OwnMesh } else { Drawing::Shared };
        }
        styles
    }

    /// The same with the built-in shape for every kind, for what is only planned.
    pub(crate) fn plain(&self) -> Styles {
        let mut styles = self.clone();
        styles.by_layer.iter_mut().flatten().for_each(|style| style.drawing = Drawing::Shared);
        styles
    }

    /// A room's colour: its kind's, or red if it is faulty.
    pub fn room_color(&self, room: &Room) -> Rgb {
        if room.problems.is_empty() { self.get((Layer::Paint, room.kind)).color } else { FAULTY }
    }
}
