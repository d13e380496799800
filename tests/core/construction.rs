//! Building in a career, against a sandbox that is given the same orders, and plain flood fills.

use std::collections::{BTreeSet, HashSet};
use stockade_core::{
    Account, Cell, Concern, DAY, Facing, Grid, HOUR, Job, Label, Layer, Mind, Order, Reason, Size,
    Tool, Waiting, World,
};
use stockade_tests::random::Dice;
use stockade_tests::rounds;
use stockade_tests::worlds::{alert, flat, give, of_kind, wild};

const RICH: i64 = 100_000_000;

fn career(mut world: World, funds: i64) -> World {
    world.begin_career(Some(funds));
    world
}

fn balance(world: &World) -> i64 {
    world.ledger().balance(Account::Money)
}

/// All that has gone on building, which leaves out wages.
fn spent(world: &World) -> i64 {
    -world.ledger().sum(Account::Money, stockade_core::Heading::Building)
}

fn jobs(world: &World) -> Vec<Job> {
    world.jobs().map_or(Vec::new(), |jobs| jobs.iter().collect())
}

fn reloaded(world: &World) -> World {
    World::from_bytes(&world.state().to_bytes(&Label::default())).unwrap()
}

fn is_alike(a: &Grid, b: &Grid) -> bool {
    a.size().chunks().all(|pos| a.chunk(pos).difference(b.chunk(pos), Layer::BUILT).is_empty())
}

/// Runs until there is no job, or every one waits for the player. Returns those.
fn finish(world: &mut World) -> Vec<Job> {
    let (mut left, mut since) = (usize::MAX, world.tick());
    loop {
        world.step(25);
        world.audit().unwrap();
        let jobs = jobs(world);
        if jobs.iter().all(|job| job.is_stuck) {
            return jobs;
        } else if std::mem::replace(&mut left, jobs.len()) != jobs.len() {
            since = world.tick();
        }
        assert!(
            world.tick() < since + 4 * HOUR,
            "nothing gets done of {:?}",
            &jobs[..jobs.len().min(9)]
        );
    }
}

/// The cells that can be got to from some others, over those that pass a test and by a grid's stairs.
fn flood(
    grid: &Grid,
    starts: impl IntoIterator<Item = Cell>,
    is_open: impl Fn(Cell) -> bool,
) -> HashSet<Cell> {
    let (mut seen, mut next) = (HashSet::new(), Vec::from_iter(starts));
    while let Some(cell) = next.pop() {
        if grid.size().contains(cell) && !seen.contains(&cell) && is_open(cell) {
            seen.insert(cell);
            next.extend(Facing::ALL.map(|side| cell.toward(side)));
            for (end, levels) in [(Layer::StairsUp, 1), (Layer::StairsDown, -1)] {
                next.extend(
                    grid.get(end, cell).map(|_| Cell { level: cell.level + levels, ..cell }),
                );
            }
        }
    }
    seen
}

fn builders(world: &World) -> Vec<Cell> {
    world.people().filter(|one| one.mind == Mind::Builder).map(|one| one.body.cell()).collect()
}

fn assert_nobody_is_walled_in(world: &World) {
    for cell in builders(world) {
        assert!(
            world.way_out(stockade_core::Role::STAFF, cell).is_some(),
            "a builder is shut in at {cell:?}"
        );
    }
}

/// An order in the middle of a small map, so that orders meet each other and leave a way round.
fn crowded_order(dice: &mut Dice, size: Size) -> Order {
    loop {
        let order = dice.order(size);
        let is_inside = |tile: Option<[i64; 2]>| {
            tile.is_none_or(|[x, y]| {
                (3..i64::from(size.width()) - 5).contains(&x)
                    && (3..i64::from(size.height()) - 5).contains(&y)
            })
        };
        if is_inside(order.from) && is_inside(order.to) {
            return order;
        }
    }
}

