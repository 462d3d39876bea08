//! C and C++, with stand-ins for what only Visual Studio or only GCC has.

use std::ffi::OsString;

use super::{Language, Recipe, Source, stack_for_the_gnu_linker, words};
use crate::check::program::regex;

const PRECOMPILED: [&str; 2] = ["pch.h", "stdafx.h"];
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

#[derive(Clone, Copy)]
pub enum Checks {
    Sanitizers,
    WarningsOnly,
}

/// A build that reports a bad index or a missing `return`.
pub fn checked_recipe(source: &Source, checks: Checks) -> Recipe {
    let flags = match checks {
        Checks::Sanitizers => {
            "-g -Wreturn-type -fsanitize=address,undefined -fno-sanitize-recover=all"
        }
        Checks::WarningsOnly => "-Wreturn-type",
    };
    recipe(source, flags)
}

pub fn recipe(source: &Source, flags: &str) -> Recipe {
    let (text, stood_in_for) = working_copy(source);
    let (recipe, standard) = match source.language {
        Language::C => {
            let what = "gcc or clang (on Windows, MinGW-w64; Visual Studio's compiler is not used)";
            (Recipe::new(&["gcc", "cc", "clang"], what, "solution.c", text), "gnu11")
        }
        _ => {
            let what =
                "g++ or clang++ (on Windows, MinGW-w64; Visual Studio's compiler is not used)";
            (Recipe::new(&["g++", "c++", "clang++"], what, "solution.cpp", text), "gnu++17")
        }
    };
    let mut beside = stand_ins(source.language);
    let mut linked = Vec::from_iter(stack_for_the_gnu_linker().map(OsString::from));
    if cfg!(target_os = "linux") && source.mentions(r"thread|\b(async|tmpfile)\b") {
        beside.push(("yut_linux.c".into(), include_str!("yut_linux.c").into()));
        linked.extend(words("yut_linux.c -pthread"));
    }
    let way = |standard: &str, stand_ins: &str| {
        let mut args = words(&format!(
            "{flags} -std={standard} -DONLINE_JUDGE -DYUT_FREOPEN_S(f,n,m,s)=(!(*(f)=freopen(n,m,s))) \
             -DYUT_FOPEN_S(f,n,m)=(!(*(f)=fopen(n,m))) -o solution.exe {} -lm",
            recipe.file_name
        ));
        // The learner's own headers come before our stand-ins, but never before the standard ones.
        let own = || OsString::from(&source.folder);
        args.extend(["-iquote".into(), own(), "-idirafter".into(), own()]);
        [args, linked.clone(), words(&format!("-iquote {stand_ins} -idirafter spare"))].concat()
    };
    // A small `pch.h` first: every header at once can clash with a global called `next` or `map`.
    let mut ways = vec![way(standard, "small")];
    if PRECOMPILED.iter().any(|header| stood_in_for.contains(header)) {
        ways.push(way(standard, "large"));
    }
    if source.language == Language::Cpp {
        ways.push(way("gnu++20", "large"));
    }
    Recipe { ways, beside, stood_in_for, ..recipe }
}

pub fn working_copy(source: &Source) -> (String, Vec<&'static str>) {
    let (mut text, code) = (source.text.clone(), source.code_only(true));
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

fn stand_ins(language: Language) -> Vec<(String, String)> {
    let includes = |names: &str| {
        let guarded = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
        names.split(' ').map(guarded).collect::<String>()
    };
    let large = includes(C_HEADERS)
        + &if language == Language::Cpp { includes(COMMON_HEADERS) } else { String::new() };
    let mut files = vec![
        ("spare/bits/stdc++.h".into(), large.clone() + &includes(OTHER_HEADERS)),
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
