//! Lists of people and rooms that sort and search. The order is brought up to date a slice at a
//! time, and a row's words are made only when it is shown, so a frame costs little however long the list.

use stockade_core::{Cell, Mind, Person, PersonId, Room, World};
use strum::{IntoStaticStr, VariantArray};

/// So many are read in one call of [`List::refresh`], unless the player is waiting for the answer.
const SLICE: usize = 400;
/// While the world runs, rows change places no more often than this.
const STEADY_TICKS: u64 = 25;

/// What a list is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Listed {
    /// Those serving a sentence.
    Inmates,
    /// Those of a kind that is hired.
    Staff,
    /// Every room, whether or not it works.
    Rooms,
    /// All but villagers and walkers.
    People,
}

impl Listed {
    /// Every one, in the order of their discriminants.
    pub const ALL: &[Listed] = Listed::VARIANTS;

    fn columns(self) -> &'static [Column] {
        use Column::*;
        match self {
            Listed::Inmates => &[Name, Doing, Need, Release, Trouble],
            Listed::Staff => &[Name, Job, Doing, Trouble],
            Listed::People => &[Name, Kind, Doing, Need, Trouble],
            Listed::Rooms => &[Room, Level, Tiles, State],
        }
    }

    fn holds(self, person: &Person) -> bool {
        match self {
            Listed::Inmates => person.mind == Mind::Inmate,
            Listed::Staff => person.traits().hired,
            Listed::People => person.mind.uses_rooms(),
            Listed::Rooms => false,
        }
    }
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Column {
    Name,
    Job,
    Kind,
    Doing,
    #[strum(serialize = "Lowest need")]
    Need,
    #[strum(serialize = "Out in")]
    Release,
    Trouble,
    Room,
    Level,
    Tiles,
    State,
}

/// What a row is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    /// They may have left since.
    Person(PersonId),
    /// As it was when the list was last put in order.
    Room(Room),
}

/// A number, or the start of some words without their case. What is blank comes last.
type Key = [u8; 24];

/// One list, with the player's choice of order and search.
pub struct List {
    listed: Listed,
    column: usize,
    is_descending: bool,
    words: Vec<String>,
    entries: Vec<Entry>,
    /// The moment that `entries` are of. There is none once the player has asked for another order.
    moment: Option<(u64, u64)>,
    sweep: Option<Sweep>,
}

/// The next order, as far as it has got.
struct Sweep {
    moment: (u64, u64),
    rooms: Vec<Room>,
    next: usize,
    found: Vec<(Key, Entry)>,
}

impl List {
    /// Sorted by its first column. It is empty until it is refreshed.
    pub fn new(listed: Listed) -> List {
        let (words, entries) = (Vec::new(), Vec::new());
        List { listed, column: 0, is_descending: false, words, entries, moment: None, sweep: None }
    }

