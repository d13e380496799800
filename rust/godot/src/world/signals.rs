//! Running the world tick by tick, and telling its node of each thing as it happens. No borrow is
//! held while a signal is out, so a handler may call any method.

use super::{MAX_STEP, StockadeWorld, require_main_thread};
use crate::{event::StockadeEvent, object::StockadeObject};
use godot::prelude::*;
use std::time::{Duration, Instant};
use stockade_core::{Deed, Notice, Topic, World};

/// Handlers may answer orders with orders this many times over. The rest then wait for the next
/// tick or frame, so that two which answer each other for ever hang nothing.
const MOST_ROUNDS: u32 = 64;

type Signal = (StringName, Vec<Variant>);

/// What a world's node has been told.
#[derive(Default)]
pub(super) struct Listener {
    node: Option<InstanceId>,
    /// The signal of each topic. Making a name costs more than emitting a signal does.
    names: Vec<StringName>,
    generation: i64,
    rooms_revision: u64,
    pub is_in_handler: bool,
}

#[godot_api(secondary)]
impl StockadeWorld {
    /// Applies the submitted orders, then runs exactly this many ticks, paused or not. The world's
    /// node emits its signals after each order and each tick.
    #[func(gd_self)]
    fn step(mut this: Gd<Self>, ticks: i64) -> bool {
        if !(0..=MAX_STEP).contains(&ticks) {
            this.bind_mut().fail(format!("step takes 0 to {MAX_STEP} ticks, not {ticks}"));
            return false;
        }
        let is_ready = this.bind_mut().read(|_| Ok(())).is_some();
        is_ready && {
            run(&mut this, ticks as u64, None);
            true
        }
    }

    /// Runs the ticks that `delta` seconds are worth at [member speed], and returns how many. It
    /// stops once `budget_ms` is spent, so a machine that cannot keep up slows the world instead.
    #[func(gd_self)]
    fn advance(mut this: Gd<Self>, delta: f64, #[opt(default = 8.0)] budget_ms: f64) -> u32 {
        if require_main_thread().is_err() {
            return 0;
        }
        let earned = {
            let own = &mut *this.bind_mut();
            (own.pace.paused, own.pace.speed) = (own.paused, own.speed as u32);
            own.skips_to = own.skips_to.filter(|_| own.is_skipping());
            let earned = own.pace.ticks_for(Duration::try_from_secs_f64(delta).unwrap_or_default());
            own.skips_to.map_or(earned.into(), |end| end - own.ask(World::tick))
        };
        let budget = Duration::try_from_secs_f64(budget_ms.max(0.0) / 1000.0);
        let budget = Some(budget.unwrap_or(Duration::MAX));
        if earned > 0 { run(&mut this, earned, budget).done as u32 } else { 0 }
    }

    /// Has [method advance] run as many ticks as its budget allows, until it is next 06:00. It ends
    /// sooner on pausing, on setting [member speed], or with [method stop_skipping].
    #[func]
    fn skip_to_morning(&mut self) -> bool {
        self.skips_to = self.read(|world| Ok(world.tick() + world.clock().until_morning()));
        self.paused &= self.skips_to.is_none();
        self.skips_to.is_some()
    }

    /// Whether that is under way.
    #[func]
    fn is_skipping(&self) -> bool {
        !self.paused && self.skips_to.is_some_and(|end| self.ask(World::tick) < end)
    }

    /// Goes back to [member speed]. In a signal's handler, no further tick is skipped.
    #[func]
    fn stop_skipping(&mut self) {
        self.skips_to = None;
    }

    /// Makes a [StockadeWorldNode] emit this world's signals. The node calls this itself.
    #[func]
    fn report_to(&mut self, node: Option<Gd<Node>>) {
        self.listener.node = node.map(|node| node.instance_id());
        self.listener.names = Topic::ALL.iter().map(|topic| <&str>::from(topic).into()).collect();
        self.uncollected.get_or_insert_default();
    }

    /// Applies the submitted orders, and has the node emit all that is due. Within a handler, the
    /// signals wait until that returns. It is true if there were any.
    #[func(gd_self)]
    fn flush(mut this: Gd<Self>) -> bool {
        require_main_thread().is_ok()
            && this.bind().world().is_ok()
            && run(&mut this, 0, None).has_told
    }
}

/// A call of `step`, `advance` or `flush`, as far as it has got.
struct Run {
    ticks: u64,
    budget: Option<Duration>,
    started: Instant,
    generation: i64,
    speed: i64,
    skips_to: Option<u64>,
    done: u64,
    has_told: bool,
    round: Round,
}

/// Runs some ticks, and has the node emit each signal when it is due. A handler that replaces the
/// world ends the run, as does one that pauses or slows a run with a budget.
fn run(this: &mut Gd<StockadeWorld>, ticks: u64, budget: Option<Duration>) -> Run {
    let mut own = this.bind_mut();
    let (node, generation, speed) = (own.node(), own.generation, own.speed);
    let (started, round, skips_to) = (Instant::now(), Round::default(), own.skips_to);
    let mut run = Run {
        ticks,
        budget,
        started,
        generation,
        speed,
        skips_to,
        done: 0,
        has_told: false,
        round,
    };
    let Some(mut node) = node else {
        own.listen();
        own.after_orders(|_| ());
        while own.tick_on(&mut run, false) {}
        return run;
    };
    loop {
        let Some((name, arguments)) = own.next_signal(&node, &mut run.round) else {
            if own.tick_on(&mut run, true) {
                continue;
            }
            return run;
        };
        (own.listener.is_in_handler, run.has_told) = (true, true);
        drop(own);
        node.emit_signal(&name, &arguments);
        own = this.bind_mut();
        own.listener.is_in_handler = false;
        if !node.is_instance_valid() {
            return run;
        }
    }
}

