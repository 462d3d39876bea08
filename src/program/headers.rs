//! Stand-ins for the C and C++ headers that only some compilers have.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::{Language, Source};

const VISUAL_STUDIO_HEADERS: [&str; 2] = ["pch.h", "stdafx.h"];

/// The learner's own `pch.h` comes first. Then a small one, because every standard header at
/// once can clash with a global called `next` or `map`. Then a large one.
pub fn folders_to_try(source: &Source) -> &'static [&'static str] {
    let needs_one = VISUAL_STUDIO_HEADERS.iter().any(|header| source.text.contains(header));
    if needs_one { &[".", "small", "large"] } else { &["."] }
}

/// Writes those folders, and `spare` for compilers without `bits/stdc++.h`. Returns
/// what the program uses that a judge may lack.
pub fn write_stand_ins(source: &Source, folder: &Path) -> Result<Vec<&'static str>> {
    let includes = |names: &str| {
        names.split(' ').map(|name| format!("#include <{name}>\n")).collect::<String>()
    };
    let small = includes("stdio.h");
    let mut large = includes("stdio.h stdlib.h string.h limits.h math.h");
    if source.language == Language::Cpp {
        large += &includes(
            "algorithm array bitset cassert cstdint deque fstream functional iomanip iostream list map \
             numeric queue set sstream stack string tuple unordered_map unordered_set utility vector",
        );
    }
    let mut files = vec![("spare/bits/stdc++.h".to_string(), &large)];
    for header in VISUAL_STUDIO_HEADERS {
        files.extend([(format!("small/{header}"), &small), (format!("large/{header}"), &large)]);
    }
    for (name, text) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    let code = source.code_only(true);
    let used =
        VISUAL_STUDIO_HEADERS.into_iter().chain(["scanf_s"]).filter(|name| code.contains(name));
    Ok(used.collect())
}