    /// The headings, for the player.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = &'static str> + use<> {
        self.listed.columns().iter().map(|&column| column.into())
    }

    /// A column that there is not counts as the last.
    pub fn sort_by(&mut self, column: usize, is_descending: bool) {
        (self.column, self.is_descending) = (column.min(self.columns().len() - 1), is_descending);
        (self.moment, self.sweep) = (None, None);
    }

    /// Keeps the rows that hold each word of a text, in any column and any case.
    pub fn search(&mut self, text: &str) {
        self.words = text.split_whitespace().map(str::to_lowercase).collect();
        (self.moment, self.sweep) = (None, None);
    }

    /// The rows, in order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Does a slice of work, or all of it after a new order or search. True if the rows have changed.
    pub fn refresh(&mut self, world: &World) -> bool {
        let now = (world.tick() / STEADY_TICKS, world.orders_applied());
        if self.sweep.is_none() && self.moment == Some(now) {
            return false;
        }
        let mut sweep = self.sweep.take().unwrap_or_else(|| {
            let rooms =
                if self.listed == Listed::Rooms { world.rooms().list() } else { Vec::new() };
            Sweep { moment: now, rooms, next: 0, found: Vec::new() }
        });
        let all =
            if self.listed == Listed::Rooms { sweep.rooms.len() } else { world.person_rows() };
        let slice = SLICE / if self.words.is_empty() { 1 } else { 4 };
        let end = if self.moment.is_some() { all.min(sweep.next + slice) } else { all };
        for at in sweep.next..end {
            let person = || world.person_in(at).filter(|person| self.listed.holds(person));
            let room = sweep.rooms.get(at).map(|&room| Entry::Room(room));
            let entry = room.or_else(|| Some(Entry::Person(person()?.id())));
            let entry = entry.filter(|&entry| self.is_wanted(world, entry));
            sweep.found.extend(entry.map(|entry| (self.key(world, entry), entry)));
        }
        sweep.next = end;
        if end < all {
            self.sweep = Some(sweep);
            return false;
        }
        match self.is_descending {
            true => sweep.found.sort_by_key(|found| std::cmp::Reverse(found.0)),
            false => sweep.found.sort_by_key(|found| found.0),
        }
        let entries = Vec::from_iter(sweep.found.into_iter().map(|found| found.1));
        self.moment = Some(sweep.moment);
        std::mem::replace(&mut self.entries, entries) != self.entries
    }

    /// A row's words as they are now, one for each column. They are blank for someone who has left.
    pub fn row(&self, world: &World, entry: Entry) -> Vec<String> {
        self.listed.columns().iter().map(|&column| text(world, entry, column)).collect()
    }

    fn is_wanted(&self, world: &World, entry: Entry) -> bool {
        self.words.is_empty() || {
            let row = self.row(world, entry).join("\n").to_lowercase();
            self.words.iter().all(|word| row.contains(word))
        }
    }

    fn key(&self, world: &World, entry: Entry) -> Key {
        let (column, mut key) = (self.listed.columns()[self.column], [0; 24]);
        match number(world, entry, column) {
            Some(number) => key[..4].copy_from_slice(&number.to_be_bytes()),
            None => match text(world, entry, column).to_lowercase() {
                blank if blank.is_empty() => key[0] = u8::MAX,
                text => key.iter_mut().zip(text.bytes()).for_each(|(slot, byte)| *slot = byte),
            },
        }
        key
    }
}

impl Entry {
    /// Where to look for it, unless they have left.
    pub fn cell(self, world: &World) -> Option<Cell> {
        match self {
            Entry::Person(id) => world.person(id).map(|person| person.body.cell()),
            Entry::Room(room) => Some(room.anchor),
        }
    }
}

fn lowest_need<'a>(person: &Person<'a>) -> Option<(&'a str, u32)> {
    person.needs().min_by_key(|need| need.1)
}

/// What a column is sorted by, if not by its words.
fn number(world: &World, entry: Entry, column: Column) -> Option<u32> {
    match (entry, column) {
        (Entry::Person(id), Column::Need) => Some(lowest_need(&world.person(id)?)?.1),
        (Entry::Person(id), Column::Release) => {
            Some(world.prison().inmate(&world.person(id)?)?.hours_left().into())
        }
        (Entry::Room(room), Column::Level) => Some(room.anchor.level as u32),
        (Entry::Room(room), Column::Tiles) => Some(room.tiles),
        (Entry::Room(room), Column::State) => Some(room.works().into()),
        _ => None,
    }
}

fn text(world: &World, entry: Entry, column: Column) -> String {
    let catalog = world.catalog();
    let of_person = |person: Person| {
        Some(match column {
            Column::Name => person.name(&world.state().seed),
            Column::Doing => person.doing().into(),
            Column::Need => {
                let (need, points) = lowest_need(&person)?;
                format!("{} {points}", catalog.needs[catalog.needs.find(need)?].label)
            }
            Column::Release => match number(world, entry, column)? {
                hours @ ..24 => format!("{hours} h"),
                hours => format!("{} d {} h", hours / 24, hours % 24),
            },
            Column::Trouble => person.trouble?.sentence(catalog),
            _ => person.traits().label.clone(),
        })
    };
    match (entry, column) {
        (Entry::Person(id), _) => world.person(id).and_then(of_person).unwrap_or_default(),
        (Entry::Room(room), Column::Room) => catalog.rooms[room.kind].label.clone(),
        (Entry::Room(room), Column::State) if room.works() => "Works".into(),
        (Entry::Room(room), Column::State) => room.faults(catalog).join(". "),
        (Entry::Room(_), _) => number(world, entry, column).unwrap_or(0).to_string(),
    }
}
