//! The connected parts of a set of tiles over the whole map, kept up chunk by chunk.
//!
//! Each chunk labels its own [`Pieces`]. A piece that continues into another chunk is a *port*, and
//! ports that are joined form a *group*. An edit relabels its chunk, and touches groups only if the
//! chunk's ports now join its borders differently.

mod pieces;

pub(crate) use pieces::{Piece, Pieces};

use crate::grid::{Bitmap, Cell, ChunkPos, Facing, Layer, Size, bits, run_starts};
use smallvec::SmallVec;

const NONE: u16 = u16::MAX;
const NO_GROUP: Group = Group::MAX;

/// The ways out of a chunk: its edges in the order of [`Facing`], then up and down.
const SIDES: [(i32, i32, i32); 6] =
    [(0, -1, 0), (1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1)];
const OPPOSITE: [usize; 6] = [2, 3, 0, 1, 5, 4];

/// A group's place in arrays. It depends on the order of edits, so it never enters state.
pub(crate) type Group = u32;

/// One connected part of the set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    /// It lies within one chunk.
    Local(u16, Piece),
    /// It spans several.
    Group(Group),
}

/// A port of some chunk.
#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub chunk: u16,
    pub port: u16,
}

#[derive(Clone, Copy)]
pub(crate) struct Port {
    pub piece: Piece,
    /// Heads a list through [`Crossing::previous`].
    last_crossing: u16,
    pub group: Group,
}

/// A stretch of border along which the set continues, or one end of stairs. The chunks on both
/// sides list theirs in the same order.
#[derive(Clone, Copy)]
struct Crossing {
    port: u16,
    /// The port on the other side, as of the last regrouping.
    twin: u16,
    previous: u16,
    side: u8,
}

impl Crossing {
    /// What it joins.
    fn link(&self) -> Link {
        (self.side, self.port, self.twin)
    }
}

/// A side, a port, and the port beyond.
type Link = (u8, u16, u16);

fn links(all: impl Iterator<Item = Link>) -> Vec<Link> {
    let mut links = Vec::from_iter(all);
    links.sort_unstable();
    links.dedup();
    links
}

#[derive(Clone)]
pub(crate) struct Labels {
    pub pos: ChunkPos,
    pub pieces: Pieces,
    pub ports: Vec<Port>,
    port_of_piece: Vec<u16>,
    crossings: Vec<Crossing>,
    /// Where each side's crossings begin.
    first_crossing: [u16; 6],
    /// The tiles of the set along each edge.
    edges: [u64; 4],
}

impl Labels {
    /// One tile for each stretch of an edge at which both the set and `beyond` have tiles.
    #[inline]
    pub fn edge_stretches(
        &self,
        side: usize,
        beyond: u64,
    ) -> impl Iterator<Item = (u32, u32)> + use<> {
        let starts = bits(run_starts(self.edges[side] & beyond));
        starts.map(move |along| [(along, 0), (63, along), (along, 63), (0, along)][side])
    }

    #[inline(always)]
    fn add_crossing(&mut self, side: usize, (x, y): (u32, u32)) {
        let piece = self.pieces.at(x, y);
        let port = &mut self.port_of_piece[usize::from(piece)];
        if *port == NONE {
            *port = self.ports.len() as u16;
            self.ports.push(Port { piece, last_crossing: NONE, group: NO_GROUP });
        }
        let last = &mut self.ports[usize::from(*port)].last_crossing;
        let previous = std::mem::replace(last, self.crossings.len() as u16);
        self.crossings.push(Crossing { port: *port, twin: NONE, previous, side: side as u8 });
    }

    #[inline]
    pub fn group_of(&self, piece: Piece) -> Option<Group> {
        self.ports.get(usize::from(self.port_of_piece[usize::from(piece)])).map(|port| port.group)
    }
}

#[derive(Clone)]
pub(crate) struct Partition {
    size: Size,
    /// From a chunk's index to that of its neighbour on each side.
    index_steps: [isize; 6],
    chunks: Vec<Labels>,
    groups: Vec<SmallVec<[Member; 4]>>,
    unused_groups: Vec<Group>,
    /// Chunks that may have ports without a group.
    ungrouped: Vec<usize>,
    /// Chunks with as many ports as before but other crossings, and what those used to join.
    doubtful: Vec<(usize, Vec<Link>)>,
    spare_ports: Vec<Port>,
    spare_crossings: Vec<Crossing>,
}

impl Partition {
    /// The partition of the empty set.
    pub fn new(size: Size) -> Partition {
        let labels = |pos| Labels {
            pos,
            pieces: Pieces::new(),
            ports: Vec::new(),
            port_of_piece: Vec::new(),
            crossings: Vec::new(),
            first_crossing: [0; 6],
            edges: [0; 4],
        };
        let mut chunks = Vec::with_capacity(size.chunks().count());
        chunks.extend(size.chunks().map(labels));
        let (columns, rows) = size.in_chunks();
        Partition {
            size,
            index_steps: SIDES.map(|(x, y, level)| ((level * rows + y) * columns + x) as isize),
            chunks,
            groups: Vec::new(),
            unused_groups: Vec::new(),
            ungrouped: Vec::new(),
            doubtful: Vec::new(),
            spare_ports: Vec::new(),
            spare_crossings: Vec::new(),
        }
    }

