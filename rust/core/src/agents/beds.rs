//! A bed of one's own, which is the only place that is held; and the furniture round it.

use super::places::Seeker;
use super::router::distance;
use super::{Cause, Context, Row, Turn};
use crate::catalog::{ActivityKind, KindId, Name, VenueId};
use crate::grid::{Cell, Furniture, Layer, PackedCell, Rect, bits};
use foldhash::HashSet;

/// How far someone looks for furniture in the room that they are in.
const HERE_REACH: u32 = 40;

impl Context<'_> {
    /// Gives free beds to those who have none, before a newcomer can have them.
    pub fn rehouse(&mut self) {
        let mut hopeless = HashSet::default();
        for row in Vec::from_iter(self.index.bedless.ones()) {
            let agent = &self.agents[row];
            let Some(venue) = self.view().home_of(agent.kind) else { continue };
            let seeker = Seeker::new(self.ways(agent.walk.role), agent.walk.origin(self.tick));
            let Some(seeker) = seeker else { continue };
            let quest = (venue, seeker.ways.access, seeker.region);
            if hopeless.contains(&quest) {
                continue;
            }
            match self.places.free_bed(venue, seeker) {
                Ok(bed) => {
                    self.with(row, |turn| turn.set_bed(Some(bed)));
                    self.rouse(row, 1);
                }
                Err(_) => drop(hopeless.insert(quest)),
            }
        }
    }
}

impl super::View<'_> {
    /// The place at a piece of furniture that is someone's bed already, or else is free to be.
    pub fn bed_at(&self, row: Row, piece: Furniture) -> Option<Cell> {
        let (agent, spots) = (&self.agents[row], self.catalog.spots_of(piece.kind, None));
        let venue = self.home_of(agent.kind)?;
        let cells = spots.into_iter().map(|spot| piece.cell_at(spot));
        let beds = cells.filter(|&cell| self.places.holder(venue, cell).is_some());
        let is_own = |cell: Cell| agent.bed == Some(cell.into());
        beds.filter(|&cell| is_own(cell) || !self.places.is_taken(cell))
            .min_by_key(|&cell| !is_own(cell))
    }

    /// The venue whose places are the beds of a kind of agent.
    pub fn home_of(&self, kind: KindId) -> Option<VenueId> {
        self.catalog.activities[self.catalog.agents[kind].home?].links.venue
    }
}

impl Turn<'_, '_> {
    pub fn set_bed(&mut self, bed: Option<Cell>) {
        if let Some(old) = std::mem::replace(&mut self.me_mut().bed, bed.map(PackedCell::from)) {
            self.cx.places.set_owned(old.cell(), false);
            self.cx.index.owners.remove(&old);
        }
        if let Some(bed) = bed {
            self.cx.places.set_owned(bed, true);
            self.cx.index.owners.insert(bed.into(), self.row);
        }
    }

    /// Their own, or a free one in its place if they have none or are cut off from it.
    pub(super) fn bed_for(&mut self, activity: &ActivityKind) -> Result<Cell, Cause> {
        let (seeker, own) = (self.seeker(activity)?, self.me().bed.map(PackedCell::cell));
        if let Some(bed) = own.filter(|&bed| seeker.ways.region(bed) == Some(seeker.region)) {
            return Ok(bed);
        }
        let cut_off = own
            .map(|bed| self.obstacle(activity, |open, from| open.check_reach(from, bed).is_ok()));
        let venue = activity.links.venue.filter(|_| cut_off != Some(Cause::Locked));
        let bed = venue.map_or(Err(Cause::NoRoom), |venue| self.cx.places.free_bed(venue, seeker));
        let bed = bed.map_err(|cause| cut_off.unwrap_or(cause))?;
        self.set_bed(Some(bed));
        Ok(bed)
    }

    /// The nearest free spot at an activity's furniture, in the room that they stand in.
    pub(super) fn piece_here(&self, activity: &ActivityKind) -> Option<Cell> {
        let (catalog, grid) = (self.cx.catalog, self.cx.navigator.grid);
        let (kind, here) = (activity.object.as_ref().map(Name::id)?, self.cell());
        let room = (!self.has_route())
            .then(|| self.cx.rooms.at(grid, here))?
            .filter(|room| room.works())?;
        let words = &activity.room;
        if !words.is_empty() && !words.iter().any(|word| catalog.answers(room.kind, word)) {
            return None;
        }
        let area = Rect::of_cell(here).grown(HERE_REACH.min(room.tiles / 2) as i32);
        let mut firsts = Vec::new();
        for (pos, chunk) in area.chunks(here.level).map(|pos| (pos, grid.chunk(pos))) {
            if let Some((_, tiles)) =
                chunk.kinds(Layer::Furniture).iter().find(|entry| entry.0 == kind)
            {
                let (is_first, near) =
                    (chunk.of_kind(Layer::Part, 0), area.intersection(pos.rect()));
                let painted = chunk.of_kind(Layer::Paint, room.kind);
                let columns = (u64::MAX >> (64 - near.width)) << (near.x - pos.rect().x);
                for y in (near.y..near.bottom()).map(|y| (y - pos.rect().y) as usize) {
                    let row = tiles.0[y] & is_first.0[y] & painted.0[y] & columns;
                    firsts.extend(bits(row).map(|x| pos.cell(x, y as u32)));
                }
            }
        }
        firsts.sort_unstable_by_key(|&first| (distance(first, here), first));
        let is_inside = |cell: &Cell| {
            self.cx.rooms.at(grid, *cell).is_some_and(|other| other.anchor == room.anchor)
        };
        let pieces = firsts.into_iter();
        let pieces =
            pieces.filter_map(|first| Furniture::at(catalog, grid.chunk(first.chunk()), first));
        let mut spots = pieces.flat_map(|piece| {
            catalog
                .spots_of(kind, activity.spot.as_deref())
                .into_iter()
                .map(move |spot| piece.cell_at(spot))
        });
        spots.find(|cell| {
            !self.cx.places.is_taken(*cell)
                && is_inside(cell)
                && self.cx.ways(self.me().walk.role).region(*cell).is_some()
        })
    }
}
