//! Lists of people and rooms, and the overview of needs, against plain sorts and counts.

use stockade_core::{HOUR, World, demo};
use stockade_tests::worlds;
use stockade_view::{Entry, List, Listed};

fn column(list: &List, world: &World, at: usize) -> Vec<String> {
    list.entries().iter().map(|&entry| list.row(world, entry).swap_remove(at)).collect()
}

#[test]
fn a_list_sorts_by_words_or_numbers_and_finds_every_word_of_a_search() {
    let mut world = demo(300, "lists").unwrap();
    world.step(5 * HOUR);
    let mut list = List::new(Listed::Inmates);
    assert!(list.refresh(&world) && !list.refresh(&world));
    let mut names = Vec::from_iter(worlds::of_kind(&world, "inmate").map(|one| one.name("lists")));
    names.sort_by_key(|name| name.to_lowercase());
    assert_eq!(column(&list, &world, 0), names);

    list.sort_by(3, true);
    list.refresh(&world);
    let hours = |entry: &Entry| {
        let Entry::Person(id) = *entry else { panic!("{entry:?}") };
        world.prison().inmate(&world.person(id).unwrap()).unwrap().hours_left()
    };
    assert!(list.entries().iter().rev().map(hours).is_sorted());

    let (given, family) = names[77].split_once(' ').unwrap();
    list.search(&format!(" {}  {given}", family.to_uppercase()));
    list.refresh(&world);
    assert_eq!(column(&list, &world, 0), [names[77].clone()]);

    let mut staff = List::new(Listed::Staff);
    staff.refresh(&world);
    assert_eq!(column(&staff, &world, 1), vec!["Guard"; world.census().guards]);
}

#[test]
fn a_long_list_keeps_up_in_slices_and_ends_as_a_new_one_would() {
    let mut world = demo(2000, "lists").unwrap();
    for (listed, by) in [(Listed::Inmates, 2), (Listed::Rooms, 3)] {
        let [mut old, mut new] = [0, 1].map(|_| List::new(listed));
        [&mut old, &mut new].into_iter().for_each(|list| list.sort_by(by, false));
        old.refresh(&world);
        world.step(2 * HOUR);
        let bed = worlds::of_kind(&world, "inmate").filter_map(|one| one.bed()).last().unwrap();
        worlds::give(
            &mut world,
            &format!(r#"{{"tool":"demolish","level":{},"from":[{},{}]}}"#, bed.level, bed.x, bed.y),
        );
        let calls = (1..100).find(|_| old.refresh(&world)).unwrap();
        new.refresh(&world);
        assert!(calls > 1 && old.entries() == new.entries());
        assert!(listed == Listed::Inmates || column(&new, &world, 3)[0] == "Lacks: bed");
    }
}

#[test]
fn the_overview_counts_each_need_of_everyone_who_has_it() {
    let mut world = demo(60, "needs").unwrap();
    worlds::give(&mut world, r#"{"tool":"schedule","hour":0,"count":24,"kind":"yard"}"#);
    world.step(14 * HOUR);
    let unmet_below = world.catalog().prison.unmet_below;
    for ((name, _), counts) in world.catalog().needs.iter().zip(world.needs()) {
        let within = |range: std::ops::Range<u32>| {
            world
                .people()
                .filter(|one| one.need(name).is_some_and(|points| range.contains(&points)))
                .count() as u32
        };
        assert_eq!(
            [counts.unmet, counts.low, counts.met],
            [0..unmet_below, unmet_below..50, 50..101].map(within)
        );
    }
    assert!(world.needs().iter().any(|counts| counts.unmet + counts.low > 0));
}