/// The orders that are left of those that were there as a round began, and the rounds so far.
#[derive(Default)]
struct Round {
    orders_left: usize,
    count: u32,
}

impl StockadeWorld {
    /// Runs ticks, if it `stops_to_tell` only until there is a notice. False if the run is over.
    fn tick_on(&mut self, run: &mut Run, stops_to_tell: bool) -> bool {
        let is_slowed = self.paused || self.speed < run.speed || self.skips_to != run.skips_to;
        let is_over = |run: &Run| {
            let is_spent = |budget| is_slowed || run.started.elapsed() >= budget;
            run.done == run.ticks || (run.done > 0 && run.budget.is_some_and(is_spent))
        };
        if self.generation != run.generation || is_over(run) {
            return false;
        }
        run.round = Round::default();
        let ticked = self.after_orders(|world| {
            loop {
                world.step(1);
                run.done += 1;
                if is_over(run) || (stops_to_tell && world.has_notices()) {
                    break;
                }
            }
        });
        ticked.is_some()
    }

    /// The node, unless one of its signals is out.
    fn node(&self) -> Option<Gd<Node>> {
        Gd::try_from_instance_id(self.listener.node.filter(|_| !self.listener.is_in_handler)?).ok()
    }

    /// For an order that applies at once, which costs less than asking the node what it listens for.
    pub(super) fn listen_for_all(&mut self) {
        if let (Some(_), Some(world)) = (self.listener.node, &mut self.world) {
            world.listen(Topic::ALL.iter().copied());
        }
    }

    /// Asks the world for just the notices that have a handler.
    fn listen(&mut self) {
        let Listener { node, names, is_in_handler, .. } = &self.listener;
        let node = node.and_then(|id| Gd::<Node>::try_from_instance_id(id).ok());
        let (Some(node), Some(world)) = (node, &mut self.world) else { return };
        let topics = Topic::ALL.iter().copied().zip(names);
        // Ticks that a handler of `ticked` runs would otherwise call it without end.
        let topics = topics.filter(|topic| !(*is_in_handler && topic.0 == Topic::Ticked));
        world.listen(topics.filter(|topic| node.has_connections(topic.1)).map(|topic| topic.0));
    }

    fn next_signal(&mut self, node: &Node, round: &mut Round) -> Option<Signal> {
        self.world().ok()?;
        if self.listener.generation != self.generation {
            (self.listener.generation, self.listener.rooms_revision) = (self.generation, 0);
            return Some(("world_replaced".into(), Vec::new()));
        }
        let world = self.world.as_mut()?;
        while let Some(notice) = world.take_notice() {
            let name = &self.listener.names[Topic::from(&notice) as usize];
            if node.has_connections(name) {
                return Some((name.clone(), arguments(world, notice)));
            }
        }
        let (submitted, rooms_revision) = (world.submitted(), world.rooms().revision());
        self.listen();
        let applied = self.uncollected.get_or_insert_default();
        if round.orders_left == 0 && round.count < MOST_ROUNDS {
            *round = Round { orders_left: applied.len() + submitted, count: round.count + 1 };
        }
        if round.orders_left > 0 && applied.len() + submitted > 0 {
            round.orders_left -= 1;
            let plan = applied.pop_front();
            let plan = plan.or_else(|| self.change(|world| Ok(world.apply_next())).flatten())?;
            return Some(("order_applied".into(), vec![self.wrap(plan)?.to_variant()]));
        }
        let told = std::mem::replace(&mut self.listener.rooms_revision, rooms_revision);
        (told != rooms_revision).then(|| ("rooms_changed".into(), Vec::new()))
    }
}

fn arguments(world: &World, notice: Notice) -> Vec<Variant> {
    use Notice::*;
    match notice {
        WalkerArrived(walker) | WalkerStranded(walker) => vec![walker.get().to_variant()],
        PersonAdded(id) | PersonArrived(id) | PersonStuck(id) => {
            vec![(id.0 as i64).to_variant()]
        }
        ActivityBegan(deed) | ActivityEnded(deed) | ActivityFailed(deed) | DecisionNeeded(deed) => {
            let Deed { person, activity, object } = deed;
            let (name, object) = (world.catalog().activities.name(activity), object.map(|id| id.0));
            vec![
                (person.0 as i64).to_variant(),
                name.to_variant(),
                object.unwrap_or(0).to_variant(),
            ]
        }
        ObjectAdded(record) | ObjectMoved(record) | ObjectRemoved(record) => {
            vec![StockadeObject::of(world.catalog(), &world.recorded(&record)).to_variant()]
        }
        PersonRemoved(id, kind, data) => {
            let (kind, data) = (world.catalog().agents.name(kind), serde_json::from_str(&data));
            let data = crate::data::to_godot(&data.unwrap_or_default());
            vec![(id.0 as i64).to_variant(), kind.to_variant(), data.to_variant()]
        }
        HourStruck(hour) => vec![hour.to_variant()],
        EventLogged(event) => vec![StockadeEvent::of(world, &event).to_variant()],
        Ticked(tick) => vec![(tick as i64).to_variant()],
    }
}
