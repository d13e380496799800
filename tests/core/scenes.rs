//! Scenes, with no terminal or engine.

use std::collections::BTreeSet;
use stockade_core::{Order, Rgb, Tool, World, is_glyph};
use stockade_tests::worlds;
use stockade_view::ascii::{Atlas, Canvas, Glyph, WorldScreen};
use stockade_view::scene::{Bars, Kind, Layer, Moment, Object, Scene, Sprite, Title, Zone};

const GREY: Rgb = Rgb(200, 200, 200);

fn drawn(layer: &mut impl Layer, size: [i32; 2], seconds: f64, degrees: f32) -> Canvas {
    let mut canvas = Canvas::default();
    canvas.clear(size);
    layer.draw(&mut canvas, Moment { seconds, angle: degrees.to_radians() });
    canvas
}

fn painted(canvas: &Canvas) -> Vec<Glyph> {
    canvas.cells().iter().copied().filter(|glyph| glyph.masked).collect()
}

fn is_katakana(symbol: char) -> bool {
    ('\u{ff66}'..='\u{ff9d}').contains(&symbol)
}

#[test]
fn painted_cells_glyphs_and_brightness_follow_the_angle() {
    let mut card = Object::default();
    let kind = card.kind(Kind::faced(['F', 'S', 'B'], GREY));
    card.rectangle([-10.0, 0.0, 0.0], [10.0, 10.0, 0.0], kind);
    let mut card = card.placed(Zone::WHOLE);
    let [front, slanted, side, back] =
        [0.0, 60.0, 90.0, 180.0].map(|degrees| painted(&drawn(&mut card, [42, 24], 0.0, degrees)));
    assert_eq!([&front, &side, &back].map(|cells| cells[0].symbol), ['F', 'S', 'B']);
    assert!(
        front.len() == back.len()
            && slanted.len().abs_diff(front.len() / 2) < 30
            && side.len() < 40
    );
    let brightest = |cells: &[Glyph]| cells.iter().map(|glyph| glyph.color.0).max().unwrap();
    assert!(brightest(&front) == 200 && brightest(&back) == 200);
    assert!(brightest(&side) < brightest(&slanted) && brightest(&slanted) < 200);
}

#[test]
fn the_nearer_point_wins_but_a_shimmering_one_always_shows_and_all_stay_in_their_zone() {
    let mut object = Object::default();
    for (symbol, z) in [('N', 2.0), ('f', -2.0)] {
        let kind = object.kind(Kind::faced([symbol; 3], GREY));
        object.rectangle([-5.0, 0.0, z], [5.0, 8.0, z], kind);
    }
    let star = object.kind(Kind::shimmering('*', Rgb(200, 100, 0)));
    object.point([0.0, 4.0, 0.0], star);
    let mut object = object.placed(Zone { across: [0.5, 1.0], down: [0.0, 0.5] });
    for (degrees, expected) in [(0.0, "*N"), (180.0, "*f")] {
        let symbols = BTreeSet::from_iter(
            painted(&drawn(&mut object, [60, 22], 0.0, degrees)).iter().map(|glyph| glyph.symbol),
        );
        assert_eq!(String::from_iter(symbols), expected);
    }
    let mut shimmers = BTreeSet::new();
    for step in 0..36u8 {
        let canvas = drawn(&mut object, [60, 22], step.into(), 10.0 * f32::from(step));
        shimmers.insert(painted(&canvas).iter().find(|glyph| glyph.symbol == '*').unwrap().color.2);
        let mut cells = canvas.cells().iter().enumerate().filter(|cell| cell.1.masked);
        assert!(cells.all(|(at, _)| at % 60 >= 30 && (1..11).contains(&(at / 60))));
    }
    assert!(shimmers.len() > 1);
}

#[test]
fn a_title_reads_in_the_small_font_from_either_side() {
    let mut object = "lï".parse::<Title>().unwrap().object().placed(Zone::WHOLE);
    let lines = |object: &mut _, degrees| {
        Vec::from_iter(
            drawn(object, [7, 5], 0.0, degrees)
                .to_string()
                .lines()
                .skip(1)
                .take(3)
                .map(String::from),
        )
    };
    assert_eq!(lines(&mut object, 0.0), ["█   ▀█▀", "█    █ ", "▀▀▀ ▀▀▀"]);
    assert_eq!(lines(&mut object, 180.0), ["█   ▀█▀", "█    █ ", "▀▀▀ ▀▀▀"]);
    assert_ne!(lines(&mut object, 70.0), lines(&mut object, 0.0));
    assert!("x".repeat(49).parse::<Title>().is_err());
}

