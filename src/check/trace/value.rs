//! A learner's value, as the runtimes write it, and what differs between two.
//!
//! A runtime writes JSON. An object has its kind under `@`: `word`, `tuple`, `set`, `map`, `array`,
//! `record` or `unknown`.

use std::fmt;

use serde_json::Value as Json;

/// An array with more items than this is not written out with all its zeros.
const LONGEST_PADDING: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Integer(i64),
    Bool(bool),
    Text(String),
    /// Such as `None` or `0.5`.
    Word(String),
    List(Vec<Value>),
    Tuple(Vec<Value>),
    /// In order.
    Set(Vec<Value>),
    /// In the order of its keys.
    Map(Vec<(Value, Value)>),
    /// Its first items, and its length. The others are zero.
    Array(Vec<Value>, usize),
    Record(Vec<(String, Value)>),
    /// Too large, or of a type that cannot be read.
    Unknown,
}

/// One part of a value that differs. `place` is such as `[0][1]` or `.x`.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub place: String,
    /// `None` for an item that was added.
    pub before: Option<Value>,
    /// `None` for an item that was removed.
    pub after: Option<Value>,
}

impl Value {
    pub fn read(text: &str) -> Value {
        serde_json::from_str(text).map_or(Value::Unknown, Value::of)
    }

    fn of(json: Json) -> Value {
        let all = |items: Vec<Json>| Vec::from_iter(items.into_iter().map(Value::of));
        let mut fields = match json {
            Json::Bool(truth) => return Value::Bool(truth),
            Json::String(text) => return Value::Text(text),
            Json::Array(items) => return Value::List(all(items)),
            Json::Object(fields) => fields,
            word => return word.as_i64().map_or(Value::Word(word.to_string()), Value::Integer),
        };
        let kind = fields.remove("@").unwrap_or_default();
        if kind == "record" {
            let fields = fields.into_iter().map(|(name, field)| (name, Value::of(field)));
            return Value::Record(fields.collect());
        }
        let mut items = match fields.remove("items") {
            Some(Json::Array(items)) => all(items),
            _ => Vec::new(),
        };
        if kind == "set" || kind == "map" {
            items.sort();
        }
        let entry =
            |pair: &Value| Some((pair.items()?.first()?.clone(), pair.items()?.get(1)?.clone()));
        let field = |name: &str| fields.get(name).unwrap_or(&Json::Null);
        match kind.as_str() {
            Some("word") => Value::Word(field("text").as_str().unwrap_or_default().into()),
            Some("tuple") => Value::Tuple(items),
            Some("set") => Value::Set(items),
            Some("map") => Value::Map(items.iter().filter_map(entry).collect()),
            Some("array") => Value::Array(items, field("length").as_u64().unwrap_or(0) as usize),
            _ => Value::Unknown,
        }
    }

    pub fn items(&self) -> Option<&[Value]> {
        match self {
            Value::List(items) | Value::Tuple(items) | Value::Set(items) => Some(items),
            Value::Array(items, _) => Some(items),
            _ => None,
        }
    }

    fn parts(&self) -> Vec<&Value> {
        match self {
            Value::Map(entries) => entries.iter().flat_map(|(key, value)| [key, value]).collect(),
            Value::Record(fields) => fields.iter().map(|(_, value)| value).collect(),
            _ => self.items().into_iter().flatten().collect(),
        }
    }

    /// Whether a callee can change it for its caller, in Python or Java.
    pub fn is_mutable(&self) -> bool {
        use Value::*;
        matches!(self, List(_) | Set(_) | Map(_) | Array(..) | Record(_))
    }

    pub fn is_known(&self) -> bool {
        *self != Value::Unknown && self.parts().into_iter().all(Value::is_known)
    }

