//! Holds the imports of `src` to the picture in `docs/architecture.md`.

use std::fs;

use pretty_assertions::assert_eq;
use regex_lite::Regex;

use crate::support::files;

/// Each part, with its row and its column in the picture.
fn picture() -> Vec<(String, usize, usize)> {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let rows = page.split("```").nth(1).unwrap().lines().skip(1);
    let mut parts = Vec::new();
    for (row, line) in rows.enumerate() {
        let (_label, columns) = line.split_once("   ").unwrap();
        for (column, names) in columns.split("<-").enumerate() {
            parts.extend(names.split(',').map(|name| (name.trim().to_string(), row, column)));
        }
    }
    parts
}

/// The modules that `code` names, such as `check/judge/Note`.
fn imports(module: &str, code: &str) -> Vec<String> {
    let path = Regex::new(r"\b(crate|super(?:::super)*)::((?:\w+::)*\w*)").unwrap();
    let resolve = |found: regex_lite::Captures| {
        let own: Vec<&str> = module.split('/').collect();
        let kept = match &found[1] {
            "crate" => 0,
            supers => own.len() - supers.matches("super").count(),
        };
        let rest = found[2].replace("::", "/").replace("AnswerTable", "table");
        [&own[..kept], &[&rest]].concat().join("/")
    };
    path.captures_iter(code).map(resolve).collect()
}

/// Each module's path, and its code without the tests.
fn modules(folder: &str) -> impl Iterator<Item = (String, String)> {
    files(folder, "rs").into_iter().map(|file| {
        let path = file.with_extension("").to_string_lossy().replace('\\', "/");
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        (path.trim_start_matches("src/").trim_end_matches("/mod").into(), code.into())
    })
}

#[test]
fn imports_point_the_way_that_the_picture_says() {
    let picture = picture();
    let part_of = |module: &str| {
        let holds =
            |(name, ..): &&(String, _, _)| format!("{module}/").starts_with(&format!("{name}/"));
        let part = picture.iter().filter(holds).max_by_key(|(name, ..)| name.len());
        part.unwrap_or_else(|| panic!("the picture has no place for {module}"))
    };
    let mut against = Vec::new();
    for (module, code) in modules("src") {
        if ["lib", "main"].contains(&&*module) {
            continue;
        }
        let (own, row, column) = part_of(&module);
        for import in imports(&module, &code) {
            let (other, its_row, its_column) = part_of(&import);
            let is_to_the_left = its_row == row && its_column < column;
            if !(other == own || is_to_the_left || (*row == 2 && its_row < row)) {
                against.push(format!("{module} imports {import}"));
            }
        }
        if own != "cli" && code.contains("clap") {
            against.push(format!("{module} imports clap"));
        }
    }
    assert_eq!(against, [""; 0]);
}

#[test]
fn the_imports_of_syntax_have_no_circle() {
    let part =
        |module: &str| Some(module.strip_prefix("check/syntax/")?.split('/').next()?.to_string());
    let mut edges = Vec::new();
    for (module, code) in modules("src/check/syntax") {
        let imported = imports(&module, &code).into_iter().filter_map(|import| part(&import));
        edges.extend(imported.filter_map(|to| Some((part(&module)?, to))));
    }
    edges.retain(|(from, to)| from != to);
    assert!(!edges.is_empty());
    // Take away the imports of parts that import nothing. Only a circle is left.
    while let Some(last) = edges.iter().position(|(_, to)| edges.iter().all(|(from, _)| from != to))
    {
        edges.remove(last);
    }
    assert_eq!(edges, []);
}