#[test]
fn a_sprite_steps_and_wraps_across_and_down() {
    let across =
        Sprite { art: &["a b"], color: GREY, start: [0.0; 2], speed: [1.0, 0.0], spacing: None };
    let text = |mut sprite: Sprite, seconds| drawn(&mut sprite, [5, 3], seconds, 0.0).to_string();
    assert_eq!(text(across, 3.0), "     \nb  a \n     \n");
    assert_eq!(text(Sprite { speed: [-1.0, 0.0], ..across }, 1.0), "     \n b  a\n     \n");
    assert_eq!(text(Sprite { speed: [0.0, 1.0], ..across }, 2.0), "a b  \n     \n     \n");
}

/// Keeps the canvas as the layers before it left it.
struct Witness(std::rc::Rc<std::cell::RefCell<Canvas>>);

impl Layer for Witness {
    fn draw(&mut self, canvas: &mut Canvas, _: Moment) {
        self.0.replace(canvas.clone());
    }
}

#[test]
fn rain_never_covers_a_masked_cell_at_any_size_and_every_glyph_is_narrow_and_in_the_font() {
    let before = std::rc::Rc::default();
    let bars =
        Bars { title: ["日本 🙂 \u{1b}[2J".into(), "♥".into()], status: Default::default() };
    let mut scene =
        Scene::built_in(&Title::default()).with(bars).with(Witness(std::rc::Rc::clone(&before)));
    let (mut canvas, mut symbols, mut drops) = (Canvas::default(), BTreeSet::new(), 0);
    let small = (0..12).flat_map(|columns| (0..12).map(move |rows| [columns, rows]));
    for (frame, size) in (0..).zip(
        small
            .chain((80..=200).map(|columns| [columns, columns * 3 / 10]))
            .chain([[1, 300], [999, 2]]),
    ) {
        scene.compose(&mut canvas, size, f64::from(frame) * 0.37);
        assert_eq!(canvas.cells().len() as i32, size[0] * size[1]);
        for (before, after) in before.borrow().cells().iter().zip(canvas.cells()) {
            assert!(
                before == after || (!before.masked && !after.masked && is_katakana(after.symbol))
            );
            drops += usize::from(before != after);
            symbols.insert(after.symbol);
        }
    }
    assert!(drops > 10_000 && "ATGC*▓▒╬o".chars().all(|symbol| symbols.contains(&symbol)));
    let (world, atlas) = (&mut worlds::prison_on_wild_land(), Atlas::for_text());
    let mut screen = WorldScreen::new(world);
    for _ in 0..100 {
        world.step(72);
        screen.compose(world, &mut canvas, [130, 130]);
        symbols.extend(canvas.cells().iter().map(|glyph| glyph.symbol));
    }
    assert!(symbols.contains(&'♡') && !is_glyph('♥') && !is_glyph('日'));
    symbols.retain(|&symbol| !is_glyph(symbol) || !atlas.has(symbol));
    assert_eq!(String::from_iter(symbols), "");
}

#[test]
fn the_turntable_shows_what_is_built_and_a_screen_keeps_its_focus_on_the_map() {
    let mut world = worlds::flat(300, 200, 2);
    world.apply(&Order::drag(Tool::Wall, 0, [250, 20], [270, 30])).unwrap();
    let mut table = Object::of_world(&world).placed(Zone::WHOLE);
    let [front, side] = [0.0, 90.0].map(|degrees| {
        let canvas = drawn(&mut table, [120, 60], 0.0, degrees);
        canvas.rows().map(|row| row.iter().filter(|glyph| glyph.masked).count()).max().unwrap()
            as f32
    });
    assert!((front / side - 25.0 / 15.0).abs() < 0.1, "the wall and a margin: {front} by {side}");

    let look = |world: &World, size| {
        let (mut screen, mut canvas) = (WorldScreen::new(world), Canvas::default());
        (screen.focus.x, screen.focus.y, screen.focus.level) = (9999, -9999, -3);
        screen.compose(world, &mut canvas, size);
        canvas
    };
    assert_eq!(
        look(&world, [80, 24]).to_string().lines().nth(21).unwrap().chars().nth(30),
        Some('╔')
    );
    assert_eq!(look(&world, [1, 1]).cells().len(), 1);
    let by_day = look(&world, [80, 24]).cells()[100];
    world.apply(&Order::new(Tool::Light).with_kind("night")).unwrap();
    assert!(look(&world, [80, 24]).cells()[100].color.1 < by_day.color.1);
}