#[test]
fn all_that_is_ordered_on_open_land_and_can_be_climbed_to_is_finished() {
    for seed in 0..40 * rounds() {
        let mut dice = Dice::new(seed);
        let side = dice.pick(&[24, 24, 76]);
        let (mut sandbox, mut world) = (flat(side, side, 3), career(flat(side, side, 3), RICH));
        let size = world.grid().size();
        for _ in 0..20 + dice.below(80) {
            let order = crowded_order(&mut dice, size);
            let order = if dice.percent(15) { Order::new(Tool::Undo) } else { order };
            let plans = [&mut sandbox, &mut world]
                .map(|world| Vec::from_iter(world.apply(&order).unwrap().tiles()));
            assert_eq!(plans[0], plans[1], "seed {seed}: {order:?}");
        }
        assert!(is_alike(world.planned_grid(), sandbox.grid()));
        for _ in 0..dice.below(12) {
            let Order { level, from, to, .. } = crowded_order(&mut dice, size);
            world.apply(&Order { level, from, to, ..Order::new(Tool::Hurry) }).unwrap();
        }
        let (left, wanted) = (finish(&mut world), sandbox.grid());
        let reached = flood(wanted, [Cell::new(0, 0, 0)], |cell| {
            wanted.chunk(cell.chunk()).has_footing(cell.local())
        });
        let missed = left.iter().find(|job| reached.contains(&job.cell));
        assert_eq!(missed, None, "seed {seed}");
        assert!(!left.is_empty() || is_alike(world.grid(), wanted), "seed {seed}");
        assert_eq!(left.is_empty(), alert(&world, Concern::Jobs).is_empty());
        assert_nobody_is_walled_in(&world);
    }
}

