//! A record in serde's data model.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use super::Record;
use crate::Recordable;
use crate::clock::Timing;
use crate::serde_text::{Version, deserialize_by_version};

/// Formats without field names rely on this order.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Self", rename = "Record", deny_unknown_fields)]
struct StoredRecord {
    version: Version<2>,
    text: String,
    /// Whether each character stands for one byte, because the record is not UTF-8.
    latin1: bool,
    /// Version 1 lacks this field.
    timing: Option<Timing>,
}

deserialize_by_version!(StoredRecord, "Record", text, latin1);

impl<P: Recordable> Serialize for Record<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (text, latin1) =
            match String::from_utf8(self.try_to_bytes().map_err(ser::Error::custom)?) {
                Ok(text) => (text, false),
                Err(error) => (error.into_bytes().into_iter().map(char::from).collect(), true),
            };
        let timing = self.game.timing.as_deref().cloned();
        let stored = StoredRecord { version: Version(2), text, latin1, timing };
        StoredRecord::serialize(&stored, serializer)
    }
}

impl<'de, P: Recordable> Deserialize<'de> for Record<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredRecord { version, text, latin1, timing } =
            Deserialize::deserialize(deserializer)?;
        let bytes: Result<Vec<u8>, _> =
            if latin1 { text.chars().map(u8::try_from).collect() } else { Ok(text.into()) };
        let bytes = bytes.map_err(|_| D::Error::custom("the record's text is not Latin-1"))?;
        let mut record = Self::read_one(&bytes).map_err(D::Error::custom)?;
        if let Some(timing) = timing {
            (version.0 > 1).ok_or_else(|| D::Error::custom("format version 1 has no clock"))?;
            record.game = record.game.with_timing(timing).map_err(D::Error::custom)?;
        }
        Ok(record)
    }
}
