//! A record in serde's data model.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::Record;
use crate::Recordable;
use crate::serde_text::Version;

/// Formats without field names rely on this order.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Record", deny_unknown_fields)]
struct StoredRecord {
    version: Version<1>,
    text: String,
    /// Whether each character stands for one byte, because the record is not UTF-8.
    latin1: bool,
}

impl<P: Recordable> Serialize for Record<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (text, latin1) =
            match String::from_utf8(self.try_to_bytes().map_err(ser::Error::custom)?) {
                Ok(text) => (text, false),
                Err(error) => (error.into_bytes().into_iter().map(char::from).collect(), true),
            };
        StoredRecord { version: Version(1), text, latin1 }.serialize(serializer)
    }
}

impl<'de, P: Recordable> Deserialize<'de> for Record<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredRecord { text, latin1, .. } = StoredRecord::deserialize(deserializer)?;
        let bytes: Result<Vec<u8>, _> =
            if latin1 { text.chars().map(u8::try_from).collect() } else { Ok(text.into()) };
        let bytes = bytes.map_err(|_| de::Error::custom("the record's text is not Latin-1"))?;
        Self::read_one(&bytes).map_err(de::Error::custom)
    }
}
