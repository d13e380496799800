//! Turns orders into plans. It reads the catalog, the grid and the rooms, and changes nothing.

mod draft;
mod furnishing;
mod history;
mod order;
mod plan;
mod planting;
mod rules;
mod sampling;
mod stamping;
mod summary;
mod support;
mod tool;
mod touching;
mod verdict;

pub(crate) use history::History;
pub(crate) use order::Target;
pub use order::{MAX_COORDINATE, Order, OrderError};
pub use plan::{Block, Counts, Plan};
pub use tool::{Demolition, Subject, Tool};
pub use touching::Reaction;
pub(crate) use touching::Ruling;
pub use verdict::{Reason, Verdict};

use crate::catalog::{Catalog, Role};
use crate::grid::{Bitmap, Chunk, ChunkPos, Facing, Furniture, Grid};
use crate::rooms::Rooms;
use draft::Draft;
use strum::VariantArray;

/// All that a verdict may depend on.
pub(crate) struct Planner<'a> {
    pub catalog: &'a Catalog,
    pub grid: &'a Grid,
    pub rooms: &'a Rooms,
    pub history: &'a History,
    /// Whether the walker that the order names is in the world.
    pub has_walker: bool,
    pub ruling: Ruling,
}

impl Planner<'_> {
    pub fn plan(&self, order: &Order, target: &Target) -> Plan {
        let mut plan = self.draft(order, target);
        plan.caption = self.caption(order, target);
        plan.reaction = self.ruling.reaction;
        if order.tool == Tool::Demolish && !plan.changes_anything() {
            plan.better_mode = Demolition::VARIANTS.iter().copied().find(|&mode| {
                self.draft(order, &Target { kind: mode as u8, ..target.clone() }).changes_anything()
            });
        }
        plan
    }

    fn caption(&self, order: &Order, target: &Target) -> Option<String> {
        match (&target.blueprint, order.tool) {
            (Some(blueprint), _) => {
                let [columns, rows] = blueprint.copies_in(target.rect);
                (columns * rows > 1).then(|| format!("{} copies", columns * rows))
            }
            (_, Tool::Pick) => {
                Order::sampled(self.grid, self.catalog, target.corner()).map(|found| found.1)
            }
            _ => None,
        }
    }

    fn draft(&self, order: &Order, target: &Target) -> Plan {
        let mut draft = Draft::new(self.grid);
        let (kind, reach) = (target.kind, self.catalog.support_reach);
        if order.tool == Tool::Demolish && kind != Demolition::Floors as u8 {
            furnishing::remove(&mut draft, self.catalog, target.rect, target.level);
        }
        if order.tool == Tool::Demolish
            && [Demolition::Structures as u8, Demolition::All as u8].contains(&kind)
        {
            rules::demolish_houses(&mut draft, target.rect, target.level);
        }
        let mut over_area = |rule: &dyn Fn(&mut Draft, ChunkPos, Bitmap)| {
            for pos in target.rect.chunks(target.level) {
                let area = if order.tool == Tool::Wall { rules::outline } else { Bitmap::of_rect };
                let tiles = area(target.rect, pos);
                if !tiles.is_empty() {
                    rule(&mut draft, pos, tiles);
                }
            }
        };
        match order.tool {
            Tool::Floor => over_area(&|d, pos, tiles| rules::floor(d, pos, tiles, kind, reach)),
            Tool::Wall => over_area(&|d, pos, tiles| rules::wall(d, pos, tiles, kind, reach)),
            Tool::Paint => over_area(&|d, pos, tiles| rules::paint(d, pos, tiles, Some(kind))),
            Tool::Erase => over_area(&|d, pos, tiles| rules::paint(d, pos, tiles, None)),
            Tool::Demolish => {
                let mode = Demolition::VARIANTS[usize::from(kind)];
                over_area(&|d, pos, tiles| rules::demolish(d, pos, tiles, mode));
            }
            Tool::Copy | Tool::Pick => over_area(&|d, pos, tiles| {
                d.site(pos, tiles);
            }),
            Tool::Stamp => target.blueprint.iter().for_each(|blueprint| {
                stamping::stamp(&mut draft, self.catalog, blueprint, target.rect, target.level)
            }),
            Tool::Door => rules::door(&mut draft, target.corner(), kind, order.facing),
            Tool::Stairs => rules::stairs(&mut draft, target.corner()),
            Tool::Furnish => {
                let facing = order.facing.unwrap_or(Facing::South);
                let piece = Furniture::new(self.catalog, kind, facing, target.corner());
                furnishing::furnish(&mut draft, self.catalog, piece);
            }
            Tool::Move => {
                let (from, to) = (target.corner(), target.destination);
                furnishing::shift(&mut draft, self.catalog, from, to, order.facing);
            }
            Tool::Fill => rules::fill(&mut draft, self.rooms, target.corner(), kind),
            Tool::Spawn => {
                let role = Role::ALL[usize::from(kind)];
                rules::stand(
                    &mut draft,
                    target.corner(),
                    |chunk| chunk.walkable_by(role, self.catalog),
                    None,
                );
            }
            Tool::Send if self.has_walker => {
                rules::stand(&mut draft, target.corner(), Chunk::walkable, None)
            }
            Tool::Hire if order.from.is_some() => {
                rules::stand(
                    &mut draft,
                    target.corner(),
                    |chunk| chunk.walkable_by(Role::Staff, self.catalog),
                    None,
                );
            }
            Tool::Flowers => {
                planting::scatter_flowers(&mut draft, &self.catalog.land, target.corner(), kind)
            }
            Tool::Tree => planting::plant(&mut draft, &self.catalog.land, target.corner(), kind),
            Tool::Villager => {
                let open = |chunk: &Chunk| chunk.walkable_by(Role::Public, self.catalog);
                rules::stand(&mut draft, target.corner(), open, self.ruling.refusal);
            }
            Tool::Touch => touching::touch(&mut draft, target.corner(), self.ruling),
            Tool::Send | Tool::Dismiss | Tool::Light | Tool::Reel => {}
            Tool::Schedule | Tool::Intake | Tool::Admit | Tool::Hire | Tool::LayOff => {}
            Tool::Undo | Tool::Redo => {
                let step = self.history.next(order.tool).unwrap_or_default();
                history::take_back(&mut draft, self.catalog, step);
            }
        }
        draft.finish(order.tool)
    }
}
