//! The learner's other files that a program imports or includes.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{Language, Source, regex};

impl Source {
    /// It comes first, and then each file that it reaches. An unreadable one is left out.
    pub fn with_neighbours(&self) -> Vec<Source> {
        let (mut sources, mut seen) = (vec![self.clone()], HashSet::new());
        let mut next = 0;
        while let Some(source) = sources.get(next) {
            let names = source.imported_names();
            let paths = names.iter().flat_map(|name| self.files_named(name, source));
            let new = paths.filter(|path| path.canonicalize().is_ok_and(|real| seen.insert(real)));
            let read = Vec::from_iter(new.flat_map(|path| Source::read_as(&path, self.language)));
            sources.extend(read);
            next += 1;
        }
        sources
    }

    /// Whether the code of any of those files has a match.
    pub(super) fn mentions(&self, pattern: &str) -> bool {
        let pattern = regex(pattern);
        self.with_neighbours().iter().any(|source| pattern.is_match(&source.code_only(true)))
    }

    /// The files behind a module or a header that `importer`, a part of this program, names.
    pub fn files_named(&self, name: &str, importer: &Source) -> Vec<PathBuf> {
        if self.language != Language::Python {
            let places = [&importer.folder, &self.folder].map(|folder| folder.join(name));
            return Vec::from_iter(places.into_iter().find(|path| path.is_file()));
        }
        let package = self.folder.join(name);
        let module = package.with_extension("py");
        // A plain folder called `math` holds other solutions, and not the module of that name.
        let package = Some(package).filter(|package| package.join("__init__.py").is_file());
        let in_package =
            package.into_iter().flat_map(WalkDir::new).flatten().map(DirEntry::into_path);
        let is_python = |path: &Path| path.is_file() && Language::of(path) == Some(self.language);
        [module].into_iter().chain(in_package).filter(|path| is_python(path)).collect()
    }

    fn imported_names(&self) -> Vec<String> {
        let (statement, name) = match self.language {
            Language::Python => (r"\b(?:from +(\w+)[\w.]* +import|import +(.+))", r"\w+"),
            Language::C | Language::Cpp => (r#"#[ \t]*include[ \t]*["<]([^">\n]+)"#, ".+"),
            _ => return Vec::new(),
        };
        let (code, statement, name) = (self.code_only(true), regex(statement), regex(name));
        let lists =
            statement.captures_iter(&code).filter_map(|found| found.get(1).or(found.get(2)));
        let names = lists.flat_map(|list| name.find_iter(list.as_str()));
        names.map(|name| name.as_str().into()).collect()
    }
}