    /// How many items or characters it has.
    pub fn length(&self) -> Option<usize> {
        match self {
            Value::Text(text) => Some(text.chars().count()),
            Value::Map(entries) => Some(entries.len()),
            Value::Array(_, length) => Some(*length),
            _ => self.items().map(<[Value]>::len),
        }
    }

    /// How many numbers and texts it holds, at least.
    pub fn size(&self) -> usize {
        match self.is_mutable() {
            true => self.parts().into_iter().map(Value::size).sum(),
            false => 1,
        }
    }

    /// Its cells, if it has 2 to `largest` rows that are equally long. Of a larger array, they are
    /// its first rows and columns, which hold all that is not zero.
    pub fn rows(&self, largest: usize) -> Option<Vec<Vec<Value>>> {
        let extent =
            |it: &Value, used: usize| it.length().filter(|&all| all <= largest).unwrap_or(used);
        let is_a_row = |row: &Value| matches!(row, Value::List(_) | Value::Array(..));
        let rows = self.items().filter(|rows| is_a_row(self) && rows.iter().all(is_a_row))?;
        let widest = rows.iter().filter_map(Value::items).map(<[Value]>::len).max()?;
        let (height, width) = (extent(self, rows.len()), extent(&rows[0], widest));
        let is_even = rows.iter().all(|row| row.length() == rows[0].length());
        let cells = |row: &Value| padded(row.items().unwrap_or_default(), width);
        (is_even && (2..=largest).contains(&height.max(width)) && width > 0)
            .then(|| padded(rows, height).iter().map(cells).collect())
    }

    /// What an array of such items has where nothing was stored.
    fn zero(&self) -> Value {
        match self {
            Value::Bool(_) => Value::Bool(false),
            Value::Integer(_) | Value::Text(_) => Value::Integer(0),
            Value::Word(_) => Value::Word("0".into()),
            Value::Array(items, length) => {
                Value::Array(Vec::from_iter(items.first().map(Value::zero)), *length)
            }
            Value::List(_) => Value::List(Vec::new()),
            Value::Tuple(items) => Value::Tuple(items.iter().map(Value::zero).collect()),
            Value::Record(fields) => {
                Value::Record(fields.iter().map(|(name, it)| (name.clone(), it.zero())).collect())
            }
            _ => Value::Unknown,
        }
    }

    pub fn as_json(&self) -> Json {
        let key = |key: &Value| match key.as_json() {
            Json::String(text) => text,
            other => other.to_string(),
        };
        match self {
            Value::Integer(number) => (*number).into(),
            Value::Bool(truth) => (*truth).into(),
            Value::Text(text) => text.as_str().into(),
            Value::Word(word) if word == "None" => Json::Null,
            Value::Word(word) => {
                serde_json::from_str(word).unwrap_or_else(|_| word.as_str().into())
            }
            Value::Map(entries) => entries.iter().map(|(k, it)| (key(k), it.as_json())).collect(),
            Value::Record(fields) => fields.iter().map(|(name, it)| (name, it.as_json())).collect(),
            Value::Array(items, length @ ..=LONGEST_PADDING) => {
                padded(items, *length).iter().map(Value::as_json).collect()
            }
            Value::Unknown => Json::Null,
            _ => self.parts().into_iter().map(Value::as_json).collect(),
        }
    }

    /// The smallest parts in which `after` differs. What is unknown never does.
    pub fn changes_to(&self, after: &Value) -> Vec<Change> {
        let mut changes = Vec::new();
        compare(String::new(), self, after, &mut changes);
        changes
    }

    /// What `after` has at its end, or has besides, if it is this collection with more in it.
    pub fn additions_in(&self, after: &Value) -> Vec<Value> {
        match (self, after) {
            (Value::List(old), Value::List(new)) => new.get(old.len()..).unwrap_or_default().into(),
            (Value::Set(old), Value::Set(new)) => missing_from(old, new).cloned().collect(),
            (Value::Text(old), Value::Text(new)) => {
                let more = new.strip_prefix(old).filter(|more| !more.is_empty());
                Vec::from_iter(more.map(|more| Value::Text(more.into())))
            }
            _ => Vec::new(),
        }
    }
}

