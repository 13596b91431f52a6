//! One of the parts into which a suite is split among machines.

use std::fmt;

use idmtest_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const MOST: u64 = 1000;

/// Written `2/5`, and counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    number: u64,
    count: u64,
}

/// What a run knows of the whole that it is a shard of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Sharding {
    #[ts(type = "string")]
    pub part: Shard,
    /// The ids that all the shards chose together, in order.
    pub scenarios: Vec<String>,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, count: 1 };

    pub fn number(self) -> u64 {
        self.number
    }

    pub fn count(self) -> u64 {
        self.count
    }

    /// Itself and the others of its split.
    pub fn all(self) -> impl Iterator<Item = Self> {
        (1..=self.count).map(move |number| Self { number, ..self })
    }
}

impl TryFrom<String> for Shard {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Message> {
        let read = |(number, count): (&str, &str)| {
            Some(Self { number: number.trim().parse().ok()?, count: count.trim().parse().ok()? })
        };
        let shard = text.split_once('/').and_then(read);
        let is_sound = |shard: &Self| (1..=shard.count).contains(&shard.number) && shard.count <= MOST;
        shard.filter(is_sound).ok_or_else(|| msg!("shard-malformed", text = text, most = MOST))
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", self.number, self.count)
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}
