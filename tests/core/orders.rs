//! Reading orders, the queue, and time.

use crate::message;
use std::time::Duration;
use stockade_core::{Order, Pace, Size, Tool, decode_text};
use stockade_tests::{random::Dice, worlds};

#[test]
fn a_bad_order_names_its_fault_and_changes_nothing() {
    let mut world = worlds::flat(16, 16, 1);
    let hash = world.hash();
    for (json, fault) in [
        ("", "EOF"),
        ("7", "expected an order such as"),
        (r#"["wall"]"#, "no list"),
        (r#"{"tool":"moat","from":[1,1]}"#, "unknown variant `moat`"),
        (r#"{"tool":"wall"}"#, "needs a tile"),
        (r#"{"tool":"wall","form":[1,1]}"#, "unknown field `form`"),
        (r#"{"tool":"wall","from":[1]}"#, "a tile is two numbers"),
        (r#"{"tool":"wall","from":[1.5,1]}"#, "expected a whole number"),
        (r#"{"tool":"wall","from":[2147483648,0]}"#, "2147483648 is beyond ±2048"),
        (r#"{"tool":"wall","from":[0,0],"to":[0,-2147483648]}"#, "-2147483648 is beyond ±2048"),
        (r#"{"tool":"wall","from":[0,0],"level":2049}"#, "2049 is beyond"),
        (r#"{"tool":"wall","from":[0,0],"kind":"hedge"}"#, "its kinds are wall, fence"),
        (r#"{"tool":"wall","from":[0,0],"facing":"east"}"#, "takes no `facing`"),
        (r#"{"tool":"erase","from":[0,0],"kind":"cell"}"#, "takes no `kind`"),
        (r#"{"tool":"stairs","from":[0,0],"to":[3,0]}"#, "takes one tile"),
        (r#"{"tool":"undo","from":[0,0]}"#, "takes no `from`"),
    ] {
        let error = message(Order::from_json(json).and_then(|order| world.submit(order)));
        assert!(error.contains(fault), "{json}: {error}");
    }
    world.step(0);
    assert_eq!(world.hash(), hash);
}

#[test]
fn sizes_are_checked() {
    assert!(Size::new(8, 1024, 8).is_ok());
    for (width, height, levels) in
        [(7, 64, 1), (64, 1025, 1), (1 << 32 | 64, 64, 1), (64, 64, 0), (64, 64, 9)]
    {
        assert!(message(Size::new(width, height, levels)).starts_with("a map"));
    }
}

#[test]
fn a_file_of_orders_reads_alike_however_it_was_saved() {
    let clean =
        "{\"tool\":\"wall\",\"from\":[1,1],\"to\":[5,5]}\n{\"tool\":\"door\",\"from\":[3,1]}\n";
    let read = |bytes: &[u8]| worlds::built(16, &decode_text(bytes).unwrap()).hash();
    let utf16: Vec<u8> =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&utf16), read(clean.as_bytes()));
    for text in [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace(']', ".0]"),
        clean.replace('\n', " \t\n\n"),
    ] {
        assert_eq!(read(text.as_bytes()), read(clean.as_bytes()), "{text:?}");
    }
    assert!(message(decode_text(b"{}\n\xe9")).starts_with("line 2 is not UTF-8"));
    let catalog = stockade_core::Catalog::built_in();
    assert!(
        message(Order::from_lines(&format!("{clean}\n{{oops}}"), &catalog)).starts_with("line 4: ")
    );
}

#[test]
fn queued_orders_apply_in_turn_and_give_the_hash_of_direct_ones() {
    let mut dice = Dice::new(3);
    let mut direct = dice.world();
    let mut queued = direct.clone();
    let start = queued.hash();
    for _ in 0..50 {
        let order = dice.order(direct.grid().size());
        direct.apply(&order).unwrap();
        queued.submit(Order::from_json(&order.to_json()).unwrap()).unwrap();
    }
    assert_eq!(queued.hash(), start);
    queued.step(7);
    (0..7).for_each(|_| direct.step(1));
    assert_eq!((queued.tick(), queued.hash()), (7, direct.hash()));
}

#[test]
fn the_hash_covers_the_tick_and_the_tiles_but_not_how_they_came_about() {
    let mut world = worlds::flat(16, 16, 1);
    let empty = world.hash().to_string();
    world.apply(&Order::click(Tool::Wall, 0, [1, 1])).unwrap();
    assert_ne!(world.hash().to_string(), empty);
    world.apply(&Order::click(Tool::Demolish, 0, [1, 1])).unwrap();
    assert_eq!(world.hash().to_string(), empty);
    world.step(1);
    assert_ne!(world.hash().to_string(), empty);
}

#[test]
fn pace_earns_five_ticks_a_second_at_any_frame_rate_and_none_while_paused() {
    for (frame_ms, speed) in [(4, 1), (20, 1), (250, 2), (10, 8)] {
        let mut pace = Pace::default();
        pace.speed = speed;
        let second = |pace: &mut Pace| {
            (0..1000 / frame_ms)
                .map(|_| pace.ticks_for(Duration::from_millis(frame_ms)))
                .sum::<u32>()
        };
        assert_eq!(second(&mut pace), 5 * speed);
        pace.paused = true;
        assert_eq!(second(&mut pace), 0);
    }
    assert_eq!(
        Pace::default().ticks_for(Duration::from_secs(3600)),
        2,
        "a long stall is not made up for"
    );
}
