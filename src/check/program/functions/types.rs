//! The types that a function may take and give, whatever its language calls them.

use crate::check::program::{Language, regex};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// The source does not say.
    Unknown,
    /// Such as a tree.
    Unsupported,
    Nothing,
    Bool,
    /// Of 32 bits.
    Int,
    Long,
    Float,
    Char,
    Text,
    List(Box<Type>),
}

const LISTS: &str =
    "Array ArrayList Collection LinkedList List Sequence Set Tuple Vec deque list set tuple vector";
/// They say nothing of the value.
const QUALIFIERS: &str = "Optional Override const constexpr final inline java mut private protected public signed \
    static std synchronized typing unsigned util virtual";

impl Type {
    /// From a text such as `const vector<int>&` or `String[][]`.
    pub fn read(spelled: &str, language: Language) -> Type {
        let is_dynamic = matches!(language, Language::Python | Language::JavaScript);
        let is_one_of = |list: &str, word: &str| list.split(' ').any(|known| known == word);
        let mut depth = regex(r"\[\s*\]|&\s*(mut\s*)?\[").find_iter(spelled).count();
        let mut items = Vec::new();
        for word in regex(r"\w+").find_iter(spelled).map(|found| found.as_str()) {
            match word {
                _ if is_one_of(QUALIFIERS, word) => {}
                _ if is_one_of(LISTS, word) => depth += 1,
                _ => items.push(Type::named(word, is_dynamic)),
            }
        }
        items.dedup();
        let item = match items.as_slice() {
            _ if items.contains(&Type::Unsupported) || spelled.contains('*') => Type::Unsupported,
            [only] => only.clone(),
            [Type::Long, Type::Int] => Type::Long,
            _ if is_dynamic => Type::Unknown,
            _ => Type::Unsupported,
        };
        (0..depth).fold(item, |item, _| Type::List(item.into()))
    }

    fn named(word: &str, is_dynamic: bool) -> Type {
        match word {
            "None" | "void" => Type::Nothing,
            "bool" | "boolean" | "Boolean" => Type::Bool,
            "int" if is_dynamic => Type::Long,
            "int" | "Integer" | "i32" | "u32" | "int32_t" => Type::Int,
            "long" | "Long" | "i64" | "u64" | "usize" | "int64_t" | "size_t" => Type::Long,
            "double" | "Double" | "float" | "Float" | "f32" | "f64" | "number" => Type::Float,
            "char" | "Character" | "character" => Type::Char,
            "str" | "string" | "String" => Type::Text,
            _ if is_dynamic && !word.ends_with("Node") => Type::Unknown,
            _ => Type::Unsupported,
        }
    }

    pub fn is_supported(&self) -> bool {
        match self {
            Type::List(item) => item.is_supported(),
            other => *other != Type::Unsupported,
        }
    }

    /// Whether two languages may mean the same by these.
    pub fn is_like(&self, other: &Type) -> bool {
        use Type::*;
        match (self, other) {
            (List(ours), List(theirs)) => ours.is_like(theirs),
            (Unknown, _) | (_, Unknown) => true,
            (Int | Long | Float, Int | Long | Float) | (Char | Text, Char | Text) => true,
            _ => self == other,
        }
    }
}
