//! The jobs as a player sees them, each with what it waits for. All of it is worked out when asked.

use super::board::within_reach;
use super::crew::Errand;
use super::site::ChunkJobs;
use super::work::Grids;
use super::{Board, Work, Works};
use crate::agents::{Alerts, Concern, Source, View, subject};
use crate::grid::{Bitmap, Cell, ChunkPos, Layer};
use crate::partition::{Part, Partition};
use strum::{IntoStaticStr, VariantArray};

/// What a job waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Waiting {
    /// There are no builders.
    NoWorker,
    /// None can get to it, and no other job will open a way.
    NoWay,
    /// They have yet to be delivered, or no lorry can bring them.
    NoMaterials,
    /// Other jobs must come first, or have been taken first.
    OtherWork,
}

impl Waiting {
    /// Every reason, in order of precedence.
    pub const ALL: &[Waiting] = Waiting::VARIANTS;
}

/// Something that builders have yet to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    /// Its tile, or the first of its piece.
    pub cell: Cell,
    /// What is to be done.
    pub work: Work,
    /// None once a builder has taken it.
    pub waiting: Option<Waiting>,
    /// Whether it will wait until the player does something.
    pub is_stuck: bool,
    /// Whether the player has put it first.
    pub is_hurried: bool,
}

impl Job {
    /// How it stands, in words for the player.
    pub fn sentence(&self) -> &'static str {
        match (self.waiting, self.is_stuck) {
            (None, _) => "A builder is on it",
            (Some(Waiting::NoWorker), _) => "There are no builders: hire some",
            (Some(Waiting::NoWay), _) if self.cell.level > 0 => {
                "Builders cannot get there: it needs stairs or a door"
            }
            (Some(Waiting::NoWay), _) => {
                "Builders cannot get there: it needs a door or a way across"
            }
            (Some(Waiting::NoMaterials), true) => {
                "No lorry can bring materials: put a door in, so that there is a way from outside"
            }
            (Some(Waiting::NoMaterials), false) => "Waiting for the lorry",
            (Some(Waiting::OtherWork), true) => "It waits for other work that cannot be done yet",
            (Some(Waiting::OtherWork), false) => "Waiting for its turn",
        }
    }
}

/// The board at one moment.
pub struct Jobs<'a> {
    works: &'a Works,
    board: &'a Board,
    grids: Grids<'a>,
    /// The regions that builders are in; those of them that a lorry can reach; and those that they will be in.
    manned: Vec<Part>,
    supplied: Vec<Part>,
    in_prospect: Vec<Part>,
    /// Whether builders are free and have found nothing to do.
    is_stalled: bool,
}

/// The tiles of one chunk by what their jobs wait for.
struct Holdups {
    no_way: Bitmap,
    unsupplied: Bitmap,
    is_delivered: bool,
}

fn parts(ways: &Partition, cells: impl Iterator<Item = Cell>) -> Vec<Part> {
    Vec::from_iter(indexmap::IndexSet::<Part>::from_iter(
        cells.filter_map(|cell| ways.part_at(cell)),
    ))
}

impl<'a> Jobs<'a> {
    pub(crate) fn of(
        works: &'a Works,
        board: &'a Board,
        around: crate::agents::Surroundings<'a>,
        agents: &crate::agents::Agents,
    ) -> Jobs<'a> {
        let (built, planned, catalog) = (around.navigator.grid, &works.planned, around.catalog);
        let (prospect, stale) = &mut *board.prospect.borrow_mut();
        let tiles = |pos| {
            let walkable =
                [built, planned].map(|grid| grid.chunk(pos).walkable_by(board.access, catalog));
            let opened = board
                .sites
                .get(&pos)
                .map_or(Bitmap::EMPTY, |site| site.unprepared & planned.chunk(pos).footing());
            walkable[0]
                | walkable[1]
                | (opened - built.chunk(pos).barriers())
                | board.needing(pos, Work::RemoveWall)
                | board.needing(pos, Work::RemoveFurniture)
        };
        let stairs = |pos, end| {
            Some(*built.chunk(pos).any(end) | *planned.chunk(pos).any(end))
                .filter(|it| !it.is_empty())
        };
        prospect.update(&Vec::from_iter(std::mem::take(stale)), tiles, stairs);

