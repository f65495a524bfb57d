//! What the serde forms share. Values are stored as their text, so none depends on a layout.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::text::short_move;
use crate::{MAX_PLIES, SyntaxError};

/// Stores a type as its `Display` text, and reads it back through `FromStr`.
macro_rules! serde_as_text {
    ($type:ty $(where $parameter:ident: $bound:path)?) => {
        impl$(<$parameter: $bound>)? serde::Serialize for $type {
            fn serialize<Ser: serde::Serializer>(&self, serializer: Ser) -> Result<Ser::Ok, Ser::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de $(, $parameter: $bound)?> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::serde_text::parse(deserializer)
            }
        }
    };
}
pub(crate) use serde_as_text;

serde_as_text!(crate::Outcome);
serde_as_text!(crate::Reason);
serde_as_text!(crate::Square);

pub(crate) fn parse<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    struct Text<T>(PhantomData<T>);

    impl<T: FromStr<Err: Display>> Visitor<'_> for Text<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }
    deserializer.deserialize_str(Text(PhantomData))
}

/// The format version, from 1 to `LATEST`. It comes first, so that a later format is refused before
/// it is misread.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct Version<const LATEST: u16>(pub(crate) u16);

impl<'de, const LATEST: u16> Deserialize<'de> for Version<LATEST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let version = u16::deserialize(deserializer)?;
        let refusal = || {
            D::Error::custom(format_args!(
                "this release reads format versions up to {LATEST}, not {version}"
            ))
        };
        (1..=LATEST).contains(&version).then_some(Self(version)).ok_or_else(refusal)
    }
}

/// Reads a struct that has a `version`, then these fields, and from version 2 on a `timing`. Where there
/// are no field names, only the version says whether that is there.
///
/// The struct derives `Deserialize` with `remote = "Self"`, which serves formats with names.
macro_rules! deserialize_by_version {
    ($type:ident, $name:literal, $($field:ident),*) => {
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                use serde::de::{Error, MapAccess, SeqAccess, Visitor, value::MapAccessDeserializer};
                struct ByVersion;

                impl<'de> Visitor<'de> for ByVersion {
                    type Value = $type;

                    fn expecting(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                        f.write_str(concat!("a stored ", $name))
                    }

                    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<$type, A::Error> {
                        $type::deserialize(MapAccessDeserializer::new(fields))
                    }

                    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<$type, A::Error> {
                        let short = || A::Error::custom(concat!("the stored ", $name, " is cut short"));
                        let version: Version<_> = fields.next_element()?.ok_or_else(short)?;
                        $(let $field = fields.next_element()?.ok_or_else(short)?;)*
                        let timing = if version.0 > 1 { fields.next_element()? } else { Some(None) };
                        Ok($type { version, $($field,)* timing: timing.ok_or_else(short)? })
                    }
                }
                let fields = &["version", $(stringify!($field),)* "timing"];
                deserializer.deserialize_struct($name, fields, ByVersion)
            }
        }
    };
}
pub(crate) use deserialize_by_version;

/// A stored ply. Its length is checked as it is read, so that a list of them has a bounded size.
pub(crate) struct MoveText(pub(crate) String);

impl FromStr for MoveText {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        short_move(text).map(|text| Self(text.into()))
    }
}

impl Serialize for MoveText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(short_move(&self.0).map_err(serde::ser::Error::custom)?)
    }
}

impl<'de> Deserialize<'de> for MoveText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse(deserializer)
    }
}

/// Reads a list with an item for each ply and one for the end, and stops as soon as it is longer.
pub(crate) fn at_most_one_per_ply<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    struct Limited<T>(Vec<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Limited<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Vec<T>, A::Error> {
            while let Some(item) = items.next_element()? {
                if self.0.len() > MAX_PLIES {
                    return Err(A::Error::custom(crate::MoveError::GameTooLong(MAX_PLIES)));
                }
                self.0.push(item);
            }
            Ok(self.0)
        }
    }
    deserializer.deserialize_seq(Limited(Vec::new()))
}
