//! The ASCII canvas and room labels.

use stockade_core::{Cell, Facing, Order, Plan, Rect, Tool, World};
use stockade_tests::{random::Dice, worlds};
use stockade_view::ascii::{Atlas, BACKDROP, Canvas, Glyph, MapView};
use stockade_view::{Styles, room_labels};

/// It straddles the corner of four chunks.
const BLOCK: &str = r#"{"tool":"wall","from":[61,62],"to":[67,65]}
    {"tool":"wall","from":[64,62],"to":[64,65]}
    {"tool":"wall","kind":"fence","from":[68,62],"to":[69,62]}
    {"tool":"door","from":[62,65],"kind":"cell"}
    {"tool":"fill","from":[62,63]}
    {"tool":"stairs","from":[66,63]}"#;

fn composed(world: &World, up: Facing, ghost: Option<&Plan>) -> Canvas {
    let styles = Styles::new(world.state().catalog.clone());
    let mut canvas = Canvas::default();
    let area = Rect::spanning([61, 62], [99, 66]);
    MapView { area, up, ghost, ..MapView::whole(world, &styles, 0) }.compose(&mut canvas);
    canvas
}

#[test]
fn walls_join_across_chunks_and_only_bare_land_is_unmasked() {
    let canvas = composed(&worlds::built(71, BLOCK), Facing::North, None);
    assert_eq!(canvas.to_string(), "╔══╦══╦──.\n║cc║.<║...\n║cc║..║...\n╚#═╩══╝...\n..........\n");
    assert!(canvas.cells().iter().all(|glyph| glyph.masked == (glyph.symbol != '.')));
}

#[test]
fn walls_join_as_a_turned_reader_sees_them() {
    let canvas = composed(&worlds::built(71, BLOCK), Facing::East, None);
    assert!(canvas.to_string().starts_with("╚║║╠║║╠││.\n═cc═"), "{canvas}");
}

#[test]
fn the_ghost_differs_by_character_and_every_character_is_in_the_font() {
    let world = worlds::built(71, BLOCK);
    let plan = world.preview(&Order::drag(Tool::Wall, 0, [65, 63], [70, 63])).unwrap();
    let canvas = composed(&world, Facing::North, Some(&plan));
    assert_eq!(canvas.to_string().lines().nth(1), Some("║cc╠╝×╠╩╩═"));
    let atlas = Atlas::default();
    assert!(
        canvas
            .to_string()
            .chars()
            .chain("■•░▒≈~·§∩><X/⇑⇗⇒⇘⇓⇙⇐⇖*!@".chars())
            .all(|c| c == '\n' || atlas.has(c))
    );
}

#[test]
fn nothing_is_left_over_from_an_earlier_frame() {
    let mut dice = Dice::new(8);
    let mut world = dice.storeyed_world();
    let (styles, size) = (Styles::new(world.state().catalog.clone()), world.grid().size());
    let mut reused = Canvas::default();
    for _ in 0..200 {
        let ghost = world.preview(&dice.order(size)).unwrap();
        let view = MapView {
            ghost: Some(&ghost),
            ..MapView::whole(&world, &styles, dice.below(size.levels()))
        };
        let mut fresh = Canvas::default();
        view.compose(&mut fresh);
        reused.fill(size.rect(), |_| Glyph::new('?', BACKDROP));
        view.compose(&mut reused);
        assert!(reused.cells() == fresh.cells());
        world.apply(&dice.order(size)).unwrap();
    }
}

#[test]
fn a_label_sits_inside_its_room_even_a_ring() {
    let world = worlds::built(
        128,
        r#"{"tool":"paint","kind":"yard","from":[50,50],"to":[80,80]}
           {"tool":"erase","from":[53,53],"to":[77,77]}"#,
    );
    let [label] = room_labels(&world, 0, world.grid().size().rect(), 9)[..] else {
        panic!("one label")
    };
    let middle =
        Cell::new(label.place.x + label.place.width / 2, label.place.y + label.place.height / 2, 0);
    assert_eq!(world.rooms().at(world.grid(), middle), Some(label.room));
}

#[test]
fn wild_land_has_its_characters_and_the_font_can_draw_every_one() {
    let (mut world, mut seen) = (worlds::prison_on_wild_land(), std::collections::BTreeSet::new());
    let (styles, atlas) =
        (Styles::new(world.state().catalog.clone()), stockade_view::ascii::Atlas::default());
    for _ in 0..200 {
        world.step(50);
        let mut canvas = Canvas::default();
        MapView::whole(&world, &styles, 0).compose(&mut canvas);
        seen.extend(canvas.cells().iter().map(|glyph| glyph.symbol));
    }
    assert_eq!(
        String::from_iter("≋≈~·Ф↟¥Ψ*∙☻∝∞ж•v◢▟Θ╥G".chars().filter(|symbol| !seen.contains(symbol))),
        ""
    );
    seen.extend(stockade_view::wildlife_looks().iter().filter_map(|look| look.glyph));
    assert_eq!(
        String::from_iter(seen.into_iter().filter(|&symbol| symbol != ' ' && !atlas.has(symbol))),
        ""
    );
}