    #[inline]
    pub fn chunk(&self, index: usize) -> &Labels {
        &self.chunks[index]
    }

    #[inline]
    pub fn neighbour(&self, index: usize, side: Facing) -> Option<usize> {
        self.size.index(self.chunks[index].pos.toward(side))
    }

    pub fn members(&self, group: Group) -> &[Member] {
        &self.groups[group as usize]
    }

    /// All the steps of an update. `stairs` gives a chunk's tiles in one of the two layers of stairs.
    pub fn update(
        &mut self,
        changed: &[ChunkPos],
        tiles: impl Fn(ChunkPos) -> Bitmap,
        stairs: impl Fn(ChunkPos, Layer) -> Option<Bitmap>,
    ) {
        let mut reports = SmallVec::<[usize; 8]>::new();
        for &pos in changed {
            let Some(index) = self.size.index(pos) else { continue };
            let edges_changed = self.set_tiles(index, &tiles(pos));
            let sides = Facing::ALL.into_iter().filter(|&side| edges_changed[side as usize]);
            reports.extend(sides.filter_map(|side| self.neighbour(index, side)).chain([index]));
        }
        reports.sort_unstable();
        reports.dedup();
        for index in reports {
            let [up, down] =
                [Layer::StairsUp, Layer::StairsDown].map(|end| stairs(self.chunks[index].pos, end));
            self.find_ports(index, [up.as_ref(), down.as_ref()]);
        }
        self.regroup();
    }

    /// The first step of an update: gives a chunk its tiles. This chunk, and the neighbour on each
    /// side that is returned as true, must then [`Self::find_ports`].
    pub fn set_tiles(&mut self, index: usize, tiles: &Bitmap) -> [bool; 4] {
        let labels = &mut self.chunks[index];
        if labels.pieces.tiles() == tiles {
            return [false; 4];
        }
        labels.pieces.relabel(tiles);
        let old = std::mem::replace(&mut labels.edges, tiles.edges());
        std::array::from_fn(|side| old[side] != labels.edges[side])
    }

    /// The second step. `stairs` holds the tiles that join the level above and the level below, if
    /// levels are joined at all. Returns whether the chunk kept its ports and their groups.
    pub fn find_ports(&mut self, index: usize, stairs: [Option<&Bitmap>; 2]) -> bool {
        let beyond = Facing::ALL.map(|side| {
            self.neighbour(index, side)
                .map_or(0, |at| self.chunks[at].edges[side.turned(2) as usize])
        });
        let labels = &mut self.chunks[index];
        let (old_ports, old_crossings) = (&mut self.spare_ports, &mut self.spare_crossings);
        std::mem::swap(old_ports, &mut labels.ports);
        std::mem::swap(old_crossings, &mut labels.crossings);
        let most = (0..4)
            .map(|side| run_starts(labels.edges[side] & beyond[side]).count_ones() as usize)
            .sum();
        labels.ports.clear();
        labels.ports.reserve(most);
        labels.crossings.clear();
        labels.crossings.reserve(most);
        labels.port_of_piece.clear();
        labels.port_of_piece.resize(labels.pieces.count(), NONE);

        for (side, beyond) in beyond.into_iter().enumerate() {
            labels.first_crossing[side] = labels.crossings.len() as u16;
            for tile in labels.edge_stretches(side, beyond) {
                labels.add_crossing(side, tile);
            }
        }
        for (side, ends) in (4..).zip(stairs) {
            labels.first_crossing[side] = labels.crossings.len() as u16;
            if let Some(ends) = ends {
                ends.tiles().for_each(|tile| labels.add_crossing(side, tile));
            }
        }

        let (new, old) = (&mut labels.crossings, &*old_crossings);
        let is_alike = |(a, b): (&Crossing, &Crossing)| (a.side, a.port) == (b.side, b.port);
        let kept = labels.ports.len() == old_ports.len();
        if new.len() == old.len() && new.iter().zip(old).all(is_alike) {
            new.clone_from(old);
        } else if kept {
            self.doubtful.push((index, links(old.iter().map(Crossing::link))));
        }
        if kept {
            for (port, old) in labels.ports.iter_mut().zip(&*old_ports) {
                port.group = old.group;
            }
        } else {
            self.ungrouped.push(index);
            for port in 0..self.spare_ports.len() {
                self.dissolve(self.spare_ports[port].group, Some(index));
            }
        }
        kept
    }

    /// Frees a group. Its members in `renumbered` are stale, and are left alone.
    fn dissolve(&mut self, group: Group, renumbered: Option<usize>) {
        if group == NO_GROUP || self.groups[group as usize].is_empty() {
            return;
        }
        for member in self.groups[group as usize].drain(..) {
            let index = usize::from(member.chunk);
            if Some(index) != renumbered {
                self.chunks[index].ports[usize::from(member.port)].group = NO_GROUP;
                if self.ungrouped.last() != Some(&index) {
                    self.ungrouped.push(index);
                }
            }
        }
        self.unused_groups.push(group);
    }