        let crew = &works.construction.crew;
        let cells = || crew.keys().map(|&row| agents[row].walk.origin(around.tick));
        let mut seen = indexmap::IndexMap::new();
        cells().for_each(|cell| seen.extend(board.ways.part_at(cell).map(|part| (part, cell))));
        let is_supplied =
            |cell| around.navigator.with_access(board.access).leads_to(around.edge, cell);
        let is_free = |&row: &usize| {
            matches!(agents[row].task.source, Source::Pastime { .. })
                && !agents[row].task.is_binding(catalog)
        };
        Jobs {
            works,
            board,
            grids: Grids { built, planned, catalog },
            supplied: seen.iter().filter(|it| is_supplied(*it.1)).map(|it| *it.0).collect(),
            manned: seen.into_keys().collect(),
            in_prospect: parts(prospect, cells()),
            is_stalled: !works.construction.is_due
                && crew.values().all(|it| it.errand == Errand::None)
                && crew.keys().all(is_free),
        }
    }

    fn standing(&self, pos: ChunkPos, site: &ChunkJobs) -> Holdups {
        let ways = &self.board.ways;
        let now = within_reach(ways, &self.manned, pos);
        let mut no_way = site.unbuilt - now;
        if !self.is_stalled && !no_way.is_empty() {
            no_way -= within_reach(&self.board.prospect.borrow().0, &self.in_prospect, pos);
        }
        let construction = &self.works.construction;
        let is_delivered = construction.crew.values().any(|it| it.load > 0)
            || construction.piles.delivered_for(pos.rect()).next().is_some();
        let is_cut_off =
            self.supplied.len() < self.manned.len() && (self.is_stalled || !is_delivered);
        let unsupplied =
            if is_cut_off { now - within_reach(ways, &self.supplied, pos) } else { Bitmap::EMPTY };
        Holdups { no_way, unsupplied, is_delivered }
    }

    /// Every job, chunk by chunk.
    pub fn iter(&self) -> impl Iterator<Item = Job> {
        self.board.sites.keys().flat_map(|&pos| self.in_chunk(pos))
    }

    /// Those whose first tile is in one chunk.
    pub fn in_chunk(&self, pos: ChunkPos) -> Vec<Job> {
        let Some(site) = self.board.sites.get(&pos) else { return Vec::new() };
        let (standing, mut jobs) = (self.standing(pos, site), Vec::new());
        for &work in Work::ALL {
            let firsts = self.firsts(pos, site, work);
            jobs.extend(
                firsts.tiles().map(|(x, y)| self.job(site, &standing, work, pos.cell(x, y))),
            );
        }
        jobs
    }

    /// Of the jobs on a cell, the one that a player would call it by: the last, such as a wall and not its floor.
    pub fn at(&self, cell: Cell) -> Option<Job> {
        let site = self.board.sites.get(&cell.chunk())?;
        let standing = self.standing(cell.chunk(), site);
        let mut needed =
            Work::ALL.iter().filter(|&&work| site.needed[work as usize].get(cell.local()));
        let first = self.job(site, &standing, *needed.next()?, cell);
        Some(Job { work: needed.next_back().map_or(first.work, |&last| last), ..first })
    }

    fn firsts(&self, pos: ChunkPos, site: &ChunkJobs, work: Work) -> Bitmap {
        let grid = if work.is_removal() { self.grids.built } else { self.grids.planned };
        let firsts = if work.is_for_furniture() {
            grid.chunk(pos).of_kind(Layer::Part, 0)
        } else {
            &Bitmap::FULL
        };
        site.needed[work as usize] & *firsts
    }

    fn job(&self, site: &ChunkJobs, standing: &Holdups, work: Work, cell: Cell) -> Job {
        let (construction, tile) = (&self.works.construction, cell.local());
        let is_in_reach = || {
            let mut stands = self.grids.spot(work, cell).stands();
            work.is_for_furniture()
                && stands.any(|stand| {
                    self.board.ways.part_at(stand).is_some_and(|it| self.manned.contains(&it))
                })
        };
        let is_next =
            site.ready[work as usize].get(tile) && !construction.parked.contains(work, cell);
        let (waiting, is_stuck) = match () {
            () if construction.crew.is_empty() => (Some(Waiting::NoWorker), true),
            () if is_next && construction.claimed.contains(cell) => (None, false),
            () if standing.no_way.get(tile) && !is_in_reach() => (Some(Waiting::NoWay), true),
            () if work.takes_materials() && standing.unsupplied.get(tile) => {
                (Some(Waiting::NoMaterials), true)
            }
            () if self.is_stalled => (Some(Waiting::OtherWork), true),
            () if work.takes_materials() && is_next && !standing.is_delivered => {
                (Some(Waiting::NoMaterials), false)
            }
            () => (Some(Waiting::OtherWork), false),
        };
        Job { cell, work, waiting, is_stuck, is_hurried: construction.hurried.contains(cell) }
    }

    /// How many there are.
    pub fn count(&self) -> u32 {
        let kinds = self
            .board
            .sites
            .iter()
            .flat_map(|(&pos, site)| Work::ALL.iter().map(move |&work| (pos, site, work)));
        kinds.map(|(pos, site, work)| self.firsts(pos, site, work).count()).sum()
    }

    /// Those in one chunk that wait for the player. Where there are none, this reads no job.
    pub fn stuck_in(&self, pos: ChunkPos) -> Vec<Job> {
        let Some(site) = self.board.sites.get(&pos) else { return Vec::new() };
        let Holdups { no_way, unsupplied, .. } = self.standing(pos, site);
        let may_be = self.is_stalled || self.manned.is_empty() || !(no_way | unsupplied).is_empty();
        let mut jobs = if may_be { self.in_chunk(pos) } else { Vec::new() };
        jobs.retain(|job| job.is_stuck);
        jobs
    }

    /// What one is for, such as `Wall, to be built`.
    pub fn label(&self, job: &Job) -> String {
        let grid = if job.work.is_removal() { self.grids.built } else { self.grids.planned };
        let layers: &[Layer] = match job.work {
            Work::Floor | Work::RemoveFloor => &[Layer::Floor],
            Work::Wall | Work::Door | Work::RemoveWall => &[Layer::Wall, Layer::Door],
            Work::Furniture | Work::RemoveFurniture => &[Layer::Furniture],
            Work::Stairs | Work::RemoveStairs => &[],
        };
        let label = |&layer: &Layer| {
            Some(layer.kinds(self.grids.catalog)[usize::from(grid.get(layer, job.cell)?)].label)
        };
        let thing = layers.iter().find_map(label).unwrap_or("Stairs");
        format!("{thing}, to be {}", if job.work.is_removal() { "removed" } else { "built" })
    }

    /// The tiles of a chunk that the player has put first.
    pub fn hurried_in(&self, pos: ChunkPos) -> &Bitmap {
        self.works.construction.hurried.in_chunk(pos)
    }

    /// Whether a chunk is not as planned.
    pub fn has_any_in(&self, pos: ChunkPos) -> bool {
        self.board.sites.contains_key(&pos)
    }

    /// The chunks that have any.
    pub fn chunks(&self) -> impl Iterator<Item = ChunkPos> {
        self.board.sites.keys().copied()
    }

    /// One for each reason for which jobs are stuck.
    pub(crate) fn alert(&self, alerts: &mut Alerts) {
        let mut stuck = std::collections::BTreeMap::<_, (usize, Job)>::new();
        for job in self.chunks().flat_map(|pos| self.stuck_in(pos)) {
            stuck.entry(job.waiting).or_insert((0, job)).0 += 1;
        }
        // Those that wait for others have no cause of their own.
        (stuck.len() > 1).then(|| stuck.remove(&Some(Waiting::OtherWork)));
        for (count, first) in stuck.into_values() {
            let text = format!(
                "{} waiting. {}",
                subject(count, "job", crate::agents::ARE),
                first.sentence()
            );
            alerts.add(Concern::Jobs, text, Some(first.cell));
        }
    }

    /// Checks that no job waits in silence, and that the materials are those in the books.
    pub(crate) fn audit(&self, view: View) -> Result<(), String> {
        let construction = &self.works.construction;
        if construction.materials() != view.ledger.balance(crate::Account::Materials) {
            return Err("the books do not balance for materials".into());
        }
        let mut claimed = crate::CellSet::default();
        for (&row, builder) in &construction.crew {
            builder.spot().inspect(|spot| claimed.set(spot.area(), spot.level(), true));
            let agent = &view.agents[row];
            let is_sent = matches!(agent.task.source, Source::Given { .. });
            if builder.errand != Errand::None
                && !is_sent
                && agent.alarm.is_none_or(|at| at > view.tick + 1)
            {
                return Err(format!(
                    "a builder holds {:?}, and does something else",
                    builder.errand
                ));
            }
        }
        let is_silent = |job: &Job| {
            let spot = self.grids.spot(job.work, job.cell);
            job.waiting == Some(Waiting::OtherWork)
                && !construction.parked.contains(job.work, job.cell)
                && self.board.is_ready(self.grids, spot)
        };
        match self.is_stalled.then(|| self.iter().find(is_silent)).flatten() {
            Some(job) => Err(format!("builders stand idle beside {job:?}")),
            None if claimed != construction.claimed => Err("a job is claimed by nobody".into()),
            None => Ok(()),
        }
    }
}

impl Board {
    fn needing(&self, pos: ChunkPos, work: Work) -> Bitmap {
        self.sites.get(&pos).map_or(Bitmap::EMPTY, |site| site.needed[work as usize])
    }
}
