//! A solution that is a function, as on LeetCode: finding it in a source, and its signature.
//!
//! A build gives it a driver, from `languages/drivers`, which reads one JSON value a line for the
//! arguments, and answers each call with one line of JSON.

mod braces;
mod python;
mod types;

use super::{Language, Source, regex};
pub use types::Type;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub returns: Type,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
    /// Its type, as the source has it.
    pub spelled: String,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub signature: Signature,
    pub class: Option<String>,
    pub is_private: bool,
    /// Without its comments.
    pub body: String,
}

impl Signature {
    /// From a header in Python's form, without the `def`.
    pub fn stated(header: &str) -> Signature {
        let text = format!("def {header}: return 0");
        let source = Source {
            name: "".into(),
            folder: "".into(),
            language: Language::Python,
            text,
            function: None,
        };
        python::functions(&source).remove(0).signature
    }

    /// The argument that stands for the result of a function that returns nothing.
    pub fn changed_argument(&self) -> Option<usize> {
        let may_change = |kind: &Type| kind.is_like(&Type::List(Type::Unknown.into()));
        let lists = self.parameters.iter().position(|parameter| may_change(&parameter.kind));
        lists.filter(|_| self.returns == Type::Nothing)
    }

    /// Rust spells `solveNQueens` as `solve_n_queens`.
    pub fn has_the_name_of(&self, other: &Signature) -> bool {
        let [ours, theirs] = [self, other].map(|one| one.name.replace('_', "").to_lowercase());
        ours == theirs
    }

    pub fn takes_the_arguments_of(&self, other: &Signature) -> bool {
        let mut pairs = self.parameters.iter().zip(&other.parameters);
        self.parameters.len() == other.parameters.len()
            && pairs.all(|(ours, theirs)| ours.kind.is_like(&theirs.kind))
    }
}

impl Function {
    pub fn is_supported(&self) -> bool {
        let Signature { parameters, returns, .. } = &self.signature;
        // With no types, only its names show that it walks a tree or a linked list.
        let walks_nodes = |parameter: &Parameter| {
            parameter.kind == Type::Unknown
                && regex(r"^(root|head|node|l|list)\d?$").is_match(&parameter.name)
                && regex(r"\.(left|right|next|val)\b").is_match(&self.body)
        };
        returns.is_supported()
            && parameters.iter().all(|one| one.kind.is_supported() && !walks_nodes(one))
    }

    /// A helper with the same name does not count.
    pub fn is_called_by(&self, other: &Function) -> bool {
        let name = &self.signature.name;
        let call = regex(&format!(r"\b{}\s*\(", regex_lite::escape(name)));
        *name != other.signature.name && call.is_match(&other.body)
    }
}

impl Source {
    /// The methods of its `Solution`, or else all outermost functions and methods, that take something.
    pub fn functions(&self) -> Vec<Function> {
        let mut all = match self.language {
            Language::Python => python::functions(self),
            _ => braces::functions(self),
        };
        all.retain(|function| !function.signature.parameters.is_empty());
        let is_a_solution = |function: &Function| function.class.as_deref() == Some("Solution");
        if all.iter().any(is_a_solution) {
            all.retain(is_a_solution);
        } else if all.iter().any(|function| function.class.is_none()) {
            all.retain(|function| function.class.is_none());
        }
        all
    }

    /// Whether it has a `main`, or reads an input by itself.
    pub fn is_a_whole_program(&self) -> bool {
        let sign = match self.language {
            Language::Python => {
                r"__name__ *==|\b(input|raw_input|open|main) *\(|\b(stdin|fileinput)\b"
            }
            Language::JavaScript => r"\b(stdin|readline|readFileSync|prompt)\b|\bmain *\(",
            _ => r"\b(_tmain|main)\s*\(",
        };
        regex(sign).is_match(&self.code_only(false))
    }

    /// Whether a script does something besides defining things.
    pub fn has_statements(&self) -> bool {
        let statement = match self.language {
            Language::Python => r"(?m)^(for|while|if|try|with)\b|^[\w.]+\(",
            Language::JavaScript => r"(?m)^(for|while|if|try)\b|^[\w.]*\(",
            _ => return false,
        };
        regex(statement).is_match(&self.code_only(false).replace("sys.setrecursionlimit(", " "))
    }
}

/// The place of the bracket that closes the one at `open`.
fn closing(code: &str, open: usize) -> Option<usize> {
    let mut depth = 0;
    let length = code[open..].find(|symbol| {
        depth += i32::from("([{".contains(symbol)) - i32::from(")]}".contains(symbol));
        depth == 0
    });
    length.map(|length| open + length)
}

/// Splits at the commas that are outside all brackets.
fn split_parameters(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let parts = list.split(|symbol| {
        depth += i32::from("([{<".contains(symbol)) - i32::from(")]}>".contains(symbol));
        symbol == ',' && depth == 0
    });
    parts.map(str::trim).filter(|part| !part.is_empty()).collect()
}

impl Parameter {
    fn new(name: &str, spelled: &str, language: Language) -> Parameter {
        let (name, spelled) = (name.trim().into(), spelled.trim());
        Parameter { name, kind: Type::read(spelled, language), spelled: spelled.into() }
    }
}

#[cfg(test)]
mod tests;
