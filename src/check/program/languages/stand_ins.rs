//! Stand-ins for what only Visual Studio or only GCC has.

use std::ops::Range;

use regex_lite::escape;

use super::{Language, Source};
use crate::check::program::regex;

pub const PRECOMPILED: [&str; 2] = ["pch.h", "stdafx.h"];
const C_HEADERS: &str = "stdio.h stdlib.h string.h limits.h math.h";
const COMMON_HEADERS: &str = "algorithm array bitset cassert cstdint deque fstream functional iomanip iostream list \
    map numeric queue set sstream stack string tuple unordered_map unordered_set utility vector";
const OTHER_HEADERS: &str = "any atomic bit cctype cerrno cfenv cfloat charconv chrono cinttypes climits clocale cmath \
    compare complex concepts condition_variable csetjmp csignal cstdarg cstddef cstdio cstdlib cstring ctime cwchar \
    cwctype exception filesystem forward_list future initializer_list ios iosfwd istream iterator limits locale memory \
    mutex new numbers optional ostream random ranges ratio regex span stdexcept streambuf string_view system_error \
    thread type_traits typeindex typeinfo valarray variant";

/// A habit, its pattern, and what the copy has in its place. A macro would reach into the
/// system's headers too, and MinGW's declare these very names.
const HABITS: [(&str, &str, &str); 9] = [
    ("scanf_s", r"\b([fs]?scanf)_s\b", "$1"),
    ("printf_s", r"\bprintf_s\b", "printf"),
    ("freopen_s", r"\bfreopen_s\b", "YUT_FREOPEN_S"),
    ("fopen_s", r"\bfopen_s\b", "YUT_FOPEN_S"),
    ("__int64", r"\b__int64\b", "long long"),
    ("%I64d", r"%I64", "%ll"),
    ("conio.h", r"(?i)<conio\.h>", "\"yut_conio.h\""),
    ("windows.h", r"(?i)<windows\.h>", "\"yut_windows.h\""),
    (
        "system(\"pause\")",
        r#"(?i)(?:std::)?\bsystem[ \t]*\([ \t]*"pause[^"\n]*"[ \t]*\)"#,
        "(void)0",
    ),
];

pub fn working_copy(source: &Source) -> (String, Vec<&'static str>) {
    let (mut text, code) = (without_buffer_sizes(source), source.code_only(true));
    let mut used: Vec<&str> = PRECOMPILED.into_iter().filter(|name| code.contains(name)).collect();
    for (habit, pattern, replacement) in HABITS {
        if regex(pattern).is_match(&code) {
            text = regex(pattern).replace_all(&text, replacement).into_owned();
            used.push(habit);
        }
    }
    let void_main = regex(r"\bvoid(\s+)main(\s*\(\s*(int)?)");
    if let Some(found) = void_main.captures(&code) {
        let arguments = if found.get(3).is_some() { "argc, argv" } else { "" };
        text = void_main.replace_all(&text, "void${1}yut_main${2}").into_owned();
        text +=
            &format!("\nint main(int argc, char **argv) {{ yut_main({arguments}); return 0; }}\n");
        used.push("void main");
    }
    (text, used)
}

/// `scanf_s` takes a size after each `%c`, `%s` and `%[`, which `scanf` would take for a pointer.
fn without_buffer_sizes(source: &Source) -> String {
    let (mut text, code) = (source.text.clone(), source.code_only(false));
    let conversion = regex(r"%(\*)?[hlLzjtI\d]*(\[\^?\]?[^\]]*\]|[a-zA-Z])?");
    for call in regex(r"\b([fs]?)scanf_s\s*\(").captures_iter(&code) {
        let all = argument_spans(&code, call.get(0).map_or(0, |found| found.end()));
        let Some([format, targets @ ..]) = all.get(call[1].len()..) else { continue };
        let format = literal_of(&source.text[format.clone()], source).replace("%%", "");
        let stored = conversion.captures_iter(&format).filter(|found| found.get(1).is_none());
        let is_a_size =
            Vec::from_iter(stored.flat_map(|found| match found[0].ends_with(['c', 's', ']']) {
                true => vec![false, true],
                false => vec![false],
            }));
        // People also leave the sizes out.
        if is_a_size.len() != targets.len() {
            continue;
        }
        for (size, _) in targets.iter().zip(is_a_size).filter(|&(_, is_a_size)| is_a_size) {
            let with_its_comma = size.start - 1..size.end;
            let blank = |byte| if b"\n\\".contains(&byte) { char::from(byte) } else { ' ' };
            let blanks: String = code[with_its_comma.clone()].bytes().map(blank).collect();
            text.replace_range(with_its_comma, &blanks);
        }
    }
    text
}

/// The text that a macro or a variable was given, or else the argument itself.
fn literal_of<'a>(argument: &'a str, source: &'a Source) -> &'a str {
    let definition = regex(&format!(r#"\b{}(?:\[\w*\])?[\s=]+(".*?")"#, escape(argument.trim())));
    let found = definition.captures(&source.text).filter(|_| !argument.contains('"'));
    found.and_then(|found| found.get(1)).map_or(argument, |literal| literal.as_str())
}

/// Of the call whose bracket opens just before `start`. `code` has no comments or literals.
fn argument_spans(code: &str, mut start: usize) -> Vec<Range<usize>> {
    let (mut spans, mut depth) = (Vec::new(), 0);
    for (at, byte) in code.bytes().enumerate().skip(start) {
        depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
        if depth < 0 || (depth == 0 && byte == b',') {
            spans.push(start..at);
            start = at + 1;
        }
        if depth < 0 {
            break;
        }
    }
    spans
}

pub fn stand_ins(language: Language) -> Vec<(String, String)> {
    let large = includes(C_HEADERS)
        + &if language == Language::Cpp { includes(COMMON_HEADERS) } else { String::new() };
    let mut files = vec![
        ("spare/bits/stdc++.h".into(), large.clone() + &includes(OTHER_HEADERS)),
        ("yut_lenient.h".into(), include_str!("yut_lenient.h").into()),
        ("yut_gnu.h".into(), include_str!("yut_gnu.h").into()),
        ("yut_conio.h".into(), "#define _getch() 0\n#define getch() 0\n".into()),
        ("yut_windows.h".into(), includes("stdlib.h string.h") + "#define Sleep(time) (void)0\n"),
    ];
    for header in PRECOMPILED {
        files.extend([
            (format!("small/{header}"), includes("stdio.h")),
            (format!("large/{header}"), large.clone()),
        ]);
    }
    files
}

fn includes(names: &str) -> String {
    let guarded = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    names.split(' ').map(guarded).collect()
}

/// What nearly every pasted solution can do with.
pub fn includes_of_a_function() -> String {
    includes(C_HEADERS)
        + &includes(
            "algorithm cmath functional map memory numeric queue set stack unordered_map unordered_set vector",
        )
}

/// The common headers that this source seems to need.
pub fn likely_includes(source: &Source) -> String {
    let is_needed = |header: &&str| match *header {
        "algorithm" | "cassert" | "cstdint" | "numeric" => true,
        "functional" => source.text.contains("function") || source.text.contains("greater"),
        "iostream" => source.text.contains("cin") || source.text.contains("cout"),
        "iomanip" => source.text.contains("setw") || source.text.contains("setprecision"),
        "sstream" => source.text.contains("stringstream"),
        _ => source.text.contains(header),
    };
    let needed = Vec::from_iter(COMMON_HEADERS.split_whitespace().filter(is_needed));
    includes(C_HEADERS) + &includes(&needed.join(" "))
}
