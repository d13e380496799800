//! Gives each name in a catalog its id, and refuses a catalog whose parts do not fit.

use super::{Activity, Amounts, Catalog, Choices, KindId, Kinds, Mind, Name, Names, Role, Where};
use crate::text::printable;
use indexmap::IndexSet;
use strum::EnumCount;

/// What a room lacks is a bit for each piece, and one for its floor.
const MOST_PIECES_ASKED: u32 = 31;
/// A drawn person names one of 128 looks: a kind of agent, a role, or one of a few more.
const MOST_AGENTS: usize = 80;
const MOST_ROLES: usize = 40;
/// Every agent has room for every need.
const MOST_NEEDS: usize = 32;
/// Which doors and furniture stop someone is a bit for each kind.
pub(super) const MOST_TILE_KINDS: usize = 100;
const FASTEST_RATE: u32 = 10_000;

/// One part of a catalog that does not fit another.
pub(super) struct Mismatch {
    /// Its section, row and key, as far as they are known.
    pub path: Vec<String>,
    pub why: String,
}

/// The rows that rules in Rust ask for by name.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Known {
    /// By [`Activity`].
    activities: Vec<Option<KindId>>,
    /// The first kind of agent with each [`Mind`].
    agents: [Option<KindId>; Mind::COUNT],
    pub prison: Option<PrisonRows>,
}

/// The needs and items of a catalog that has a prison in it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PrisonRows {
    pub food: KindId,
    pub health: KindId,
    pub ingredients: KindId,
    pub meals: KindId,
    pub goods: KindId,
}

/// The names in one section, and what one of them is called.
pub(super) struct Glossary(pub IndexSet<String>, pub &'static str);

impl Glossary {
    pub fn of<K>(kinds: &Kinds<K>, word: &'static str) -> Glossary {
        Glossary(kinds.iter().map(|(name, _)| name.into()).collect(), word)
    }

    pub fn link<'a>(&self, names: impl IntoIterator<Item = &'a mut Name>) -> Result<(), String> {
        names.into_iter().try_for_each(|name| {
            let id = self.0.get_index_of(&name.text);
            let why = || format!("there is no {} {:?}", self.1, printable(&name.text));
            name.id = id.ok_or_else(why)? as KindId;
            Ok(())
        })
    }

    /// Their order and repeats mean nothing, so they make no difference to the hash either.
    pub fn link_set(&self, names: &mut Names) -> Result<(), String> {
        self.link(&mut names.0)?;
        names.0.sort_by_key(Name::id);
        names.0.dedup();
        Ok(())
    }

    fn link_amounts(&self, amounts: &mut Amounts) -> Result<(), String> {
        self.link(amounts.0.iter_mut().map(|entry| &mut entry.0))
    }

    fn link_rates(&self, rates: &mut Amounts) -> Result<(), String> {
        self.link_amounts(rates)?;
        let is_sane = rates.iter().all(|rate| rate.1 <= FASTEST_RATE);
        require(is_sane, || format!("a rate is 0 to {FASTEST_RATE} points an hour"))
    }
}

pub(super) fn require(holds: bool, why: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(why()) }
}

pub(super) fn at<T>(path: &[&str], result: Result<T, String>) -> Result<T, Mismatch> {
    result.map_err(|why| Mismatch { path: path.iter().map(|&key| key.into()).collect(), why })
}

struct Glossaries {
    furniture: Glossary,
    roles: Glossary,
    needs: Glossary,
    items: Glossary,
    slots: Glossary,
    activities: Glossary,
}

impl Glossaries {
    fn link_choices(&self, choices: &mut Choices) -> Result<(), String> {
        choices.0.iter_mut().try_for_each(|choice| {
            self.activities.link([&mut choice.activity])?;
            self.needs.link(&mut choice.need)?;
            self.slots.link_set(&mut choice.during)
        })
    }
}

impl Catalog {
    pub(super) fn linked(mut self) -> Result<Catalog, Mismatch> {
        self.check_counts()?;
        let names = Glossaries {
            furniture: Glossary::of(&self.furniture, "furniture"),
            roles: Glossary::of(&self.roles, "role"),
            needs: Glossary::of(&self.needs, "need"),
            items: Glossary::of(&self.items, "item"),
            slots: Glossary::of(&self.slots, "slot"),
            activities: Glossary::of(&self.activities, "activity"),
        };
        at(&["timetable"], names.slots.link(&mut self.timetable))?;
        self.link_tiles(&names)?;
        self.find_stand_ins()?;
        self.link_agents(&names)?;
        self.link_activities(&names)?;
        self.check_choices()?;
        self.check_chains()?;
        self.find_accesses();
        self.find_known()?;
        self.link_grants()?;
        self.find_pooled();
        self.find_venues()?;
        self.excuse_toilets();
        self.find_rates();
        Ok(self)
    }

