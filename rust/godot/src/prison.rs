//! Read-only answers about the prison: a person, an alert, a day's report, and how things stand.

use crate::{convert, enums::Enum};
use godot::prelude::*;
use stockade_core::{Activity, Alert, Catalog, Concern, Mind, Person, Report, Urgency, World};

/// Someone of any of the catalog's kinds, as they were when asked for.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadePerson {
    /// The number for [method StockadeWorld.get_person].
    #[var(no_set)]
    id: i64,
    /// Their name.
    #[var(no_set)]
    name: GString,
    /// What they are to the built-in rules: `KIND_PLAIN` if the catalog says all.
    #[var(no_set)]
    kind: Enum<Mind>,
    /// The name of their kind in the catalog.
    #[var(no_set)]
    kind_name: GString,
    /// That, as players read it.
    #[var(no_set)]
    label: GString,
    /// What they are doing, or on their way to do: `ACTIVITY_OTHER` for a game's own.
    #[var(no_set)]
    activity: Enum<Activity>,
    /// The name of that activity in the catalog.
    #[var(no_set)]
    activity_name: GString,
    /// Whether they have reached the place for that.
    #[var(no_set)]
    is_settled: bool,
    /// Whether they are waiting in its room for a place.
    #[var(no_set)]
    is_queueing: bool,
    /// The name of the item that they are carrying there. Blank if there is none.
    #[var(no_set)]
    carried: GString,
    /// What they are doing, in words for the player.
    #[var(no_set)]
    doing: GString,
    /// Why they are not where they should be. Blank if they are.
    #[var(no_set)]
    trouble: GString,
    /// Whether they have no way to where they should be.
    #[var(no_set)]
    is_stranded: bool,
    /// Whether they need the infirmary.
    #[var(no_set)]
    is_ill: bool,
    /// The needs that their kind has by name, each from 0 to 100, which is met.
    #[var(no_set)]
    needs: Dictionary<GString, i64>,
    /// What players read for each of those, in the same order.
    #[var(no_set)]
    need_labels: PackedStringArray,
    /// Hundredths of a tile in a tick.
    #[var(no_set)]
    speed: u32,
    /// What [method StockadeWorld.set_person_data] last gave them. This is a copy.
    #[var(no_set)]
    data: VarDictionary,
    /// Whether they have been sent somewhere or given a task, and are not done with it.
    #[var(no_set)]
    has_task: bool,
    /// The id of the furniture that they use or are heading for, or 0.
    #[var(no_set)]
    object: u32,
    /// Hours until an inmate's release.
    #[var(no_set)]
    hours_left: u32,
    /// Whether they have a bed of their own.
    #[var(no_set)]
    has_bed: bool,
    /// That bed.
    #[var(no_set)]
    bed: Vector3i,
    /// The cell that they last reached.
    #[var(no_set)]
    cell: Vector3i,
    /// Where their feet are in metres, between ticks too.
    #[var(no_set)]
    position: Vector3,
    /// The cells that they have yet to walk, from their own on.
    #[var(no_set)]
    route: PackedVector3Array,
}

impl StockadePerson {
    pub fn of(world: &World, person: &Person, tick_fraction: f32) -> Gd<StockadePerson> {
        let (catalog, inmate, bed) = (world.catalog(), world.prison().inmate(person), person.bed());
        let mut needs = Dictionary::new();
        for (need, points) in person.needs() {
            needs.set(&GString::from(need), i64::from(points));
        }
        Gd::from_object(StockadePerson {
            id: person.id().0 as i64,
            name: person.name(&world.state().seed).as_str().into(),
            kind: Enum::of(person.mind),
            kind_name: catalog.agents.name(person.kind).into(),
            label: person.traits().label.as_str().into(),
            activity_name: catalog.activities.name(person.activity_id()).into(),
            activity: Enum::of(person.activity),
            is_settled: person.is_settled(),
            is_queueing: person.is_queueing(),
            carried: person.carried().map_or("", |item| catalog.items.name(item)).into(),
            doing: person.doing().into(),
            trouble: person
                .trouble
                .map_or(String::new(), |trouble| trouble.sentence(catalog))
                .as_str()
                .into(),
            is_stranded: person.is_stranded(),
            is_ill: inmate.is_some_and(|inmate| inmate.is_ill()),
            needs,
            need_labels: convert::strings(
                person.traits().needs.ids().map(|need| &catalog.needs[need].label),
            ),
            speed: person.speed(),
            data: crate::data::to_godot(&person.data()),
            has_task: person.is_assigned(),
            object: world.object_of(person).map_or(0, |id| id.0),
            hours_left: inmate.map_or(0, |inmate| inmate.hours_left().into()),
            has_bed: bed.is_some(),
            bed: bed.map(convert::vector).unwrap_or_default(),
            cell: convert::vector(person.body.cell()),
            position: Vector3::from_array(stockade_view::stance(catalog, person, tick_fraction)),
            route: convert::points(person.body.route()),
        })
    }
}

