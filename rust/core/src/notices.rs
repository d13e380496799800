//! What a game has yet to be told, in order. Notices are saved, so that a game which saves while it
//! is being told loses none. They are not hashed, since who listens makes no difference to a world.

use crate::building::PersonId;
use crate::catalog::{Catalog, KindId};
use crate::codec::at_most;
use crate::events::Event;
use crate::grid::{Contents, Facing, Furniture, ObjectId, PackedCell, Size};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::{BTreeSet, VecDeque};
use std::num::NonZeroU32;
use strum::{EnumDiscriminants, IntoStaticStr, VariantArray};

/// Beyond this many that nobody has taken, the oldest are lost.
const MOST: usize = 4_000_000;

/// Someone at an activity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    /// Who.
    pub person: PersonId,
    /// Among the catalog's activities.
    pub activity: KindId,
    /// The furniture that it is done at.
    pub object: Option<ObjectId>,
}

/// An object as it was when it came, moved or went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ObjectRecord {
    pub(crate) id: ObjectId,
    kind: KindId,
    facing: Facing,
    corner: PackedCell,
    pub(crate) contents: Contents,
}

impl ObjectRecord {
    pub(crate) fn new(piece: Furniture, id: ObjectId, contents: Contents) -> Box<ObjectRecord> {
        let Furniture { kind, facing, corner, .. } = piece;
        Box::new(ObjectRecord { id, kind, facing, corner: corner.into(), contents })
    }

    pub(crate) fn piece(&self, catalog: &Catalog) -> Furniture {
        Furniture::new(catalog, self.kind, self.facing, self.corner.cell())
    }
}

/// Something to tell a game. Each [`Topic`] is named as its signal in Godot is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, EnumDiscriminants)]
#[strum_discriminants(name(Topic), derive(IntoStaticStr, VariantArray))]
#[strum_discriminants(strum(serialize_all = "snake_case"), doc = "What a [`Notice`] is about.")]
pub enum Notice {
    /// A walker, by its number, has reached its goal.
    WalkerArrived(NonZeroU32),
    /// It has no way there.
    WalkerStranded(NonZeroU32),
    /// Someone has come into the world.
    PersonAdded(PersonId),
    /// They have gone from it. Their kind and their data, as JSON or blank, can no longer be asked for.
    PersonRemoved(PersonId, KindId, Box<str>),
    /// They have reached the place that a game sent them to.
    PersonArrived(PersonId),
    /// They cannot go on with what a game asked of them, for now.
    PersonStuck(PersonId),
    /// They have begun an activity at its place.
    ActivityBegan(Deed),
    /// They have seen it through.
    ActivityEnded(Deed),
    /// They have tired of waiting for it.
    ActivityFailed(Deed),
    /// They have done one that `asks`, and wait a tick to be told what to do next.
    DecisionNeeded(Deed),
    /// Furniture has been built, or put back.
    ObjectAdded(Box<ObjectRecord>),
    /// It has been moved or turned.
    ObjectMoved(Box<ObjectRecord>),
    /// It has been taken away.
    ObjectRemoved(Box<ObjectRecord>),
    /// An event has been entered in the log.
    EventLogged(Event),
    /// The clock has come to an hour, from 0 to 23.
    HourStruck(u8),
    /// A tick has run, and all else about it has been told.
    Ticked(u64),
}

impl Topic {
    /// Every topic.
    pub const ALL: &[Topic] = Topic::VARIANTS;
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Notices {
    /// These two are kept whether or not anyone listens, and only a walker's latest.
    pub arrived: BTreeSet<NonZeroU32>,
    pub stranded: BTreeSet<NonZeroU32>,
    #[serde(deserialize_with = "read_queue")]
    queue: VecDeque<Notice>,
    /// A bit for each topic that is listened for.
    #[serde(skip)]
    topics: u32,
}

fn read_queue<'de, D: Deserializer<'de>>(input: D) -> Result<VecDeque<Notice>, D::Error> {
    at_most::<MOST, _, _>(input).map(VecDeque::from)
}

impl Notices {
    pub fn listen(&mut self, topics: impl IntoIterator<Item = Topic>) {
        self.topics = topics.into_iter().fold(0, |all, topic| all | 1 << topic as u32);
    }

    #[inline]
    pub fn is_wanted(&self, topic: Topic) -> bool {
        self.topics >> topic as u32 & 1 != 0
    }

    /// Tells of an object, if anyone listens.
    pub fn tell_of(
        &mut self,
        topic: Topic,
        notice: fn(Box<ObjectRecord>) -> Notice,
        (piece, id, contents): &crate::grid::Removed,
    ) {
        if self.is_wanted(topic) {
            self.push(notice(ObjectRecord::new(*piece, *id, contents.clone())));
        }
    }

    #[inline]
    pub fn push(&mut self, notice: Notice) {
        if self.is_wanted((&notice).into()) {
            if self.queue.len() == MOST {
                self.queue.pop_front();
            }
            self.queue.push_back(notice);
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.queue.is_empty() && self.arrived.is_empty() && self.stranded.is_empty()
    }

    pub fn pop(&mut self) -> Option<Notice> {
        let walker = self.arrived.pop_first().map(Notice::WalkerArrived);
        let walker = walker.or_else(|| self.stranded.pop_first().map(Notice::WalkerStranded));
        walker.or_else(|| self.queue.pop_front())
    }

    /// What came with a save would be stale by the time that anyone listened.
    pub fn drop_unwanted(&mut self) {
        if self.topics == 0 {
            self.queue.clear();
        }
    }

    pub fn validate(&self, size: Size, catalog: &Catalog) -> Result<(), String> {
        use Notice::*;
        let is_sound = self.queue.iter().all(|notice| match notice {
            ActivityBegan(deed) | ActivityEnded(deed) | ActivityFailed(deed)
            | DecisionNeeded(deed) => usize::from(deed.activity) < catalog.activities.count(),
            ObjectAdded(object) | ObjectMoved(object) | ObjectRemoved(object) => {
                usize::from(object.kind) < catalog.furniture.count()
                    && object.corner.is_on(size)
                    && object.contents.is_sound(catalog)
            }
            PersonRemoved(_, kind, data) => {
                usize::from(*kind) < catalog.agents.count() && crate::catalog::is_data(data)
            }
            EventLogged(event) => event.is_sound(size, catalog),
            WalkerArrived(_) | WalkerStranded(_) | PersonAdded(_) | HourStruck(_)
            | PersonArrived(_) | PersonStuck(_) | Ticked(_) => true,
        });
        if is_sound { Ok(()) } else { Err("a notice is out of range".into()) }
    }
}