    fn check_counts(&self) -> Result<(), Mismatch> {
        let tiles = 1..=MOST_TILE_KINDS;
        let any = 0..=super::kinds::MAX_KINDS;
        for (section, count, allowed) in [
            ("floors", self.floors.count(), &tiles),
            ("walls", self.walls.count(), &tiles),
            ("doors", self.doors.count(), &tiles),
            ("rooms", self.rooms.count(), &tiles),
            ("furniture", self.furniture.count(), &tiles),
            ("roles", self.roles.count(), &(1..=MOST_ROLES)),
            ("agents", self.agents.count(), &(1..=MOST_AGENTS)),
            ("needs", self.needs.count(), &(0..=MOST_NEEDS)),
            ("items", self.items.count(), &any),
            ("slots", self.slots.count(), &any),
            ("activities", self.activities.count(), &any),
        ] {
            let why = || format!("a section holds {} to {} kinds", allowed.start(), allowed.end());
            at(&[section], require(allowed.contains(&count), why))?;
        }
        let is_first = |&(role, name): &(Role, &str)| self.roles.find(name) == Some(role.0);
        let why = || "the built-in roles are missing".into();
        at(&["roles"], require(Role::BUILT_IN.iter().all(is_first), why))
    }

    fn link_tiles(&mut self, names: &Glossaries) -> Result<(), Mismatch> {
        for (name, door) in self.doors.iter_mut() {
            let admits = door.admits.iter_mut().try_for_each(|roles| names.roles.link_set(roles));
            at(&["doors", name, "admits"], admits)?;
        }
        for (name, kind) in self.furniture.iter_mut() {
            at(&["furniture", name, "spots"], kind.check_spots())?;
            at(&["furniture", name, "holds"], names.items.link_amounts(&mut kind.holds))?;
            at(&["furniture", name, "stock"], names.items.link_amounts(&mut kind.stock))?;
            let fits = kind.stock.iter().all(|(item, count)| count <= kind.holds.of(item));
            at(
                &["furniture", name, "stock"],
                require(fits, || "it `holds` less than this".into()),
            )?;
        }
        for (name, room) in self.rooms.iter_mut() {
            let key = |key| ["rooms", name, key];
            at(&key("furniture"), names.furniture.link_amounts(&mut room.furniture))?;
            at(&key("places"), names.furniture.link(&mut room.places))?;
            at(&key("restores"), names.needs.link_rates(&mut room.restores))?;
            let pieces: u32 = room.furniture.iter().map(|asked| asked.1).sum();
            let why = || format!("a room asks for at most {MOST_PIECES_ASKED} pieces of furniture");
            at(&key("furniture"), require(pieces <= MOST_PIECES_ASKED, why))?;
        }
        Ok(())
    }

    fn link_agents(&mut self, names: &Glossaries) -> Result<(), Mismatch> {
        for (id, (name, role)) in self.roles.iter_mut().enumerate() {
            at(&["roles", name, "like"], names.roles.link(&mut role.like))?;
            let is_earlier = role.like.as_ref().is_none_or(|like| usize::from(like.id) < id);
            let why = || "a role can be like only one that comes before it".into();
            at(&["roles", name, "like"], require(is_earlier, why))?;
        }
        for (name, need) in self.needs.iter_mut() {
            let slot = need.timetable.as_mut().map(|hours| &mut hours.slot);
            at(&["needs", name, "timetable"], names.slots.link(slot))?;
        }
        for (name, slot) in self.slots.iter_mut() {
            at(&["slots", name, "duties"], names.link_choices(&mut slot.duties))?;
        }
        for (name, kind) in self.agents.iter_mut() {
            let key = |key| ["agents", name, key];
            at(&key("role"), names.roles.link([&mut kind.role]))?;
            let fits = kind.vehicle.is_none() || self.roles[kind.role.id].drives;
            at(&key("role"), require(fits, || "a vehicle needs `role = \"vehicle\"`".into()))?;
            at(&key("needs"), names.needs.link_set(&mut kind.needs))?;
            at(&key("slowed_by"), names.needs.link_amounts(&mut kind.slowed_by))?;
            let slowing: u32 = kind.slowed_by.iter().map(|entry| entry.1).sum();
            at(&key("slowed_by"), require(slowing <= 90, || "these add up to 90 at most".into()))?;
            at(&key("urges"), names.link_choices(&mut kind.urges))?;
            at(&key("pastimes"), names.link_choices(&mut kind.pastimes))?;
            let why = || "only guards, builders and agents with no `mind` can be hired".into();
            at(
                &key("hired"),
                require(
                    !kind.hired || matches!(kind.mind, Mind::Plain | Mind::Guard | Mind::Builder),
                    why,
                ),
            )?;
            if let Some(visit) = &mut kind.visit {
                at(&key("visit"), names.link_choices(&mut visit.first))?;
                at(&key("visit"), names.slots.link_set(&mut visit.during))?;
                let why = || "only agents with no `mind` come for a visit".into();
                at(&key("visit"), require(kind.mind == Mind::Plain, why))?;
            }
        }
        Ok(())
    }

