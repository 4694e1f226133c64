//! The first pass over a level file. It checks the syntax and keeps nothing, and it gives up at the
//! first thing too many, so that a huge file is refused before any memory is spent on it.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::Level;
use crate::content::split::Skim;

/// Named fields, of which `things` is within its limit.
pub(super) struct Outline;

impl<'de> Deserialize<'de> for Outline {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

impl<'de> Visitor<'de> for Outline {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "named fields, as in {}", super::read::EXAMPLE)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self, A::Error> {
        while let Some(name) = fields.next_key()? {
            match name {
                "things" => _ = fields.next_value::<Option<Things>>()?,
                _ => _ = fields.next_value::<Skim>()?,
            }
        }
        Ok(self)
    }

    /// A slip in the first field makes the level look like a tuple. Reading on finds the slip.
    fn visit_seq<A: SeqAccess<'de>>(self, entries: A) -> Result<Self, A::Error> {
        IgnoredAny.visit_seq(entries).map(|_| self)
    }
}

struct Things;

impl<'de> Deserialize<'de> for Things {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

impl<'de> Visitor<'de> for Things {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of things in square brackets")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut things: A) -> Result<Self, A::Error> {
        for _ in 0..=Level::MAX_THINGS {
            if things.next_element::<Skim>()?.is_none() {
                return Ok(self);
            }
        }
        Err(A::Error::custom(format!(
            "this level is over the limit of {} things",
            Level::MAX_THINGS
        )))
    }
}
