//! C and C++ reach files through the functions of the standard and the system headers.

use std::sync::LazyLock;

use regex_lite::{Regex, escape};

use super::{is_a_harmless_path, is_a_reading_mode, is_among};
use crate::check::program::regex;
use crate::check::syntax::Node;
use crate::check::syntax::forms::{CALLS, arguments};

/// Beside those of C++, which have no extension. The last four get stand-ins.
const KNOWN_HEADERS: &str = "assert.h bits/extc++.h bits/stdc++.h ctype.h errno.h float.h inttypes.h limits.h locale.h malloc.h math.h \
    memory.h stdarg.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h strings.h time.h unistd.h wchar.h \
    conio.h pch.h stdafx.h windows.h";

/// Whatever can write, move or delete a file, start a process, or hide a call that does.
const UNSAFE_NAMES: &str = r"_*w?(f|fre|fs|s)?open(at|64|_s)?|(basic_|w)?(o?fstream|filebuf)|trunc(ate\w*)|filesystem|_*w?(creat|remove|rename|unlink|link|symlink|mkdir|rmdir|mknod|mkfifo|f?chdir|[fl]?chmod|[fl]?chown|utimes?|system|popen|v?fork)(at)?|_*w?(exec|spawn)[lv]p?e?|posix_spawnp?|mk[sd]temps?|syscall|dlopen|_*asm_*|(Create|Delete|Move|Copy|Remove|Replace)(File|Directory|Process)\w*|WinExec|ShellExecute\w*|LoadLibrary\w*";

static UNSAFE_NAME: LazyLock<Regex> = LazyLock::new(|| regex(&format!("^({UNSAFE_NAMES})$")));
static UNSAFE_MACRO: LazyLock<Regex> =
    LazyLock::new(|| regex(&format!(r"\b({UNSAFE_NAMES})\b|##")));

pub fn is_a_hazard(node: Node, root: Node, is_a_neighbour: &dyn Fn(&str) -> bool) -> bool {
    match node.kind() {
        "preproc_include" => !node.part(&["path"]).is_some_and(|path| {
            let name = path.text().trim_matches(['<', '>', '"']);
            let is_of_cpp = path.text().starts_with('<') && !name.contains(['.', '/']);
            // As `"debug.h"` under `#ifdef LOCAL`, which is not even there.
            let is_unused = path.text().starts_with('"')
                && node.parent().is_some_and(|outer| outer.is(&["preproc_ifdef"]));
            is_of_cpp
                || is_unused
                || name.starts_with("ext/pb_ds/")
                || is_among(&name.to_lowercase(), KNOWN_HEADERS)
                || is_a_neighbour(name)
        }),
        "preproc_arg" => {
            let body = node.text().split(" //").next().unwrap_or_default();
            UNSAFE_MACRO.is_match(&body.replace("##__VA_ARGS__", ""))
        }
        "gnu_asm_expression" => true,
        // `list.remove(x)` is harmless, but `stream.open(path)` is not.
        "field_identifier" if node.text() != "open" => false,
        kind if kind.ends_with("identifier") && UNSAFE_NAME.is_match(node.text()) => {
            !is_a_safe_use(node, root)
        }
        _ => false,
    }
}

fn is_a_safe_use(name: Node, root: Node) -> bool {
    let namesakes = || root.all().filter(|node| node.text() == name.text());
    let is_declared = |node: Node| {
        node.field() == "declarator"
            || node.parent().is_some_and(|parent| parent.is(&["reference_declarator"]))
    };
    // With its `std::` or its object.
    let is_a_part = |node: &Node| matches!(node.field(), "name" | "field");
    let whole = std::iter::once(name).chain(name.around()).find(|node| !is_a_part(node));
    let Some((whole, parent)) = whole.and_then(|whole| Some((whole, whole.parent()?))) else {
        return false;
    };
    if name.is(&["type_identifier"]) {
        let opens_nearby = |stream: Node| {
            let path = stream.part(&["value"]).and_then(|list| list.parts().next());
            path.is_some_and(is_a_harmless_path)
        };
        return parent.is(&["declaration"])
            && parent.parts().filter(|part| part.field() == "declarator").all(opens_nearby);
    }
    if !(parent.is(CALLS) && whole.field() == "function") {
        return namesakes().any(is_declared);
    }
    let is_defined = |node: Node| {
        let mut outer = node.around();
        outer.next().is_some_and(|declarator| {
            declarator.parent().is_some_and(|function| function.is(&["function_definition"]))
        })
    };
    match (name.text(), Vec::from_iter(arguments(parent)).as_slice()) {
        ("fopen" | "freopen", &[path, mode, ..])
        | ("fopen_s" | "freopen_s", &[_, path, mode, ..]) => {
            is_a_reading_mode(mode) || is_a_harmless_path(path)
        }
        ("open", &[path, ..]) if is_a_harmless_path(path) => true,
        ("open", _) if name.is(&["field_identifier"]) => !root
            .all()
            .any(|node| node.is(&["type_identifier"]) && UNSAFE_NAME.is_match(node.text())),
        // The build takes this call out.
        ("system", &[command]) => {
            command.is(&["string_literal"]) && command.text().to_lowercase().starts_with("\"pause")
        }
        // The program's own function of this name would only overload the library's.
        ("remove", &[path]) | ("rename", &[path, _]) if may_be_a_c_string(path, root) => false,
        ("remove", [_, _, ..]) => true,
        _ => namesakes().any(is_defined),
    }
}

fn may_be_a_c_string(value: Node, root: Node) -> bool {
    let is_declared_so = |name: Node| {
        regex(&format!(r"(\b(char|auto)\b[^;(){{}}]*|define\s+)\b{}\b", escape(name.text())))
            .is_match(root.text())
    };
    value.text().contains(['"', '('])
        || value.all().filter(|part| part.kind().ends_with("identifier")).any(is_declared_so)
}