    /// The last step: joins the ports that have no group. Returns the groups that are new.
    pub fn regroup(&mut self) -> Vec<Group> {
        // A wall on a border seldom changes what is joined, and then no group is flooded again.
        while let Some((index, before)) = self.doubtful.pop() {
            for at in 0..self.chunks[index].crossings.len() {
                self.follow(index, at as u16);
            }
            if links(self.chunks[index].crossings.iter().map(Crossing::link)) != before {
                for port in 0..self.chunks[index].ports.len() {
                    self.dissolve(self.chunks[index].ports[port].group, None);
                }
            }
        }
        // Nearly every group has two ports or more.
        let most = self
            .ungrouped
            .iter()
            .map(|&index| self.chunks[index].ports.len())
            .sum::<usize>()
            .min(self.chunks.len() * 64)
            / 2;
        let mut fresh = Vec::with_capacity(most);
        self.groups.reserve(most.saturating_sub(self.unused_groups.len()));
        while let Some(index) = self.ungrouped.pop() {
            for port in 0..self.chunks[index].ports.len() {
                if self.chunks[index].ports[port].group == NO_GROUP {
                    fresh.push(self.flood(Member { chunk: index as u16, port: port as u16 }));
                }
            }
        }
        fresh
    }

    /// Any group that a changed port adjoins was dissolved with it, because a crossing that comes
    /// or goes changes the chunks on both its sides. So a flood meets only ports without a group.
    fn flood(&mut self, start: Member) -> Group {
        let group = self.unused_groups.pop().unwrap_or_else(|| {
            self.groups.push(SmallVec::new());
            self.groups.len() as Group - 1
        });
        let mut members = std::mem::take(&mut self.groups[group as usize]);
        self.chunks[usize::from(start.chunk)].ports[usize::from(start.port)].group = group;
        members.push(start);
        let mut visited = 0;
        while let Some(&Member { chunk, port }) = members.get(visited) {
            visited += 1;
            let index = usize::from(chunk);
            let mut at = self.chunks[index].ports[usize::from(port)].last_crossing;
            while at != NONE {
                let previous = self.chunks[index].crossings[usize::from(at)].previous;
                let (other, port) = self.follow(index, at);
                let found = &mut self.chunks[other].ports[usize::from(port)].group;
                if std::mem::replace(found, group) != group {
                    members.push(Member { chunk: other as u16, port });
                }
                at = previous;
            }
        }
        self.groups[group as usize] = members;
        group
    }

    /// The chunk and port on the other side of a crossing, which the crossing then remembers.
    #[inline]
    fn follow(&mut self, index: usize, at: u16) -> (usize, u16) {
        let side = usize::from(self.chunks[index].crossings[usize::from(at)].side);
        let nth = at - self.chunks[index].first_crossing[side];
        let other = index.wrapping_add_signed(self.index_steps[side]);
        let labels = &self.chunks[other];
        let port = labels.crossings[usize::from(labels.first_crossing[OPPOSITE[side]] + nth)].port;
        self.chunks[index].crossings[usize::from(at)].twin = port;
        (other, port)
    }

    /// The part that holds a cell, if the cell is in the set.
    #[inline]
    pub fn part_at(&self, cell: Cell) -> Option<Part> {
        let index = self.size.index(cell.chunk())?;
        let labels = &self.chunks[index];
        let (x, y) = cell.local();
        let piece = labels.pieces.tiles().get((x, y)).then(|| labels.pieces.at(x, y))?;
        Some(labels.group_of(piece).map_or(Part::Local(index as u16, piece), Part::Group))
    }

    /// The first piece of a part, which depends on the tiles alone.
    pub fn first_piece(&self, part: Part) -> (u16, Piece) {
        let piece = |member: &Member| {
            (
                member.chunk,
                self.chunks[usize::from(member.chunk)].ports[usize::from(member.port)].piece,
            )
        };
        match part {
            Part::Local(chunk, piece) => (chunk, piece),
            Part::Group(group) => self.members(group).iter().map(piece).min().unwrap_or_default(),
        }
    }

    /// The chunks that a part lies in, sorted.
    pub fn chunks_of(&self, part: Part) -> Vec<ChunkPos> {
        let pos = |chunk| self.chunks[usize::from(chunk)].pos;
        let mut chunks: Vec<ChunkPos> = match part {
            Part::Local(chunk, _) => vec![pos(chunk)],
            Part::Group(group) => {
                self.members(group).iter().map(|member| pos(member.chunk)).collect()
            }
        };
        chunks.sort_unstable();
        chunks.dedup();
        chunks
    }

    /// A part's tiles within one chunk.
    pub fn tiles_of(&self, part: Part, pos: ChunkPos) -> Bitmap {
        let Some(index) = self.size.index(pos) else { return Bitmap::EMPTY };
        let labels = &self.chunks[index];
        labels.pieces.select(|piece| match part {
            Part::Local(..) => part == Part::Local(index as u16, piece),
            Part::Group(group) => labels.group_of(piece) == Some(group),
        })
    }
}
