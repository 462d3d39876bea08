//! The languages that the judge can build. Each has a file that says how.

mod batch;
pub mod drivers;
mod java;
mod javascript;
mod native;
mod python;
mod rust;
mod schemata;
mod stand_ins;

use std::ffi::OsString;
use std::path::Path;

use tree_sitter::Node;

use super::limits::STACK_BYTES;
use super::{Env, Finished, Scratch, Source, Stack};
pub use batch::Batch;
pub use native::{Checks, checked_recipe};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    Rust,
    JavaScript,
}

/// How one file is built and run, in a scratch folder.
pub struct Recipe {
    /// The names that its compiler goes by, likeliest first.
    pub tools: &'static [&'static str],
    /// With these, a tool that can be used succeeds.
    pub version_args: Vec<OsString>,
    pub what_to_install: String,
    /// The name of the working copy: plain ASCII, which every compiler takes under every locale.
    pub file_name: String,
    /// It keeps the line numbers of the learner's file.
    pub text: String,
    /// More files to write, by name.
    pub beside: Vec<(String, String)>,
    /// The compiler's arguments. A later list is tried only if the earlier ones fail.
    pub compiler_args: Vec<Vec<OsString>>,
    pub command: CommandAfter,
    /// For a run, given the folder that it was built in.
    pub env: fn(&Source, &Scratch) -> Env,
    /// What it uses that only Visual Studio has.
    pub stood_in_for: Vec<&'static str>,
}

/// The command that runs a program, given its folder and the run of its compiler.
type CommandAfter = Box<dyn Fn(&Scratch, &Finished) -> Vec<OsString>>;

impl Recipe {
    /// For a compiler that writes `solution.exe`.
    fn new(
        tools: &'static [&'static str],
        what_to_install: &str,
        file_name: &str,
        text: String,
    ) -> Recipe {
        Recipe {
            tools,
            version_args: words("--version"),
            what_to_install: what_to_install.into(),
            file_name: file_name.into(),
            text,
            beside: Vec::new(),
            compiler_args: Vec::new(),
            command: Box::new(|folder, _| vec![folder.path().join("solution.exe").into()]),
            env: |_, _| Vec::new(),
            stood_in_for: Vec::new(),
        }
    }

    /// Each has its name and its text. Those in C are compiled in.
    pub fn with_files(mut self, files: &[(&str, String)]) -> Recipe {
        for &(name, ref text) in files {
            self.beside.push((name.into(), text.clone()));
            if name.ends_with(".c") {
                self.compiler_args.iter_mut().for_each(|args| args.push(name.into()));
            }
        }
        self
    }

    pub fn for_source(source: &Source) -> Recipe {
        let recipe = match source.language {
            Language::Python => python::recipe(source),
            Language::C | Language::Cpp => native::recipe(source, "-O2 -w"),
            Language::Java => java::recipe(source),
            Language::Rust => rust::recipe(source),
            Language::JavaScript => javascript::recipe(source),
        };
        match &source.function {
            Some(function) => drivers::with_a_driver(recipe, source, function),
            None => recipe,
        }
    }
}

/// On Windows, a program's own file sets its stack.
fn stack_for_the_gnu_linker() -> Option<String> {
    cfg!(windows).then(|| format!("-Wl,--stack={STACK_BYTES}"))
}

/// `root` and everything in it but comments and punctuation, in the order of the text.
fn descendants(root: Node) -> Vec<Node> {
    let (mut found, mut waiting, mut cursor) = (Vec::new(), vec![root], root.walk());
    while let Some(node) = waiting.pop() {
        found.push(node);
        let first = waiting.len();
        waiting.extend(
            node.named_children(&mut cursor).filter(|part| !part.kind().ends_with("comment")),
        );
        waiting[first..].reverse();
    }
    found
}

fn words(text: &str) -> Vec<OsString> {
    text.split(' ').map(OsString::from).collect()
}

impl Language {
    pub const EXTENSIONS: &str = ".py, .c, .cpp, .java, .rs and .js";

    pub fn of(path: &Path) -> Option<Language> {
        let extension = path.extension()?.to_str()?;
        Some(match extension.to_lowercase().as_str() {
            "py" => Language::Python,
            "c" if extension == "c" => Language::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "java" => Language::Java,
            "rs" => Language::Rust,
            "js" | "cjs" | "mjs" => Language::JavaScript,
            _ => return None,
        })
    }

    /// The arguments that make its interpreter start, and do nothing.
    pub(super) fn empty_run(self) -> Option<&'static [&'static str]> {
        match self {
            Language::Python => Some(&["-c", "pass"]),
            Language::Java => Some(&["-version"]),
            Language::JavaScript => Some(&["-e", "0"]),
            Language::C | Language::Cpp | Language::Rust => None,
        }
    }

    /// Each new thread gets a stack as large as the limit, which does count as memory. Python, C and
    /// C++ are given code that undoes this. Node cannot be, but an unlimited stack has no such effect.
    pub(super) fn stack(self) -> Stack {
        match self {
            Language::Python | Language::C | Language::Cpp | Language::Rust => Stack::AsOnAJudge,
            Language::JavaScript => Stack::Largest,
            Language::Java => Stack::Inherited,
        }
    }
}
