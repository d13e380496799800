//! One layer of one chunk: a bitmap for each kind that occurs in it.

use super::Bitmap;
use crate::catalog::KindId;
use serde::{Deserialize, Serialize, Serializer};
use std::sync::OnceLock;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The bitmaps are sorted by kind, disjoint and not empty, so equal tiles give equal bytes.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<(KindId, Bitmap)>")]
pub(crate) struct Sheet {
    pub kinds: Vec<(KindId, Bitmap)>,
    pub any: Bitmap,
    hash: OnceLock<u64>,
}

impl Sheet {
    pub const fn new() -> Sheet {
        Sheet { kinds: Vec::new(), any: Bitmap::EMPTY, hash: OnceLock::new() }
    }

    pub fn set(&mut self, tiles: &Bitmap, kind: Option<KindId>) {
        self.hash.take();
        self.kinds.retain_mut(|(other, bitmap)| {
            if Some(*other) == kind {
                return true;
            }
            *bitmap -= *tiles;
            !bitmap.is_empty()
        });
        let Some(kind) = kind else {
            self.any -= *tiles;
            return;
        };
        self.any |= *tiles;
        match self.kinds.binary_search_by_key(&kind, |entry| entry.0) {
            Ok(at) => self.kinds[at].1 |= *tiles,
            Err(at) => self.kinds.insert(at, (kind, *tiles)),
        }
    }

    pub fn hash(&self) -> u64 {
        *self.hash.get_or_init(|| {
            self.kinds.iter().fold(0, |hash, (kind, bitmap)| {
                let rows = bitmap.0.map(u64::to_le);
                xxh3_64_with_seed(bytemuck::bytes_of(&rows), hash ^ u64::from(*kind))
            })
        })
    }
}

impl Serialize for Sheet {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        self.kinds.serialize(output)
    }
}

impl TryFrom<Vec<(KindId, Bitmap)>> for Sheet {
    type Error = &'static str;

    fn try_from(kinds: Vec<(KindId, Bitmap)>) -> Result<Sheet, &'static str> {
        if kinds.is_empty() || !kinds.is_sorted_by(|a, b| a.0 < b.0) {
            return Err("a layer's kinds are missing or out of order");
        }
        let mut any = Bitmap::EMPTY;
        for &(_, tiles) in &kinds {
            if tiles.is_empty() || !(any & tiles).is_empty() {
                return Err("a layer's kinds are empty or overlap");
            }
            any |= tiles;
        }
        Ok(Sheet { kinds, any, hash: OnceLock::new() })
    }
}
