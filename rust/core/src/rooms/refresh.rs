//! Bringing the rooms up to date with the chunks that changed.

use super::survey::{Rim, Survey, Tally};
use super::{Rooms, Span, Total};
use crate::grid::{Chunk, ChunkPos, Facing, Grid, Layer};
use crate::partition::{Group, Piece};
use smallvec::SmallVec;

impl Rooms {
    /// Costs as much as these chunks do, unless a space that spans several splits, joins or
    /// changes its problems.
    pub fn refresh(&mut self, grid: &Grid, changed: impl IntoIterator<Item = ChunkPos>) {
        let mut stale = SmallVec::<[usize; 16]>::new();
        let size = self.size;
        for index in changed.into_iter().filter_map(|pos| size.index(pos)) {
            let chunk = &grid.chunks()[index];
            let open_edges_changed = self.spaces.set_tiles(index, &chunk.open());
            let new = Rim::of(chunk);
            let old = std::mem::replace(&mut self.chunks[index].rim, new);
            self.count_furniture(index, chunk);
            stale.push(index);
            for (at, side) in Facing::ALL.into_iter().enumerate() {
                let rim_changed =
                    (old.present[at], old.doors[at]) != (new.present[at], new.doors[at]);
                if open_edges_changed[at] || rim_changed {
                    stale.extend(self.spaces.neighbour(index, side));
                }
            }
        }
        if stale.is_empty() {
            return;
        }
        stale.sort_unstable();
        stale.dedup();
        self.revision += 1;
        self.latest.clear();
        self.latest.extend(&stale);

        let mut recount = Vec::new();
        for index in stale {
            self.resurvey(grid, index, &mut recount);
        }
        recount.sort_unstable();
        recount.dedup();
        recount.append(&mut self.spaces.regroup());
        let groups = recount.iter().max().map_or(0, |&group| group as usize + 1);
        self.spans.resize(groups.max(self.spans.len()), Span::default());
        for group in recount {
            self.recount(group);
        }
    }

    fn count_furniture(&mut self, index: usize, chunk: &Chunk) {
        let new = chunk.kinds(Layer::Furniture).iter().fold(0, |all, kind| all | 1 << kind.0);
        let old = std::mem::replace(&mut self.chunks[index].furniture, new);
        for (kind, chunks) in self.furnished.iter_mut().enumerate().filter(|_| old != new) {
            *chunks = *chunks + (new >> kind & 1) as u16 - (old >> kind & 1) as u16;
        }
    }

    fn resurvey(&mut self, grid: &Grid, index: usize, recount: &mut Vec<Group>) {
        let old_pieces: SmallVec<[Piece; 64]> =
            self.spaces.chunk(index).ports.iter().map(|port| port.piece).collect();
        let kept_ports = self.spaces.find_ports(index, [None; 2]);

        let mut beyond = Rim { has_void: self.chunks[index].rim.has_void, ..Rim::default() };
        for side in Facing::ALL {
            if let Some(other) = self.spaces.neighbour(index, side) {
                let (rim, facing_edge) = (&self.chunks[other].rim, side.turned(2) as usize);
                beyond.present[side as usize] = rim.present[facing_edge];
                beyond.doors[side as usize] = rim.doors[facing_edge];
            }
        }
        let labels = self.spaces.chunk(index);
        let entry = &mut self.chunks[index];
        std::mem::swap(&mut entry.survey, &mut self.spare_survey);
        entry.survey.redo(&grid.chunks()[index], labels, &beyond, &self.rules);
        entry.version = self.revision;

        if !kept_ports {
            return;
        }
        for (port, old_piece) in labels.ports.iter().zip(old_pieces) {
            // A port whose group was dissolved has no span; its new group is counted afresh.
            let Some(span) = self.spans.get_mut(port.group as usize) else { continue };
            let least_tiles = |tally: &Tally| self.rules[usize::from(tally.kind)].least_tiles;
            let (old, new) = ((&self.spare_survey, old_piece), (&entry.survey, port.piece));
            if !span.adjust(old, new, least_tiles) {
                recount.push(port.group);
            }
        }
    }

    fn recount(&mut self, group: Group) {
        let span = &mut self.spans[group as usize];
        *span = Span::default();
        for member in self.spaces.members(group) {
            let labels = self.spaces.chunk(usize::from(member.chunk));
            let piece = labels.ports[usize::from(member.port)].piece;
            let entry = &mut self.chunks[usize::from(member.chunk)];
            entry.version = self.revision;
            let openings = entry.survey.openings(piece);
            span.openings.leaks |= openings.leaks;
            span.openings.has_way_in |= openings.has_way_in;
            for tally in entry.survey.tallies_of(piece) {
                self.latest.push(member.chunk.into());
                let anchor = labels.pos.cell(tally.anchor.0.into(), tally.anchor.1.into());
                let tiles = u32::from(tally.tiles);
                match span.totals.iter_mut().find(|total| total.kind == tally.kind) {
                    Some(total) => {
                        total.tiles += tiles;
                        total.found =
                            self.rules[usize::from(tally.kind)].join(total.found, tally.found);
                        total.anchor = total.anchor.min(anchor);
                    }
                    None => span.totals.push(Total {
                        anchor,
                        tiles,
                        kind: tally.kind,
                        found: tally.found,
                    }),
                }
            }
        }
    }
}

impl Span {
    /// Follows one member's change of tile counts. Returns false, leaving the span to be counted
    /// again, if anything else changed or a room's problems might have.
    fn adjust(
        &mut self,
        (old, old_piece): (&Survey, Piece),
        (new, new_piece): (&Survey, Piece),
        least_tiles: impl Fn(&Tally) -> u32,
    ) -> bool {
        let mut before = old.tallies_of(old_piece);
        for after in new.tallies_of(new_piece) {
            let same_room = |before: &&Tally| {
                (before.kind, before.anchor, before.found)
                    == (after.kind, after.anchor, after.found)
            };
            let Some(before) = before.next().filter(same_room) else { return false };
            if before.tiles != after.tiles {
                let total = self.totals.iter_mut().find(|total| total.kind == after.kind);
                let Some(total) = total else { return false };
                let tiles =
                    (total.tiles + u32::from(after.tiles)).saturating_sub(before.tiles.into());
                if std::mem::replace(&mut total.tiles, tiles).min(tiles) < least_tiles(after) {
                    return false;
                }
            }
        }
        before.next().is_none() && old.openings(old_piece) == new.openings(new_piece)
    }
}