#[test]
fn random_plans_with_cancelling_undo_and_saves_in_mid_work_keep_every_invariant() {
    for seed in 0..30 * rounds() {
        let mut dice = Dice::new(seed);
        let land = if seed % 5 == 4 { wild(70, &seed.to_string()) } else { dice.world() };
        let funds = dice.pick(&[RICH, RICH, 20_000]);
        let (mut world, size) = (career(land.clone(), funds), land.grid().size());
        let mut twin: Option<World> = None;
        for _ in 0..90 {
            let order = match dice.below(20) {
                0..3 => Order::new(dice.pick(&[Tool::Undo, Tool::Undo, Tool::Redo])),
                3..6 => {
                    let tool = dice.pick(&[Tool::Cancel, Tool::Cancel, Tool::Hurry, Tool::Sketch]);
                    let Order { level, from, to, .. } = dice.order(size);
                    Order { level, from, to, ..Order::new(tool) }
                }
                6 => Order::new(dice.pick(&[Tool::Hire, Tool::LayOff])).with_kind("builder"),
                _ => dice.order(size),
            };
            let (before, preview, ticks) =
                (balance(&world), world.preview(&order).unwrap(), dice.pick(&[0, 1, 7, 40, 150]));
            let plan = world.apply(&order).unwrap();
            assert!(plan.tiles().eq(preview.tiles()) && plan.cost() == preview.cost());
            let paid = before - balance(&world);
            assert!(
                paid == plan.cost()
                    || (paid == 0 && !plan.is_affordable())
                    || order.tool == Tool::Hire,
                "seed {seed}: {order:?}"
            );
            assert!(spent(&world) >= 0 && (paid <= 0 || balance(&world) >= 0), "seed {seed}");
            for _ in 0..ticks {
                world.step(1);
                world.audit().unwrap_or_else(|why| panic!("seed {seed}: {why}"));
            }
            // Loading empties the history, so the twin parts from it at an undo.
            if let Some(mut twin) =
                twin.take().filter(|_| !matches!(order.tool, Tool::Undo | Tool::Redo))
            {
                twin.apply(&order).unwrap();
                twin.step(ticks);
                assert_eq!(twin.hash().parts(), world.hash().parts(), "seed {seed}");
                assert_eq!(jobs(&twin), jobs(&world), "seed {seed}");
            }
            twin = dice.percent(40).then(|| reloaded(&world));
        }
        give(&mut world, r#"{"tool":"add_money","amount":100000}"#);
        world.apply(&Order::new(Tool::Hire).with_kind("builder").with_count(3)).unwrap();
        let left = finish(&mut world);
        let built = world.grid();
        let is_open =
            |cell: Cell| built.chunk(cell.chunk()).walkable(world.catalog()).get(cell.local());
        let staying = world
            .people()
            .filter(|one| one.mind == Mind::Builder && one.doing() != "Leaving the prison");
        let reached = flood(built, staying.map(|one| one.body.cell()), is_open);
        for job in left.iter().filter(|job| job.waiting == Some(Waiting::NoWay)) {
            assert!(!reached.contains(&job.cell), "seed {seed}: {job:?}");
        }
        assert!(!left.is_empty() || is_alike(built, world.planned_grid()), "seed {seed}");
        let is_explained =
            left.is_empty() || left.iter().any(|job| job.waiting != Some(Waiting::OtherWork));
        assert!(is_explained, "seed {seed}: {left:?}");

        // With every plan cancelled, all that is left to have paid for is what stands.
        for level in 0..size.levels() {
            world.apply(&Order::drag(Tool::Cancel, level, [0, 0], [200, 200])).unwrap();
        }
        assert!(
            world.jobs().is_none() && is_alike(world.grid(), world.planned_grid()),
            "seed {seed}"
        );
        assert!(spent(&world) >= worth(&world), "seed {seed}");
    }
}

/// The price of what stands, tile by tile.
fn worth(world: &World) -> i64 {
    let (grid, catalog) = (world.grid(), world.catalog());
    let tiles =
        [Layer::Floor, Layer::Wall, Layer::Door, Layer::StairsUp].into_iter().flat_map(|layer| {
            let kinds = grid.size().chunks().flat_map(move |pos| grid.chunk(pos).kinds(layer));
            kinds.map(move |(kind, tiles)| layer.price(catalog, *kind) * tiles.count())
        });
    tiles
        .chain(world.objects().map(|object| catalog.furniture[object.piece.kind].price))
        .map(i64::from)
        .sum()
}

/// Gives the same orders to a career and a sandbox, and has the builders finish.
fn assert_is_built(side: i64, orders: &str) -> World {
    let (mut sandbox, mut world) = (flat(side, side, 3), career(flat(side, side, 3), RICH));
    [&mut sandbox, &mut world].into_iter().for_each(|world| give(world, orders));
    assert!(is_alike(world.grid(), flat(side, side, 3).grid()) && world.rooms().list().is_empty());
    assert_eq!(world.planned_rooms().list(), sandbox.rooms().list());
    assert_eq!(finish(&mut world), []);
    assert!(is_alike(world.grid(), sandbox.grid()));
    assert_eq!((spent(&world), world.rooms().list()), (worth(&sandbox), sandbox.rooms().list()));
    assert_nobody_is_walled_in(&world);
    world
}

#[test]
fn furnished_boxes_with_no_door_one_inside_another_are_finished_from_the_inside_out() {
    assert_is_built(
        90,
        r#"{"tool":"building","from":[50,50],"to":[76,74]}
           {"tool":"building","from":[56,56],"to":[70,68]}
           {"tool":"room","kind":"cell","from":[60,60],"to":[65,65]}
           {"tool":"furnish","kind":"bed","from":[61,61],"to":[64,61]}
           {"tool":"stairs","from":[58,58]}
           {"tool":"building","level":1,"from":[56,56],"to":[70,68]}
           {"tool":"furnish","kind":"table","level":1,"from":[62,62]}"#,
    );
}

#[test]
fn a_solid_block_of_walls_is_finished_and_can_be_taken_down_again() {
    let rows = (20..36).map(|y| format!(r#"{{"tool":"wall","from":[56,{y}],"to":[71,{y}]}}"#));
    let mut world = assert_is_built(80, &Vec::from_iter(rows).join("\n"));
    give(&mut world, r#"{"tool":"demolish","kind":"all","from":[0,0],"to":[79,79]}"#);
    assert!(finish(&mut world).is_empty() && is_alike(world.grid(), flat(80, 80, 3).grid()));
}

#[test]
fn a_wall_from_edge_to_edge_and_one_round_the_whole_map_are_finished_last() {
    assert_is_built(
        30,
        r#"{"tool":"wall","from":[12,0],"to":[12,29]}
           {"tool":"building","from":[2,2],"to":[8,8]}
           {"tool":"building","from":[18,18],"to":[26,26]}"#,
    );
    let mut world = career(flat(20, 20, 1), RICH);
    give(&mut world, r#"{"tool":"building","from":[0,0],"to":[19,19]}"#);
    assert_eq!(finish(&mut world), []);
}

#[test]
fn three_storeys_are_undone_from_the_top_down() {
    let orders = r#"{"tool":"building","from":[5,5],"to":[15,15]}
        {"tool":"door","from":[10,5]}
        {"tool":"stairs","from":[10,10]}
        {"tool":"building","level":1,"from":[5,5],"to":[15,15]}
        {"tool":"stairs","level":1,"from":[10,10]}
        {"tool":"building","level":2,"from":[5,5],"to":[15,15]}
        {"tool":"furnish","level":2,"from":[6,6]}"#;
    let mut world = assert_is_built(24, orders);
    let paid = spent(&world);
    orders.lines().for_each(|_| give(&mut world, r#"{"tool":"undo"}"#));
    assert!(finish(&mut world).is_empty() && is_alike(world.grid(), flat(24, 24, 3).grid()));
    assert_eq!(spent(&world), paid);
}

#[test]
fn a_job_that_cannot_be_done_says_why_costs_nothing_and_starts_by_itself() {
    let mut world = assert_is_built(40, r#"{"tool":"building","from":[10,10],"to":[20,20]}"#);
    let waiting = |world: &World| BTreeSet::from_iter(jobs(world).iter().map(|job| job.waiting));
    give(&mut world, r#"{"tool":"furnish","kind":"toilet","from":[15,15]}"#);
    assert_eq!(waiting(&world), [Some(Waiting::NoWay)].into());
    assert!(
        alert(&world, Concern::Jobs).starts_with("1 job is waiting. Builders cannot get there")
    );
    world.step(HOUR);
    let (paid, tiles) = (spent(&world), world.grid().revision());
    world.step(DAY / 4);
    assert_eq!((spent(&world), world.grid().revision(), world.piles().count()), (paid, tiles, 0));

    give(
        &mut world,
        r#"{"tool":"lay_off","kind":"builder","count":8}
                        {"tool":"door","from":[15,10]}"#,
    );
    assert_eq!(waiting(&world), [Some(Waiting::NoWorker)].into());
    world.step(HOUR);
    give(&mut world, r#"{"tool":"hire","kind":"builder"}"#);
    assert!(
        jobs(&world).iter().all(|job| !job.is_stuck) && alert(&world, Concern::Jobs).is_empty()
    );
    assert_eq!(finish(&mut world), []);
}

#[test]
fn builders_who_are_shut_in_have_no_materials_until_they_open_a_way() {
    let mut world = flat(40, 40, 1);
    give(&mut world, r#"{"tool":"building","from":[10,10],"to":[20,20]}"#);
    let mut world = career(world, RICH);
    give(
        &mut world,
        r#"{"tool":"lay_off","kind":"builder","count":8}
                        {"tool":"hire","kind":"builder","count":2,"from":[12,12]}
                        {"tool":"furnish","kind":"bed","from":[15,15]}"#,
    );
    assert_eq!(finish(&mut world)[0].waiting, Some(Waiting::NoMaterials));
    assert!(alert(&world, Concern::Jobs).contains("No lorry"));
    give(&mut world, r#"{"tool":"door","from":[15,10]}"#);
    world.step(HOUR);
    assert_eq!(finish(&mut world), []);
}

#[test]
fn what_cannot_be_paid_for_is_refused_whole_and_what_is_not_built_is_refunded() {
    let mut world = career(flat(40, 40, 1), 1000);
    let wall = |to| Order::drag(Tool::Wall, 0, [2, 2], [to, to]);
    let plan = world.apply(&wall(13)).unwrap();
    assert_eq!((plan.cost(), plan.counts().reasons), (44 * 25, vec![(Reason::CannotAfford, 44)]));
    assert!(world.jobs().is_none() && balance(&world) == 1000 && !world.can_take_back(Tool::Undo));

    let small = world.preview(&wall(5)).unwrap();
    assert_eq!(world.apply(&wall(12)).unwrap().cost(), 1000);
    assert!(!world.is_current(&small));
    while world.grid().chunk(Cell::new(0, 0, 0).chunk()).any(Layer::Wall).count() < 10 {
        world.step(1);
    }
    let plan = world.apply(&Order::drag(Tool::Cancel, 0, [0, 0], [39, 39])).unwrap();
    assert_eq!((spent(&world), plan.cost()), (worth(&world), worth(&world) - 1000));

    let hired = world.apply(&Order::new(Tool::Hire).with_kind("builder").with_count(5)).unwrap();
    assert_eq!((hired.cost(), hired.counts().reasons), (600, vec![(Reason::CannotAfford, 3)]));
    assert_eq!(of_kind(&world, "builder").count(), 10);
    assert_eq!(flat(9, 9, 1).preview(&wall(5)).unwrap().cost(), 0);
}

#[test]
fn furniture_that_is_moved_or_put_back_is_the_same_object_and_free() {
    let mut world =
        assert_is_built(30, r#"{"tool":"furnish","kind":"bed","from":[5,5],"to":[6,5]}"#);
    let id_at = |world: &World, x, y| world.object_at(Cell::new(x, y, 0)).map(|object| object.id);
    let (ids, paid) = ([id_at(&world, 5, 5), id_at(&world, 6, 5)], spent(&world));
    // They change places, by way of a third.
    give(
        &mut world,
        r#"{"tool":"move","from":[5,5],"to":[9,9]}
                        {"tool":"move","from":[6,5],"to":[5,6]}
                        {"tool":"move","from":[9,9],"to":[6,6]}"#,
    );
    assert_eq!(finish(&mut world), []);
    assert_eq!([id_at(&world, 6, 6), id_at(&world, 5, 6)], ids);
    for order in [r#"{"tool":"demolish","from":[0,0],"to":[20,20]}"#, r#"{"tool":"undo"}"#] {
        give(&mut world, order);
        assert_eq!(finish(&mut world), []);
    }
    assert_eq!(([id_at(&world, 6, 6), id_at(&world, 5, 6)], spent(&world)), (ids, paid));
}

#[test]
fn what_is_hurried_is_built_first_and_the_pencil_builds_nothing() {
    let mut world = career(flat(80, 80, 1), RICH);
    give(&mut world, r#"{"tool":"sketch","from":[3,3],"to":[9,9]}"#);
    assert!(
        world.sketch().contains(Cell::new(3, 5, 0)) && world.jobs().is_none() && spent(&world) == 0
    );
    give(
        &mut world,
        r#"{"tool":"undo"}
                        {"tool":"floor","from":[5,5],"to":[60,60]}
                        {"tool":"furnish","kind":"bed","from":[70,70]}
                        {"tool":"hurry","from":[65,65],"to":[79,79]}"#,
    );
    assert!(world.sketch().is_empty());
    while world.objects().next().is_none() {
        world.step(1);
    }
    assert!(jobs(&world).len() > 2800);
}

#[test]
fn going_on_as_a_sandbox_builds_what_was_planned() {
    let mut world = career(flat(40, 40, 1), RICH);
    give(
        &mut world,
        r#"{"tool":"room","kind":"cell","from":[10,10],"to":[20,20]}
                        {"tool":"furnish","kind":"bed","from":[15,15]}"#,
    );
    world.step(100);
    let planned = world.planned_grid().clone();
    give(&mut world, r#"{"tool":"end_career"}"#);
    assert!(is_alike(world.grid(), &planned) && world.objects().count() == 1);
    world.step(HOUR);
    reloaded(&world).audit().unwrap();
    assert_eq!(of_kind(&world, "supplier").count(), 0);
}

#[test]
fn furniture_that_is_hurried_does_not_hold_up_the_floor_or_the_wall_under_it() {
    let mut world = assert_is_built(40, r#"{"tool":"wall","from":[5,6],"to":[20,6]}"#);
    give(
        &mut world,
        r#"{"tool":"demolish","from":[5,6],"to":[20,6]}
                        {"tool":"floor","from":[5,5],"to":[20,6]}
                        {"tool":"furnish","kind":"bed","from":[5,5],"to":[20,5]}
                        {"tool":"hurry","from":[5,5],"to":[20,5]}"#,
    );
    assert!(finish(&mut world).is_empty() && world.objects().count() == 16);
}

#[test]
fn a_room_that_is_cancelled_when_just_begun_leaves_no_scrap_of_a_room() {
    let mut world = career(flat(40, 40, 1), RICH);
    give(&mut world, r#"{"tool":"room","kind":"dormitory","from":[10,10],"to":[30,30]}"#);
    while world.rooms().list().is_empty() {
        world.step(1);
    }
    give(&mut world, r#"{"tool":"cancel","from":[10,10],"to":[30,30]}"#);
    assert!(world.rooms().list().is_empty() && world.jobs().is_none());
}

#[test]
fn money_cannot_be_hidden_from_the_bailout_in_plans() {
    let mut world = career(flat(40, 40, 1), 1000);
    give(
        &mut world,
        r#"{"tool":"wall","from":[2,2],"to":[12,12]}
                        {"tool":"add_money","amount":-1200}"#,
    );
    let refusal = world.apply(&Order::new(Tool::Bailout)).unwrap().reasons();
    assert_eq!(refusal, ["First cancel what is not built yet, for a refund of $1,000"]);
    give(
        &mut world,
        r#"{"tool":"cancel","from":[2,2],"to":[12,12]}
                        {"tool":"bailout"}"#,
    );
    assert!(balance(&world) > 0);
}

#[test]
fn a_game_with_no_prison_and_furniture_that_blocks_or_hangs_is_built_by_builders_too() {
    let catalog =
        stockade_core::Catalog::from_toml(include_str!("../../docs/hospital/hospital.toml"))
            .unwrap();
    let size = Size::new(24, 24, 2).unwrap();
    let settings = stockade_core::Settings { size, catalog: catalog.into(), seed: "wards".into() };
    for seed in 0..10 * rounds() {
        let (mut dice, mut sandbox) = (Dice::new(seed), World::new(settings.clone()).unwrap());
        let mut world = career(sandbox.clone(), RICH);
        for _ in 0..120 {
            let order = crowded_order(&mut dice, size);
            if order.tool == Tool::Stairs {
                continue;
            }
            let kinds = order.tool.kinds(world.catalog());
            let kind = (!kinds.is_empty()).then(|| dice.pick(&kinds).name.into());
            let order = Order { kind, level: 0, to_level: None, ..order };
            [&mut sandbox, &mut world]
                .into_iter()
                .for_each(|world| _ = world.apply(&order).unwrap());
        }
        assert_eq!(finish(&mut world), [], "seed {seed}");
        assert!(is_alike(world.grid(), sandbox.grid()) && spent(&world) > 0, "seed {seed}");
        assert_nobody_is_walled_in(&world);
    }
}

#[test]
fn a_room_that_lacks_only_its_furniture_is_finished_before_the_next_building() {
    let mut world = assert_is_built(
        60,
        r#"{"tool":"room","kind":"cell","from":[5,5],"to":[10,10]}
                                           {"tool":"door","from":[10,8]}"#,
    );
    give(
        &mut world,
        r#"{"tool":"building","from":[14,2],"to":[40,30]}
                        {"tool":"furnish","kind":"bed","from":[6,6]}
                        {"tool":"furnish","kind":"toilet","from":[8,6]}"#,
    );
    while !world.rooms().list()[0].works() {
        world.step(1);
    }
    assert!(jobs(&world).len() > 450, "{}", jobs(&world).len());
}
