//! What the player's hands meet: a thing under the cursor, its reaction, its card, and the fishing game.

use crate::{convert, enums::Enum, mesh::mesh_of, order::StockadeOrder};
use godot::classes::ArrayMesh;
use godot::prelude::*;
use std::time::Duration;
use stockade_core::{
    Angling, Card, Clock, Layer, PLANT_COLORS, Plan, Rarity, TREE_SHAPES, Thing, World,
};
use stockade_view::{Picked, ascii::PLANT_SYMBOLS, fish_art, mesh::tree_quads};

/// Something that can be inspected or touched. It comes from [method StockadeView.get_thing_at].
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeThing {
    /// What it is.
    #[var(no_set)]
    kind: Enum<Thing>,
    /// A creature's number, for [method StockadeWorld.get_card]. For `KIND_PERSON` it also serves
    /// [method StockadeWorld.get_person].
    #[var(no_set)]
    number: i64,
    /// If it is one of a game's walkers, that walker's number. Else 0.
    #[var(no_set)]
    walker: i64,
    /// Whether it is a creature, and so has a card.
    #[var(no_set)]
    is_creature: bool,
    /// What it is, as players read it.
    #[var(no_set)]
    label: GString,
    /// Its tile.
    #[var(no_set)]
    cell: Vector3i,
    /// Where its foot was when it was picked, in metres.
    #[var(no_set)]
    position: Vector3,
    pub picked: Picked,
}

#[godot_api]
impl StockadeThing {
    /// The order that touches it.
    #[func]
    fn make_touch(&self) -> Gd<StockadeOrder> {
        StockadeOrder::touching(self.picked)
    }
}

impl StockadeThing {
    pub fn of(world: &World, picked: Picked) -> Gd<StockadeThing> {
        Gd::from_object(StockadeThing {
            kind: Enum::of(picked.thing),
            number: picked.number as i64,
            walker: picked.walker(world).map_or(0, |id| id.get().into()),
            is_creature: picked.thing.is_creature(),
            label: picked.label(world).as_str().into(),
            cell: convert::vector(picked.cell),
            position: Vector3::from_array(picked.place),
            picked,
        })
    }
}

/// How something answers a touch. It comes from [method StockadePlan.get_reaction].
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeReaction {
    /// What is touched.
    #[var(no_set)]
    kind: Enum<Thing>,
    /// Its tile.
    #[var(no_set)]
    cell: Vector3i,
    /// What it says. It may be blank.
    #[var(no_set)]
    words: GString,
    /// Whether the touch takes a plant out of the world.
    #[var(no_set)]
    is_last: bool,
    /// The colour of a plant's leaves or petals. Else white.
    #[var(no_set)]
    color: Color,
    /// A plant's character in ASCII. Else blank.
    #[var(no_set)]
    glyph: GString,
    /// A felled tree as it stood, in metres from its tile's corner. Else null.
    #[var(no_set)]
    mesh: Option<Gd<ArrayMesh>>,
}

impl StockadeReaction {
    pub fn of(plan: &Plan) -> Option<Gd<StockadeReaction>> {
        let reaction = plan.reaction()?;
        let (cell, is_last) = (reaction.cell, reaction.touches_left == Some(0));
        let plant = reaction
            .touches_left
            .and(plan.block(cell.chunk())?.before.get(Layer::Plant, cell.local()));
        let felled = plant.filter(|&kind| is_last && kind < TREE_SHAPES);
        Some(Gd::from_object(StockadeReaction {
            kind: Enum::of(reaction.thing),
            cell: convert::vector(cell),
            words: reaction.words.into(),
            is_last,
            color: plant
                .map_or(Color::WHITE, |kind| convert::color(PLANT_COLORS[usize::from(kind)])),
            glyph: GString::from(
                plant.map_or(&[][..], |kind| &PLANT_SYMBOLS[usize::from(kind)..][..1]),
            ),
            mesh: felled.and_then(|shape| mesh_of(&tree_quads(shape, cell), None)),
        }))
    }
}

/// What there is to know of one creature. The same creature always has the same card.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeCard {
    /// Its name.
    #[var(no_set)]
    name: GString,
    /// How seldom its like is met.
    #[var(no_set)]
    rarity: Enum<Rarity>,
    /// Species, Rarity, Weight and Temperament as players read them; for a fish also Length, Sex and Diet.
    #[var(no_set)]
    facts: Dictionary<GString, GString>,
    /// Its field notes.
    #[var(no_set)]
    notes: GString,
    /// A picture of a fish, for a font of one width. Blank for anything else.
    #[var(no_set)]
    art: GString,
    /// When a fish in the journal was caught. Else blank.
    #[var(no_set)]
    caught: GString,
}

impl StockadeCard {
    pub fn of(card: Card, caught: Option<Clock>) -> Gd<StockadeCard> {
        let mut facts = Dictionary::new();
        for (heading, fact) in card.facts() {
            facts.set(&GString::from(heading), &GString::from(&fact));
        }
        Gd::from_object(StockadeCard {
            name: (&card.name).into(),
            rarity: Enum::of(card.rarity),
            facts,
            notes: (&card.notes).into(),
            art: (&card.fish.map(|fish| fish_art(fish, card.rarity)).unwrap_or_default()).into(),
            caught: (&caught.map(|clock| clock.to_string()).unwrap_or_default()).into(),
        })
    }
}

/// One fight with a hooked fish. It comes from [method StockadeWorld.start_angling].
///
/// Heights run from 0 at the bottom of the water to 1 at its top. When it is over, tell the world with
/// [method StockadeWorld.reel].
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeAngling {
    pub angling: Angling,
}

#[godot_api]
impl StockadeAngling {
    /// Plays on for `delta` seconds, with the button held or not. The frame rate changes nothing.
    #[func]
    fn advance(&mut self, delta: f64, is_held: bool) {
        self.angling.advance(Duration::try_from_secs_f64(delta).unwrap_or_default(), is_held);
    }

    /// The fish's rarity, which sets how hard it is.
    #[func]
    fn get_rarity(&self) -> Enum<Rarity> {
        Enum::of(self.angling.rarity())
    }

    /// The fish's height.
    #[func]
    fn get_fish(&self) -> f32 {
        self.angling.fish()
    }

    /// The bottom and the top of the green zone.
    #[func]
    fn get_zone(&self) -> Vector2 {
        Vector2::from_array(self.angling.zone())
    }

    /// Whether progress is filling.
    #[func]
    fn is_in_zone(&self) -> bool {
        self.angling.is_in_zone()
    }

    /// From 0, an escape, to 1, a catch.
    #[func]
    fn get_progress(&self) -> f32 {
        self.angling.progress()
    }

    /// Whether the fish has been caught or has escaped.
    #[func]
    fn is_over(&self) -> bool {
        self.angling.is_caught().is_some()
    }

    /// Whether it has been caught.
    #[func]
    fn is_caught(&self) -> bool {
        self.angling.is_caught() == Some(true)
    }
}
