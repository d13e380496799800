//! The built-in scene: a castle under a title, a diamond badge, a double helix and a convoy.

use super::{Kind, Object, Scene, Sprite, Title, Zone};
use std::f32::consts::{PI, TAU};
use stockade_core::Rgb;

const OLIVE: Rgb = Rgb(0xb9, 0xc4, 0x6a);
const STAR: Kind = Kind::shimmering('*', Rgb(0xff, 0xe9, 0x8a));

impl Scene {
    /// It has no bars, but leaves room for them.
    pub fn built_in(title: &Title) -> Scene {
        let convoy = |art, row, speed| Sprite {
            art,
            color: OLIVE,
            start: [0.0, row],
            speed: [speed, 0.0],
            spacing: Some(26),
        };
        Scene::default()
            .with_titled(castle(), title, Zone { across: [0.0, 0.54], down: [0.0, 0.6] })
            .with(diamond().placed(Zone { across: [0.0, 0.54], down: [0.64, 0.97] }))
            .with(helix().placed(Zone { across: [0.72, 1.0], down: [0.0, 1.0] }))
            .with(Sprite {
                art: &[" .-. ", "(___)", " \\o/ "],
                color: Rgb(0xe6, 0xe9, 0xf0),
                start: [0.62, 0.1],
                speed: [0.0, 1.5],
                spacing: None,
            })
            .with(convoy(&[" ▄██▄═══", "(ooooo) "], 0.65, 6.0))
            .with(convoy(&["═══▄██▄ ", " (ooooo)"], 1.0, -6.0))
    }
}

fn castle() -> Object {
    let mut castle = Object::default();
    let wall = castle.kind(Kind::faced(['▓', '▒', '#'], Rgb(0x9a, 0xa6, 0xbd)));
    let tower = castle.kind(Kind::faced(['█', '▓', '▒'], Rgb(0xc9, 0xd1, 0xe0)));
    let roof = castle.kind(Kind::faced(['█', '▓', '▒'], Rgb(0x5b, 0x8f, 0xe0)));
    let gate = castle.kind(Kind::faced(['╬', '║', '+'], Rgb(0xc0, 0x84, 0x4a)));
    let pole = castle.kind(Kind::faced(['│'; 3], Rgb(0xe6, 0xe9, 0xf0)));
    let flag = castle.kind(Kind::shimmering('█', Rgb(0xf2, 0x4c, 0x4c)));
    let window = castle.kind(Kind::shimmering('█', Rgb(0xff, 0xd2, 0x4a)));

    let corners = [[-14.0, 5.0], [14.0, 5.0], [14.0, -5.0], [-14.0, -5.0]];
    for (side, [x, z]) in corners.into_iter().enumerate() {
        let [next_x, next_z] = corners[(side + 1) % 4];
        castle.rectangle([x, 0.0, z], [next_x, 5.0, next_z], wall);
    }
    for (x, z) in (-10..=10).step_by(4).flat_map(|x| [(x as f32, 5.0), (x as f32, -5.0)]) {
        castle.rectangle([x - 0.5, 6.0, z], [x + 0.5, 7.0, z], wall);
    }
    castle.rectangle([-2.0, 0.0, 5.6], [2.0, 3.0, 5.6], gate);
    let turrets = corners.map(|[x, z]| (x, z, 2.0, 9.0));
    for (x, z, half, eaves) in turrets.into_iter().chain([(0.0, 0.0, 4.0, 11.0)]) {
        let ring = [[-1.0, 1.0], [1.0, 1.0], [1.0, -1.0], [-1.0, -1.0], [-1.0, 1.0]];
        let at = |[east, south]: [f32; 2], reach: f32, y| [x + east * reach, y, z + south * reach];
        let tip = [x, eaves + 4.0, z];
        for side in ring.windows(2) {
            castle.rectangle(at(side[0], half, 0.0), at(side[1], half, eaves), tower);
            let [first, second] =
                [side[0], side[1]].map(|corner| at(corner, half + 1.0, eaves + 1.0));
            castle.triangle([first, second, tip], roof);
        }
        castle.line([x, eaves + 5.0, z], [x, eaves + 7.0, z], pole);
        castle.triangle(
            [[x + 1.0, eaves + 7.0, z], [x + 1.0, eaves + 6.0, z], [x + 3.0, eaves + 7.0, z]],
            flag,
        );
        castle.point([x, eaves - 2.0, z], window);
    }
    castle
}

fn diamond() -> Object {
    let mut diamond = Object::default();
    let facets = [
        Rgb(0x7f, 0xe8, 0xff),
        Rgb(0x3a, 0x9c, 0xe0),
        Rgb(0xd8, 0xfa, 0xff),
        Rgb(0x58, 0xc4, 0xf0),
    ]
    .map(|color| diamond.kind(Kind::faced(['█', '▓', '▒'], color)));
    let rim = |corner: usize, radius: f32, y| {
        let (sin, cos) = (TAU * (corner as f32 + 0.5) / 8.0).sin_cos();
        [radius * sin, y, radius * cos]
    };
    for corner in 0..8 {
        let ([first, second], facet) =
            ([corner, corner + 1].map(|corner| rim(corner, 10.0, 9.0)), |turn| {
                facets[(corner + turn) % 4]
            });
        diamond.triangle([first, second, [0.0; 3]], facet(0));
        diamond.triangle([first, second, rim(corner, 6.0, 13.0)], facet(2));
        diamond.triangle([rim(corner, 6.0, 13.0), rim(corner + 1, 6.0, 13.0), second], facet(3));
    }
    let star = diamond.kind(STAR);
    (0..8).for_each(|corner| diamond.point(rim(corner, 17.0, [12.0, 3.0, 8.0][corner % 3]), star));
    diamond
}

fn helix() -> Object {
    const RADIUS: f32 = 9.0;
    const BASES: [(char, Rgb); 4] = [
        ('A', Rgb(0xff, 0x6b, 0x6b)),
        ('T', Rgb(0xff, 0xd9, 0x5a)),
        ('G', Rgb(0x8a, 0xf0, 0xa0)),
        ('C', Rgb(0x7f, 0xc0, 0xff)),
    ];
    let mut helix = Object::default();
    let strands = [Rgb(0xff, 0x7a, 0xd0), Rgb(0x9a, 0x8c, 0xff)]
        .map(|color| helix.kind(Kind::faced(['█', '▓', '▒'], color)));
    let bases = BASES.map(|(letter, color)| helix.kind(Kind::faced([letter; 3], color)));
    let at = |strand: usize, y: f32, radius: f32| {
        let (sin, cos) = (TAU * y / 36.0 + PI * strand as f32).sin_cos();
        [radius * sin, y, radius * cos]
    };
    for (strand, kind) in strands.into_iter().enumerate() {
        for y in (0..=172).map(|quarter| quarter as f32 / 4.0) {
            helix.line(at(strand, y, RADIUS - 0.7), at(strand, y, RADIUS + 0.7), kind);
        }
        // A pairs with T, and G with C.
        for (rung, base) in [0, 2, 1, 3, 3, 0, 2, 1, 1, 2, 0].into_iter().enumerate() {
            let y = 4.0 * rung as f32 + 1.0;
            helix.line(at(strand, y, 0.6), at(strand, y, RADIUS - 1.5), bases[base ^ strand]);
        }
    }
    helix
}
