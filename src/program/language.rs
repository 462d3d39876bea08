//! The languages that the judge can build, and the tools that each needs.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    Rust,
    JavaScript,
}

impl Language {
    pub const EXTENSIONS: &str = ".py, .c, .cpp, .java, .rs and .js";

    pub fn from_extension(extension: &str) -> Option<Language> {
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

    /// The names that its compiler goes by, likeliest first.
    pub(super) fn tools(self) -> &'static [&'static str] {
        match self {
            // On Windows, `python3` is often a stub that opens the store.
            Language::Python if cfg!(windows) => &["py", "python", "python3"],
            Language::Python => &["python3", "python"],
            Language::C => &["gcc", "cc", "clang"],
            Language::Cpp => &["g++", "c++", "clang++"],
            Language::Java => &["javac"],
            Language::Rust => &["rustc"],
            Language::JavaScript => &["node", "nodejs"],
        }
    }

    pub(super) fn version_flag(self) -> &'static str {
        if self == Language::Java { "-version" } else { "--version" }
    }

    pub(super) fn what_to_install(self) -> &'static str {
        match self {
            Language::Python => "Python 3",
            Language::C => "GCC or Clang (on Windows, MinGW-w64)",
            Language::Cpp => "g++ or Clang (on Windows, MinGW-w64)",
            Language::Java => "a Java development kit (JDK)",
            Language::Rust => "Rust, with rustup",
            Language::JavaScript => "Node.js",
        }
    }
}