fn padded(items: &[Value], length: usize) -> Vec<Value> {
    let zeros = items.first().map(Value::zero).into_iter().cycle();
    items.iter().cloned().chain(zeros).take(length).collect()
}

fn missing_from<'a>(set: &'a [Value], items: &'a [Value]) -> impl Iterator<Item = &'a Value> {
    items.iter().filter(|item| set.binary_search(item).is_err())
}

fn compare(place: String, before: &Value, after: &Value, changes: &mut Vec<Change>) {
    let mut change = |place: &str, before: Option<&Value>, after: Option<&Value>| {
        changes.push(Change { place: place.into(), before: before.cloned(), after: after.cloned() })
    };
    match (before, after) {
        (Value::Unknown, _) | (_, Value::Unknown) => {}
        _ if before == after => {}
        (Value::Set(old), Value::Set(new)) => {
            missing_from(old, new).for_each(|item| change(&place, None, Some(item)));
            missing_from(new, old).for_each(|item| change(&place, Some(item), None));
        }
        (Value::Map(old), Value::Map(new)) => {
            let mut keys = Vec::from_iter(old.iter().chain(new).map(|(key, _)| key));
            keys.sort();
            keys.dedup();
            for key in keys {
                let [old, new] = [old, new].map(|entries| {
                    let found = entries.binary_search_by_key(&key, |(key, _)| key);
                    found.map_or(Value::Word("nothing".into()), |at| entries[at].1.clone())
                });
                compare(format!("{place}[{key}]"), &old, &new, changes);
            }
        }
        (Value::Record(old), Value::Record(new))
            if old.iter().map(|(name, _)| name).eq(new.iter().map(|(name, _)| name)) =>
        {
            for ((name, old), (_, new)) in old.iter().zip(new) {
                compare(format!("{place}.{name}"), old, new, changes);
            }
        }
        (Value::List(old), Value::List(new)) | (Value::Array(old, _), Value::Array(new, _))
            if before.length() == after.length() =>
        {
            let longer = old.len().max(new.len());
            for (at, (old, new)) in padded(old, longer).iter().zip(padded(new, longer)).enumerate()
            {
                compare(format!("{place}[{at}]"), old, &new, changes);
            }
        }
        _ => change(&place, Some(before), Some(after)),
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fn listed(parts: impl Iterator<Item = impl ToString>) -> String {
            Vec::from_iter(parts.map(|part| part.to_string())).join(",")
        }
        match self {
            Value::Integer(number) => write!(f, "{number}"),
            Value::Bool(truth) => write!(f, "{truth}"),
            Value::Text(text) => write!(f, "{}", Json::from(text.as_str())),
            Value::Word(word) => f.write_str(word),
            Value::List(items) => write!(f, "[{}]", listed(items.iter())),
            Value::Tuple(items) => write!(f, "({})", listed(items.iter())),
            Value::Set(items) => write!(f, "{{{}}}", listed(items.iter())),
            Value::Map(entries) => {
                write!(f, "{{{}}}", listed(entries.iter().map(|(key, it)| format!("{key}:{it}"))))
            }
            Value::Record(fields) => {
                write!(f, "{{{}}}", listed(fields.iter().map(|(name, it)| format!("{name}={it}"))))
            }
            Value::Array(items, length) => {
                // One of the zeros at its end stands for them all.
                let used =
                    items.iter().rposition(|item| *item != item.zero()).map_or(0, |at| at + 1);
                let shown = if used + 4 >= *length { *length } else { used + 1 };
                let more = if shown < *length { ",..." } else { "" };
                write!(f, "[{}{more}]", listed(padded(items, shown).iter()))
            }
            Value::Unknown => f.write_str("?"),
        }
    }
}
