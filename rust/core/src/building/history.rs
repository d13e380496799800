//! Undo and redo. A step is the blocks of an applied plan, and taking it back is planned like any
//! order, so redo is the undoing of an undo.

use super::{Block, Plan, Reason, Tool, draft::Draft};
use crate::catalog::{Catalog, KindId};
use crate::grid::{Bitmap, Cell, Chunk, ChunkPos, Furniture, House, Layer, Rect, Removed};
use std::collections::{BTreeMap, VecDeque};

/// Old steps are forgotten beyond this many changed chunks, at a few kilobytes each.
const MAX_BLOCKS: usize = 50_000;

/// A change to the sketch, the timetable, intake or staff. Each has another that takes it back.
#[derive(Clone)]
pub(crate) enum Arrangement {
    /// The tiles that are drawn on or rubbed out.
    Sketch(crate::grid::CellSet),
    Timetable([KindId; 24]),
    Intake {
        is_open: bool,
    },
    Hire {
        kind: KindId,
        count: usize,
        post: Option<Cell>,
    },
    /// The latest vanish, as if they had never come.
    Unhire {
        kind: KindId,
        count: usize,
        post: Option<Cell>,
    },
    LayOff {
        kind: KindId,
        count: usize,
    },
    /// Those who are on their way out turn back, and any who have gone are replaced.
    Recall {
        kind: KindId,
        count: usize,
    },
}

impl Arrangement {
    /// What has been done, in words for the player.
    pub(super) fn caption(self, catalog: &Catalog) -> String {
        let (kind, count, verbs) = match self {
            Arrangement::Sketch(_) => return "The sketch is changed back".into(),
            Arrangement::Timetable(_) => return "The timetable is changed back".into(),
            Arrangement::Intake { is_open: true } => return "Intake is open again".into(),
            Arrangement::Intake { is_open: false } => return "Intake is closed again".into(),
            Arrangement::Hire { kind, count, .. } => (kind, count, "hired again"),
            Arrangement::Unhire { kind, count, .. } => (kind, count, "not hired after all"),
            Arrangement::LayOff { kind, count } => (kind, count, "laid off again"),
            Arrangement::Recall { kind, count } => (kind, count, "kept on"),
        };
        format!("{} {verbs}", crate::text::counted(count, &catalog.agents[kind].label))
    }
}

#[derive(Clone, Default)]
struct Record {
    /// What takes the step back, if it built nothing.
    reversal: Option<Arrangement>,
    blocks: Vec<Block>,
    /// The objects that it took off the map, by their corners.
    removed: Vec<Removed>,
}

impl Record {
    fn weight(&self) -> usize {
        self.blocks.len() + usize::from(self.reversal.is_some())
    }
}

#[derive(Clone, Default)]
pub(crate) struct History {
    done: VecDeque<Record>,
    undone: VecDeque<Record>,
    blocks: usize,
}

impl History {
    fn step(&self, tool: Tool) -> Option<&Record> {
        if tool == Tool::Undo { self.done.back() } else { self.undone.back() }
    }

    /// The step that undo or redo would take back.
    pub fn next(&self, tool: Tool) -> Option<&[Block]> {
        self.step(tool).map(|step| step.blocks.as_slice())
    }

    /// The objects that it would put back.
    pub fn removed_by(&self, tool: Tool) -> &[Removed] {
        self.step(tool).map_or(&[], |step| &step.removed)
    }

    /// What undo or redo would carry out, if its step built nothing.
    pub fn reversal(&self, tool: Tool) -> Option<Arrangement> {
        self.step(tool).filter(|_| matches!(tool, Tool::Undo | Tool::Redo))?.reversal.clone()
    }

    /// Notes a plan that has been applied.
    pub fn record(&mut self, plan: &Plan, removed: Vec<Removed>, permanent: bool) {
        let blocks = Vec::from_iter(plan.blocks.iter().filter(|b| !b.changed.is_empty()).cloned());
        self.push(plan.tool, Record { reversal: None, blocks, removed }, permanent);
    }

    /// Notes what would take back an order that built nothing.
    pub fn record_reversal(&mut self, tool: Tool, reversal: Option<Arrangement>, permanent: bool) {
        self.push(tool, Record { reversal, ..Record::default() }, permanent);
    }

    fn push(&mut self, tool: Tool, step: Record, permanent: bool) {
        let (spent, stack) = match tool {
            Tool::Undo => (Vec::from_iter(self.done.pop_back()), &mut self.undone),
            Tool::Redo => (Vec::from_iter(self.undone.pop_back()), &mut self.done),
            _ if permanent || step.weight() == 0 => return,
            _ => (self.undone.drain(..).collect(), &mut self.done),
        };
        self.blocks += step.weight();
        self.blocks -= spent.iter().map(Record::weight).sum::<usize>();
        if step.weight() > 0 {
            stack.push_back(step);
        }
        while self.blocks > MAX_BLOCKS
            && let Some(oldest) = self.done.pop_front()
        {
            self.blocks -= oldest.weight();
        }
    }
}

