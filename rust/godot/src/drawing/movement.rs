//! Marks for the movement overlays.

use super::StockadeDrawing;
use crate::{
    convert,
    enums::{Enum, RoleName},
    world::StockadeField,
};
use godot::prelude::*;
use stockade_core::Navigator;
use stockade_view::Marks;

#[godot_api(secondary)]
impl StockadeDrawing {
    /// Removes every mark, and chooses the tiles that the next ones go on. Marks show in
    /// [method compose_ascii] too.
    #[func]
    fn clear_marks(&mut self, level: i64, area: Rect2i) {
        self.marks =
            self.source.ask(|world| Marks::new(world, convert::level(level), convert::rect(area)));
    }

    /// Tints each region of a role with a colour of its own.
    #[func]
    fn mark_regions(&mut self, role: Enum<RoleName>) {
        self.mark(role, Marks::regions);
    }

    /// Lights what a role can reach from a cell, and darkens the rest.
    #[func]
    fn mark_reach(&mut self, role: Enum<RoleName>, from: Vector3i) {
        self.mark(role, |marks, navigator| marks.reach(navigator, convert::cell(from)));
    }

    /// Marks the shortest path between two cells, or only the two, in red, if there is none.
    #[func]
    fn mark_path(&mut self, role: Enum<RoleName>, from: Vector3i, to: Vector3i) {
        let (from, to) = (convert::cell(from), convert::cell(to));
        self.mark(role, |marks, navigator| {
            let path = navigator.find_path(from, to);
            path.iter().for_each(|path| marks.path(path.cells()));
            [from, to].into_iter().for_each(|end| marks.end(end, path.is_ok()));
        });
    }

    /// Marks a walk, given cell by cell, and where it ends.
    #[func]
    fn mark_trail(&mut self, cells: PackedVector3Array) {
        self.marks.path(convert::cells(&cells));
        convert::cells(&cells).skip(1).last().into_iter().for_each(|end| self.marks.end(end, true));
    }

    /// Marks the arrows of a field.
    #[func]
    fn mark_field(&mut self, field: Option<Gd<StockadeField>>) {
        let Some(mut field) = field else { return };
        let role = field.bind().role;
        field.bind_mut().ask(|world, goals| self.marks.field(world.navigator(role), goals));
    }

    /// Marks where unenclosed rooms leak, and where shared ones meet.
    #[func]
    fn mark_leaks(&mut self) {
        self.source.ask(|world| self.marks.leaks(world));
    }

    /// The marks as the data of an `Image.FORMAT_RGBA8` image over [method get_mark_rect], or
    /// nothing if there is none. Alpha is the symbol: 1 a tint, 2 to 9 arrows clockwise from north,
    /// 10 up, 11 down, 12 an end, 13 a gap.
    #[func]
    fn get_mark_bytes(&self) -> PackedByteArray {
        self.marks.texels().as_flattened().into()
    }

    /// The tiles that marks go on.
    #[func]
    fn get_mark_rect(&self) -> Rect2i {
        convert::rect2i(self.marks.rect())
    }
}

impl StockadeDrawing {
    fn mark(&mut self, role: Enum<RoleName>, mark: impl FnOnce(&mut Marks, Navigator)) {
        self.source.ask(|world| {
            role.role(world).ok().map(|role| mark(&mut self.marks, world.navigator(role)))
        });
    }
}