    fn link_activities(&mut self, names: &Glossaries) -> Result<(), Mismatch> {
        let has_prison = self.agents.iter().any(|(_, kind)| kind.mind == Mind::Inmate);
        for (name, row) in self.activities.iter_mut() {
            let key = |key| ["activities", name, key];
            let known = Activity::ALL.iter().find(|&known| <&str>::from(known) == name);
            let known = known.filter(|known| has_prison || !known.is_of_prison());
            row.links = super::activities::Links::default();
            row.links.known = known.copied().unwrap_or_default();
            let is_optional = row.optional;
            let object = names.furniture.link(&mut row.object);
            row.links.is_possible = object.is_ok();
            at(&key("object"), object.or_else(|why| require(is_optional, || why)))?;
            if let Some(fetch) = &mut row.fetch {
                fetch.from.id = KindId::MAX;
                let from = names.furniture.link([&mut fetch.from]);
                at(&key("fetch"), from.or_else(|why| require(is_optional, || why)))?;
                at(&key("fetch"), names.items.link([&mut fetch.item]))?;
            }
            at(&key("haul"), names.items.link(row.haul.as_mut().map(|haul| &mut haul.item)))?;
            at(&key("tends"), names.activities.link(&mut row.tends))?;
            at(&key("gives"), names.needs.link_amounts(&mut row.gives))?;
            at(&key("with"), names.activities.link(&mut row.with))?;
            at(&key("need"), names.needs.link(&mut row.need))?;
            let is_minor = row.need.as_ref().is_some_and(|need| self.needs[need.id].minor);
            row.links.luxury =
                row.object.as_ref().filter(|_| is_minor && row.links.is_possible).map(Name::id);
            at(&key("role"), names.roles.link(&mut row.role))?;
            at(&key("restores"), names.needs.link_rates(&mut row.restores))?;
            at(&key("drains"), names.needs.link_rates(&mut row.drains))?;
            at(&key("takes"), names.items.link_amounts(&mut row.takes))?;
            at(&key("makes"), names.items.link_amounts(&mut row.makes))?;
            at(&key("from"), names.items.link(&mut row.from))?;
            at(&key("next"), names.link_choices(&mut row.next))?;
            if row.at == Where::Anywhere && !row.room.is_empty() {
                row.at = Where::Room;
            }
            let why = || {
                "the name is taken by a built-in activity, of which only the words, `runs`, `role`, \
                 `restores` and `drains` can change"
                    .into()
            };
            at(&["activities", name], require(row.is_fit_to_give(), why))?;
            let (in_room, has_end) = (row.at == Where::Room, row.has_end());
            let is_roving = row.at == Where::Anywhere && has_end;
            for (name, holds, needed) in [
                (
                    "at",
                    !matches!(row.at, Where::Room | Where::Bed) || !row.room.is_empty(),
                    "a `room`",
                ),
                ("at", row.at != Where::Here || row.object.is_some(), "an `object`"),
                ("object", row.object.is_none() || row.at != Where::Anywhere, "a `room`"),
                ("until", row.until == 0 || row.need.is_some(), "a `need`"),
                ("queue", !row.queue || (in_room && has_end), "a `room`, and `ticks` or `until`"),
                ("with", row.with.is_none() || row.queue, "`queue = true`"),
                ("fetch", row.fetch.is_none() || in_room, "a `room`"),
                (
                    "haul",
                    row.haul.is_none() || (in_room && has_end && row.fetch.is_none() && !row.queue),
                    "a `room` and `ticks`, and no `fetch` or `queue`",
                ),
                (
                    "on_floor",
                    !row.on_floor || (in_room && row.object.is_none()),
                    "a `room` and no `object`",
                ),
                ("tends", row.tends.is_none() || is_roving, "`ticks` and no `room`"),
                ("cleans", !row.cleans || is_roving, "`ticks` and no `room`"),
                ("gives", row.gives.is_empty() || row.tends.is_some(), "`tends`"),
                ("next", row.next.0.is_empty() || has_end, "`ticks` or `until`"),
                ("asks", !row.asks || has_end, "`ticks` or `until`"),
                ("fee", row.fee == 0 || has_end, "`ticks` or `until`"),
            ] {
                at(&key(name), require(holds, || format!("this needs {needed}")))?;
            }
        }
        for id in 0..self.activities.count() as KindId {
            if let Some(with) = self.activities[id].with.as_ref().map(Name::id) {
                let why = || "the second agent's activity must not wait for a third".into();
                let path = ["activities", self.activities.name(id), "with"];
                at(&path, require(self.activities[with].with.is_none(), why))?;
                self.activities[with].links.serves.push(id);
            }
        }
        Ok(())
    }

