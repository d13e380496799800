//! Paths, reach and flow fields.

use super::{Source, StockadeWorld};
use crate::{convert, world::StockadeField};
use godot::prelude::*;
use stockade_core::{Goals, Navigator, Path};

#[godot_api(secondary)]
impl StockadeWorld {
    /// A shortest path as every cell from start to goal, both included, each `(x, level, y)`.
    /// Empty if there is no way, and [method get_error_message] then says why. `role` is an
    /// [enum Role], and is staff if left out.
    #[func]
    fn find_path(
        &mut self,
        from: Vector3i,
        to: Vector3i,
        #[opt(default = 1)] role: i64,
    ) -> PackedVector3Array {
        self.path(from, to, role).as_ref().map(cells).unwrap_or_default()
    }

    /// The same, but if the goal cannot be reached the path ends as near to it as it can, as the
    /// crow flies. It is empty only if nobody can stand at the start.
    #[func]
    fn find_path_toward(
        &mut self,
        from: Vector3i,
        to: Vector3i,
        #[opt(default = 1)] role: i64,
    ) -> PackedVector3Array {
        let (from, to) = (convert::cell(from), convert::cell(to));
        let path = self.navigate(role, |navigator| {
            navigator.find_path_toward(from, to).map_err(|why| why.to_string())
        });
        path.as_ref().map(cells).unwrap_or_default()
    }

    /// The length in tiles of a shortest path, or `INF` if there is none.
    #[func]
    fn get_path_length(
        &mut self,
        from: Vector3i,
        to: Vector3i,
        #[opt(default = 1)] role: i64,
    ) -> f64 {
        self.path(from, to, role).map_or(f64::INFINITY, |path| path.length())
    }

    /// [method find_path] for each start and the goal at the same index. A trip with no way gives
    /// an empty path.
    #[func]
    fn find_paths(
        &mut self,
        starts: PackedVector3Array,
        goals: PackedVector3Array,
        #[opt(default = 1)] role: i64,
    ) -> Array<PackedVector3Array> {
        let paths = self.navigate(role, |navigator| {
            if starts.len() != goals.len() {
                return Err(format!("there are {} starts and {} goals", starts.len(), goals.len()));
            }
            let paths = convert::cells(&starts)
                .zip(convert::cells(&goals))
                .map(|(from, to)| navigator.find_path(from, to));
            Ok(paths.map(|path| path.as_ref().map(cells).unwrap_or_default()).collect())
        });
        paths.unwrap_or_default()
    }

    /// Whether there is a way between two cells, and if not, [method get_error_message] says why.
    /// This is a look-up, and never a search.
    #[func]
    fn can_reach(&mut self, from: Vector3i, to: Vector3i, #[opt(default = 1)] role: i64) -> bool {
        let (from, to) = (convert::cell(from), convert::cell(to));
        self.navigate(role, |navigator| {
            navigator.check_reach(from, to).map_err(|why| why.to_string())
        })
        .is_some()
    }

    /// The number of one of the catalog's roles, for the methods that take a [enum Role]. It is 0 if
    /// there is none of that name.
    #[func]
    fn get_role(&mut self, name: String) -> i64 {
        let role = self.read(|world| {
            world.catalog().roles.find(&name).ok_or(format!("there is no role {name:?}"))
        });
        role.map_or(0, |role| i64::from(role) + 1)
    }

    /// A flow field toward the nearest of some cells.
    #[func(gd_self)]
    fn get_field(
        mut this: Gd<Self>,
        goals: PackedVector3Array,
        #[opt(default = 1)] role: i64,
    ) -> Option<Gd<StockadeField>> {
        let role = this.bind_mut().read(|world| convert::role(world, role))?;
        Some(StockadeField::toward(Source::of(this), role, Goals::new(convert::cells(&goals))))
    }

    /// A flow field toward the nearest working room of a kind, as rooms come and go.
    #[func(gd_self)]
    fn get_room_field(
        mut this: Gd<Self>,
        kind: String,
        #[opt(default = 1)] role: i64,
    ) -> Option<Gd<StockadeField>> {
        let (role, id) = this.bind_mut().read(|world| {
            let id = world.catalog().rooms.iter().position(|(name, _)| name == kind);
            Ok((convert::role(world, role)?, id.ok_or(format!("there is no room kind {kind:?}"))?))
        })?;
        Some(StockadeField::toward_rooms(Source::of(this), role, id as u8))
    }
}

impl StockadeWorld {
    fn path(&mut self, from: Vector3i, to: Vector3i, role: i64) -> Option<Path> {
        let (from, to) = (convert::cell(from), convert::cell(to));
        self.navigate(role, |navigator| {
            navigator.find_path(from, to).map_err(|why| why.to_string())
        })
    }

    fn navigate<T>(
        &mut self,
        role: i64,
        work: impl FnOnce(Navigator) -> Result<T, String>,
    ) -> Option<T> {
        self.read(|world| work(world.navigator(convert::role(world, role)?)))
    }
}

fn cells(path: &Path) -> PackedVector3Array {
    let mut array = PackedVector3Array::new();
    array.resize(path.steps() + 1);
    let mut slots = array.as_mut_slice().iter_mut();
    path.cells().for_each(|cell| {
        if let Some(slot) = slots.next() {
            *slot = convert::vector(cell).to_vector3();
        }
    });
    array
}