/// Puts back each tile of a step that is still as the step left it.
pub(super) fn take_back(draft: &mut Draft, catalog: &Catalog, step: &[Block]) {
    let mut stuck: BTreeMap<_, Bitmap> =
        step.iter().map(|block| (block.pos, changed_since(block, draft.read(block.pos)))).collect();

    // Stairs go back at both ends or neither. Blocks are sorted by level, so two sweeps carry a
    // stuck end up and down any stack of them.
    let upward = step.iter().map(|block| (block, Layer::StairsUp, 1));
    let downward = step.iter().rev().map(|block| (block, Layer::StairsDown, -1));
    for (block, end, levels) in upward.chain(downward) {
        let ends = stuck[&block.pos] & block.before.difference_in(end, &block.after);
        if let Some(other) = stuck.get_mut(&block.pos.offset(0, 0, levels)) {
            *other |= ends;
        }
    }

    keep_furniture_whole(catalog, step, &mut stuck);
    // The land has lived on, and may have filled the room that the step made.
    let plants = [
        (Chunk::trees as fn(&Chunk) -> Bitmap, catalog.land.trees),
        (Chunk::flowers, catalog.land.flowers),
    ];
    let crowded =
        plants.map(|(plants, limit)| (!fits(draft, step, plants, limit)).then_some(plants));
    if !fits(draft, step, Chunk::house_corners, catalog.land.houses) {
        for block in step {
            let restored = *block.before.any(Layer::House) - *block.after.any(Layer::House);
            stuck.entry(block.pos).and_modify(|tiles| *tiles |= restored);
        }
    }
    for block in step {
        for chunk in
            [&block.before, &block.after].into_iter().filter(|chunk| chunk.has(Layer::House))
        {
            let held = stuck[&block.pos] & *chunk.any(Layer::House);
            let houses = held.tiles().filter_map(|(x, y)| House::at(chunk, block.pos.cell(x, y)));
            houses.for_each(|house| hold(&mut stuck, house.rect(), 0));
        }
    }

    for block in step {
        let mut site = draft.site(block.pos, block.changed);
        site.refuse(Reason::ChangedSince, stuck[&block.pos]);
        site.copy(Layer::Paint, &block.before);
        site.tiles &= rebuilt(block);
        for &layer in Layer::ALL {
            site.copy(layer, &block.before);
        }
        for plants in crowded.into_iter().flatten() {
            site.set_within(plants(&block.before), Layer::Plant, None);
        }
    }
}

/// Whether the map stays within a limit for 64×64 tiles with those of some things that a step took.
fn fits(draft: &mut Draft, step: &[Block], things: fn(&Chunk) -> Bitmap, limit: u32) -> bool {
    let taken: u32 =
        step.iter().map(|block| (things(&block.before) - things(&block.after)).count()).sum();
    let map = draft.size().rect();
    taken == 0
        || taken + map.chunks(0).map(|pos| things(draft.read(pos)).count()).sum::<u32>()
            <= map.share(limit)
}

/// One stuck tile holds back its whole piece. A move both takes and gives, and stays as one.
fn keep_furniture_whole(catalog: &Catalog, step: &[Block], stuck: &mut BTreeMap<ChunkPos, Bitmap>) {
    let mut rects = Vec::new();
    let mut sides_with_furniture = [false; 2];
    for block in step {
        let layers = [Layer::Furniture, Layer::Part, Layer::Facing];
        let differing = layers.map(|layer| block.before.difference_in(layer, &block.after));
        for (side, chunk) in [&block.before, &block.after].into_iter().enumerate() {
            let tiles = (differing[0] | differing[1] | differing[2]) & *chunk.any(Layer::Furniture);
            sides_with_furniture[side] |= !tiles.is_empty();
            let held = tiles & stuck[&block.pos];
            let pieces =
                held.tiles().map(|(x, y)| Furniture::at(catalog, chunk, block.pos.cell(x, y)));
            rects.extend(pieces.flatten().map(|piece| (piece.rect(), piece.corner.level)));
        }
    }
    if sides_with_furniture == [true; 2] && !rects.is_empty() {
        return stuck.values_mut().for_each(|tiles| *tiles = Bitmap::FULL);
    }
    rects.into_iter().for_each(|(rect, level)| hold(stuck, rect, level));
}

fn hold(stuck: &mut BTreeMap<ChunkPos, Bitmap>, rect: Rect, level: i32) {
    for pos in rect.chunks(level) {
        stuck.entry(pos).and_modify(|tiles| *tiles |= Bitmap::of_rect(rect, pos));
    }
}

/// The tiles at which a step changed more than paint.
fn rebuilt(block: &Block) -> Bitmap {
    block.before.difference(&block.after, Layer::SHAPES)
        | block.before.difference(&block.after, &Layer::SCENERY)
}

/// A plant or a road that has come since is simply cleared, and paint minds no house or field.
fn changed_since(block: &Block, now: &Chunk) -> Bitmap {
    let settled = now.difference(&block.after, &[Layer::House, Layer::Field]);
    let built =
        now.difference(&block.after, Layer::BUILT) - now.difference_in(Layer::House, &block.after);
    let repainted = now.difference_in(Layer::Paint, &block.after);
    (built | repainted | (settled & rebuilt(block))) & block.changed
}