    fn check_choices(&self) -> Result<(), Mismatch> {
        let check = |path: [&str; 3], choices: &Choices| {
            let has_need = choices.0.iter().all(|choice| {
                let own = &self.activities[choice.activity.id].need;
                choice.below == 0 || choice.need.is_some() || own.is_some()
            });
            at(
                &path,
                require(has_need, || "`below` needs a `need`, here or in the activity".into()),
            )
        };
        for (name, kind) in self.agents.iter() {
            check(["agents", name, "urges"], &kind.urges)?;
            check(["agents", name, "pastimes"], &kind.pastimes)?;
            kind.visit
                .iter()
                .try_for_each(|visit| check(["agents", name, "visit"], &visit.first))?;
        }
        self.slots
            .iter()
            .try_for_each(|(name, slot)| check(["slots", name, "duties"], &slot.duties))?;
        self.activities
            .iter()
            .try_for_each(|(name, row)| check(["activities", name, "next"], &row.next))
    }

    /// Nobody would ever be done with a chain that leads back to itself.
    fn check_chains(&self) -> Result<(), Mismatch> {
        for (id, row) in self.activities.entries() {
            let why = || "this leads back to the same activity, and so never ends".into();
            let loops = self.leading_on(row.next.ids()).contains(&id);
            at(&["activities", self.activities.name(id), "next"], require(!loops, why))?;
        }
        Ok(())
    }

    /// Some activities, and all that can come after them.
    pub(crate) fn leading_on(&self, first: impl Iterator<Item = KindId>) -> IndexSet<KindId> {
        let (mut found, mut at) = (IndexSet::from_iter(first), 0);
        while let Some(&id) = found.get_index(at) {
            found.extend(self.activities[id].next.ids());
            at += 1;
        }
        found
    }

    fn find_known(&mut self) -> Result<(), Mismatch> {
        let activities =
            Vec::from_iter(Activity::ALL.iter().map(|known| self.activities.find(known.into())));
        let agents = std::array::from_fn(|mind| {
            self.agents.entries().find(|(_, kind)| kind.mind as usize == mind).map(|kind| kind.0)
        });
        let has = |from: Activity, to: Activity| {
            activities[from as usize..=to as usize].iter().all(Option::is_some)
        };
        let has_core = has(Activity::Idle, Activity::Idle)
            && has(Activity::Leaving, Activity::Leaving)
            && has(Activity::Walking, Activity::Supplying)
            && [Mind::Walker, Mind::Villager].iter().all(|&mind| agents[mind as usize].is_some());
        at(&["agents"], require(has_core, || "the walker or the villager is missing".into()))?;

        let minds = &agents[..=Mind::Driver as usize];
        let rows = || {
            (has(Activity::Idle, Activity::Prowling) && minds.iter().all(Option::is_some))
                .then_some(())?;
            Some(PrisonRows {
                food: self.needs.find("food")?,
                health: self.needs.find("health")?,
                ingredients: self.items.find("ingredients")?,
                meals: self.items.find("meals")?,
                goods: self.items.find("goods")?,
            })
        };
        let prison = rows();
        if let (None, Some(&kind)) = (prison, minds.iter().flatten().next()) {
            let why = "this mind needs the whole prison, and so `base = \"prison\"`".into();
            return at(&["agents", self.agents.name(kind), "mind"], Err(why));
        }
        let mut builders = self.agents.iter().filter(|(_, kind)| kind.mind == Mind::Builder);
        let role = builders.next().map(|(_, kind)| kind.role.id());
        if let Some((name, _)) = builders.find(|(_, kind)| Some(kind.role.id()) != role) {
            return at(&["agents", name, "role"], Err("all builders must have one role".into()));
        }
        self.known = Known { activities, agents, prison };
        Ok(())
    }

    /// The row of an activity that Rust knows. The prison's are asked for only where there is one.
    #[inline]
    pub(crate) fn id_of(&self, activity: Activity) -> KindId {
        self.known.activities[activity as usize].expect("linking has checked that it is there")
    }

    /// The first kind of agent that has a mind.
    pub fn kind_with(&self, mind: Mind) -> Option<KindId> {
        self.known.agents[mind as usize]
    }
}
