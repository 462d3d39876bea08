//! A learner's variables, as trees of numbers, lists and records.

use std::collections::BTreeMap;
use std::fmt;

use serde_json::Map;
/// A dict is a record too. `Null` is what could not be seen.
pub use serde_json::Value;

use crate::check::program::Language;

pub type Variables = BTreeMap<String, Value>;

/// The field under which the runtimes give an object's address.
pub const ADDRESS: &str = "@";

/// A variable, or one part of it, such as `pieces[2].lane`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub name: String,
    /// Indexes and field names, from the outside in.
    pub keys: Vec<String>,
}

impl Place {
    pub fn of(name: &str) -> Place {
        Place { name: name.into(), keys: Vec::new() }
    }

    pub fn at(&self, key: impl ToString) -> Place {
        let mut place = self.clone();
        place.keys.push(key.to_string());
        place
    }

    /// The list or record that it is in.
    pub fn outer(&self) -> Option<Place> {
        Some(Place { name: self.name.clone(), keys: self.keys.split_last()?.1.to_vec() })
    }

    pub fn value<'a>(&self, variables: &'a Variables) -> Option<&'a Value> {
        self.keys.iter().try_fold(variables.get(&self.name)?, |value, key| match value {
            Value::Array(items) => items.get(key.parse::<usize>().ok()?),
            _ => value.get(key),
        })
    }

    /// The places of its items or fields.
    pub fn parts(&self, variables: &Variables) -> Vec<Place> {
        match self.value(variables) {
            Some(Value::Array(items)) => (0..items.len()).map(|index| self.at(index)).collect(),
            Some(Value::Object(fields)) => fields.keys().map(|key| self.at(key)).collect(),
            _ => Vec::new(),
        }
    }

    pub fn is_an_address(&self) -> bool {
        self.keys.last().is_some_and(|key| key == ADDRESS)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)?;
        self.keys.iter().try_for_each(|key| match key.starts_with(char::is_alphabetic) {
            true => write!(f, ".{key}"),
            false => write!(f, "[{key}]"),
        })
    }
}

/// A record's own records are left out, as a board of linked squares has no end.
pub fn shown_fields(fields: &Map<String, Value>) -> impl Iterator<Item = (&String, &Value)> {
    fields.iter().filter(|(name, field)| *name != ADDRESS && !field.is_object() && !field.is_null())
}

/// Much as the learner would write it.
pub fn as_written(value: &Value, language: Language) -> String {
    match value {
        Value::Null => "?".into(),
        Value::Bool(true) if language == Language::Python => "True".into(),
        Value::Bool(false) if language == Language::Python => "False".into(),
        Value::Array(items) => {
            let items: Vec<String> = items.iter().map(|item| as_written(item, language)).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Object(fields) => {
            let written = |(name, field)| format!("{name}: {}", as_written(field, language));
            let mut shown: Vec<String> = shown_fields(fields).map(written).collect();
            shown.extend(fields.values().any(Value::is_object).then(|| "...".into()));
            format!("{{{}}}", shown.join(", "))
        }
        _ => value.to_string(),
    }
}