/// Something for the player to put right.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeAlert {
    /// What it is about.
    #[var(no_set)]
    concern: Enum<Concern>,
    /// How soon it must be seen to.
    #[var(no_set)]
    urgency: Enum<Urgency>,
    /// What is wrong and why, in words for the player.
    #[var(no_set)]
    text: GString,
    /// Whether there is somewhere to look.
    #[var(no_set)]
    has_cell: bool,
    /// Where. For `CONCERN_WAY_OUT`, the last gap that the walk passes through.
    #[var(no_set)]
    cell: Vector3i,
    /// For `CONCERN_WAY_OUT`, the cell to give to [method StockadeWorld.find_way_out].
    #[var(no_set)]
    start: Vector3i,
    /// Whom to look at, or 0.
    #[var(no_set)]
    person: i64,
}

impl StockadeAlert {
    pub fn of(alert: &Alert) -> Gd<StockadeAlert> {
        Gd::from_object(StockadeAlert {
            concern: Enum::of(alert.concern),
            urgency: Enum::of(alert.concern.urgency()),
            text: alert.text.as_str().into(),
            has_cell: alert.cell.is_some(),
            cell: alert.cell.map(convert::vector).unwrap_or_default(),
            start: alert.start.map(convert::vector).unwrap_or_default(),
            person: alert.person.map_or(0, |id| id.0 as i64),
        })
    }
}

/// How one day went. It is written at midnight.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeReport {
    /// Counted from 1.
    #[var(no_set)]
    day: i64,
    /// From A to F. Blank if the prison was empty.
    #[var(no_set)]
    grade: GString,
    /// What is marked: meals, beds, needs and security.
    #[var(no_set)]
    subjects: PackedStringArray,
    /// The mark for each, from 0 to 100.
    #[var(no_set)]
    marks: PackedInt64Array,
    /// What each rests on, in words for the player.
    #[var(no_set)]
    remarks: PackedStringArray,
    /// The day's other counts, in a line.
    #[var(no_set)]
    events: GString,
}

impl StockadeReport {
    pub fn of(report: &Report, catalog: &Catalog) -> Gd<StockadeReport> {
        let marks = report.marks(catalog);
        Gd::from_object(StockadeReport {
            day: report.day as i64,
            grade: String::from_iter(report.grade()).as_str().into(),
            subjects: convert::strings(marks.iter().map(|mark| mark.subject)),
            marks: marks.iter().map(|mark| i64::from(mark.points)).collect(),
            remarks: convert::strings(marks.iter().map(|mark| &mark.remark)),
            events: report.events().as_str().into(),
        })
    }
}

/// How a world stood when asked.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeCensus {
    /// In all villages.
    #[var(no_set)]
    villagers: u32,
    /// Their buildings.
    #[var(no_set)]
    houses: u32,
    /// On the whole map.
    #[var(no_set)]
    trees: u32,
    /// Those on the map, arriving and leaving too.
    #[var(no_set)]
    inmates: u32,
    /// Those who have not been laid off.
    #[var(no_set)]
    guards: u32,
    /// Cooks who have not been laid off.
    #[var(no_set)]
    cooks: u32,
    /// The same.
    #[var(no_set)]
    builders: u32,
    /// People with no way to where they should be.
    #[var(no_set)]
    stranded: u32,
    /// Since the world began.
    #[var(no_set)]
    escaped: i64,
    /// Since the world began.
    #[var(no_set)]
    meals_served: i64,
    /// Beds in working rooms that anyone could get to.
    #[var(no_set)]
    beds: u32,
    /// Meals that are ready to serve.
    #[var(no_set)]
    meals: u32,
    /// Meals that are delivered and not yet cooked.
    #[var(no_set)]
    ingredients: u32,
}

impl StockadeCensus {
    pub fn of(world: &World) -> Gd<StockadeCensus> {
        let (census, larder) = (world.census(), world.larder());
        Gd::from_object(StockadeCensus {
            villagers: census.villagers,
            houses: census.houses,
            trees: census.trees,
            inmates: census.inmates as u32,
            guards: census.guards as u32,
            builders: census.builders as u32,
            cooks: census.cooks as u32,
            stranded: census.stranded as u32,
            escaped: census.escaped as i64,
            meals_served: census.meals_served as i64,
            beds: world.beds(),
            meals: larder.meals,
            ingredients: larder.ingredients,
        })
    }
}
