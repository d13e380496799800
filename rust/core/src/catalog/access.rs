//! Who is stopped by which doors. Roles that the same doors stop share one access, and so one graph.

use super::{Catalog, KindId, Role};

/// A set of kinds of door that cannot be passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Access(pub u8);

impl Access {
    /// That of someone whom every door admits.
    pub const FULL: Access = Access(0);
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Accesses {
    /// For each access, a bit for each kind of door that stops it.
    barred: Vec<u128>,
    /// For each role, its access while doors are unlocked, and while they are locked.
    by_role: Vec<[Access; 2]>,
}

impl Catalog {
    pub(super) fn find_accesses(&mut self) {
        let mut barred = indexmap::IndexSet::from([0]);
        let by_role = self.roles.entries().map(|(id, role)| {
            [false, role.locked_in].map(|is_held| {
                let doors = self.doors.entries();
                let stop = doors.filter(|&(door, kind)| {
                    !self.admits(door, Role(id)) || (is_held && kind.locks)
                });
                Access(barred.insert_full(stop.map(|(door, _)| 1 << door).sum()).0 as u8)
            })
        });
        self.accesses = Accesses { by_role: by_role.collect(), barred: Vec::from_iter(barred) };
    }

    #[inline]
    pub(crate) fn access(&self, role: Role, is_locked: bool) -> Access {
        self.accesses.by_role[usize::from(role.0)][usize::from(is_locked)]
    }

    pub(crate) fn access_count(&self) -> usize {
        self.accesses.barred.len()
    }

    pub(crate) fn bars(&self, access: Access, door: KindId) -> bool {
        self.accesses.barred[usize::from(access.0)] >> door & 1 != 0
    }
}
