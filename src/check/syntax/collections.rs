//! The methods that change a list, a set or a queue, in any of the languages.

use super::forms::{CALLS, called_name};
use super::tree::Node;
use crate::check::program::Language;

#[derive(Clone, Copy, PartialEq)]
pub enum Mutation {
    /// Adds its argument, as to a stack or a queue.
    Push,
    /// Stores a value at some other place.
    Insert,
    /// Takes an item out, and may give it back.
    Pop,
    Erase,
    Clear,
}

/// `None` unless `node` is a call of such a method.
pub fn mutation_by(node: Node) -> Option<Mutation> {
    Some(match node.is(CALLS).then(|| called_name(node))? {
        "add" | "addLast" | "append" | "emplace" | "emplace_back" | "offer" | "offerLast"
        | "push" | "push_back" | "put" => Mutation::Push,
        "addFirst" | "appendleft" | "insert" | "set" => Mutation::Insert,
        "poll" | "pollFirst" | "pollLast" | "pop" | "pop_back" | "pop_front" | "popleft"
        | "remove" | "removeFirst" | "removeLast" => Mutation::Pop,
        "discard" | "erase" => Mutation::Erase,
        "clear" => Mutation::Clear,
        _ => return None,
    })
}

/// The calls that may take back `list.method(item)`, the likeliest first.
pub fn inverses(language: Language, list: &str, method: &str, item: &str) -> Vec<String> {
    let calls = match (language, method) {
        (Language::Python, "append") | (_, "push") => vec!["pop()".into()],
        (Language::Python, "add") => vec![format!("remove({item})")],
        (_, "push_back" | "emplace_back") => vec!["pop_back()".into()],
        (Language::Cpp, "insert") => vec![format!("erase({item})")],
        (_, "add") => vec![format!("remove({list}.size() - 1)"), format!("remove({item})")],
        (_, "addLast" | "offer" | "offerLast") => vec!["removeLast()".into()],
        (_, "append") => vec![format!("deleteCharAt({list}.length() - 1)")],
        _ => Vec::new(),
    };
    calls.iter().map(|call| format!("{list}.{call}")).collect()
}
