//! A program that a judge takes is taken here, with any compiler or interpreter that learners have.

#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::Command;

use rstest::rstest;

use crate::learner::{Folder, assert_report, can_build, yut_with_first_on_path};
use crate::support::{lacks, yut_command};

/// Each recurses as deep as its input says, or for ever on a negative one.
#[rstest]
#[case::c(
    "a.c",
    r#"#include <stdio.h>
    int f(int n) { volatile int room[16] = {1}; return n ? f(n - 1) + room[0] : 0; }
    int main() { int n; scanf("%d", &n); printf("%d", f(n)); }"#
)]
#[case::python(
    "a.py",
    "import functools, sys\nsys.setrecursionlimit(10**7)\n@functools.lru_cache(None)\n\
    def f(n): return n and 1 + f(n - 1)\nprint(f(int(input())))"
)]
#[case::java(
    "a.java",
    "class Main { static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); }
    public static void main(String[] a) { System.out.println(f(new java.util.Scanner(System.in).nextInt())); } }"
)]
#[case::node(
    "a.js",
    "const f = (n) => n && 1 + f(n - 1); console.log(f(+require('fs').readFileSync(0)))"
)]
#[case::rust(
    "a.rs",
    r#"fn f(n: i32) -> i32 { let room = [1; 16]; if n == 0 { 0 } else { f(n - 1) + std::hint::black_box(&room)[0] } }
    fn main() { print!("{}", f(std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap())) }"#
)]
#[ignore = "slow: CI runs it"]
fn slow_a_deep_recursion_has_room_and_an_endless_one_crashes(
    #[case] name: &str,
    #[case] text: &str,
) {
    let Some(folder) = Folder::of(&[]).filter(|_| can_build(name)) else { return };
    assert_report(&folder.check_one(name, text, ("200000", "200000")), "accepted", &[], "");
    assert_report(&folder.check_one(name, text, ("-1", "0")), "runtime-error", &[], "");
}

#[rstest]
#[case::python(
    "a.py",
    "import threading as t\nall = t.Barrier(21)\n\
    for _ in range(20): t.Thread(target=all.wait, daemon=True).start()\nall.wait(); print(7)"
)]
#[case::c(
    "a.c",
    r#"#include <pthread.h>
    #include <stdio.h>
    void *work(void *none) { return none; }
    int main() { pthread_t all[20];
    for (int i = 0; i < 20; i++) if (pthread_create(all + i, 0, work, 0)) return 1;
    FILE *file = tmpfile(); fputc('7', file); rewind(file); putchar(fgetc(file)); }"#
)]
fn threads_and_temporary_files_have_room_too(#[case] name: &str, #[case] text: &str) {
    let Some(folder) = Folder::of(&[]).filter(|_| can_build(name)) else { return };
    assert_report(&folder.check_one(name, text, ("1", "7")), "accepted", &[], "");
}

#[test]
fn scanf_s_may_have_its_sizes_or_not() {
    let Some(folder) = Folder::of(&[]).filter(|_| can_build("a.c")) else { return };
    let text = r#"#include <stdio.h>
        int main() { char a, b, word[9], rest[9], last[9]; int n;
        scanf_s("%c %*c %c%% %d %8s", &a, 1, &b, /* , */
            (unsigned)sizeof(char), &n, word, sizeof word);
        fscanf_s(stdin, " %[^],]," "%c", rest, 9, &a, 1); sscanf_s("x,y", "%s", last);
        const char *two = "%c%c"; sscanf_s("bd", two, &b, 1, &a, 1);
        printf("%c %c %d %s %s %s %d", a, b, n, word, rest, last, __LINE__); }"#;
    let report = folder.check_one("a.c", text, ("a - b% 7 word s c,d", "d b 7 word s c x,y 7"));
    assert_report(&report, "accepted", &[], "scanf_s comes from Visual Studio");
}

/// A `yut` that finds this toolchain first. `.ci/run` installs each in a folder of `YUT_TOOLCHAINS`.
fn yut_with(toolchain: &str) -> Option<Command> {
    let folder =
        std::env::var_os("YUT_TOOLCHAINS").map(|all| Path::new(&all).join(toolchain).join("bin"));
    let folder = folder.filter(|folder| folder.is_dir());
    if folder.is_none() {
        lacks(&format!("the toolchain {toolchain}"));
    }
    folder.map(|folder| yut_with_first_on_path(&folder))
}

const OLD_C: &str = "#include <stdio.h>\nadd(a, b) { if (!a) return; return a + b; }\n\
    main() { char line[99]; int a, b, none = NULL; long *other = &a; gets(line);\n\
    sscanf(line, \"%d %d\", &a, &b); printf(\"%d\", add(a, b)); return 0; }";
const C23: &str = "#include <stdio.h>\nint main() { bool yes = true; printf(\"%d\", 6 + yes); }";
const NARROWING: &str = "#include <cstdio>\n#include <vector>\nstruct P { int a, b; };\n\
    int main() { register int b = 4; P p = {std::vector<int>(3).size(), b}; printf(\"%d\", p.a + p.b); }";
const GNU_FUNCTIONS: &str = "#include <algorithm>\n#include <cstdio>\nusing namespace std;\n\
    int main() { printf(\"%d\", __gcd(10, 15) + (int)std::__lg(5)); }";
const NO_CSTDINT: &str = "#include <iostream>\nint main() { uint64_t n = 7; std::cout << n; }";
const CPP23: &str = "#include <cstdio>\n#include <string>\n\
    int main() { printf(\"%d\", 6 + std::string(\"abc\").contains(\"b\")); }";

#[rstest]
#[ignore = "slow: CI runs it"]
fn slow_old_and_new_c_and_cpp_build_with_old_and_new_compilers(
    #[values("of the system", "gcc", "clang")] toolchain: &str,
) {
    let files = [
        ("old.c", OLD_C),
        ("new.c", C23),
        ("narrowing.cpp", NARROWING),
        ("gnu.cpp", GNU_FUNCTIONS),
        ("headers.cpp", NO_CSTDINT),
        ("new.cpp", CPP23),
        ("t/1.in", "3 4"),
        ("t/1.out", "7"),
    ];
    let Some(folder) = Folder::of(&files) else { return };
    let yut = match toolchain {
        "of the system" => can_build("a.cpp").then(yut_command),
        // As on macOS, where `g++` is clang with its own library.
        "clang" => yut_with("clang").map(|_| {
            let script =
                |tool| format!("#!/bin/sh\nexec \"$YUT_TOOLCHAINS\"/clang/bin/{tool} \"$@\"");
            folder.with_tool("gcc", &script("clang"));
            folder.with_tool("g++", &script("clang++ -stdlib=libc++"))
        }),
        _ => yut_with(toolchain),
    };
    let Some(yut) = yut else { return };
    let output = folder.run(yut, "check . --tests t --json");
    assert_eq!((output.code, output.stdout.lines().count()), (0, 6), "{}", output.stdout);
}

#[test]
fn a_standard_that_the_compiler_lacks_does_not_hide_the_real_errors() {
    let Some(folder) = Folder::of(&[("a.c", "int main")]) else { return };
    let script = "#!/bin/sh\ncase \"$*\" in --version) exit;; *gnu2x*) echo 'error: no -std=gnu2x';;\n\
        *) echo 'error: one, error: two';; esac >&2; exit 1";
    let report = folder.run(folder.with_tool("gcc", script), "check a.c --json").json();
    assert_report(&report, "compile-error", &[], "error: one");
}

#[rstest]
fn a_compile_error_has_nothing_of_ours_in_it(#[values("a.c", "a.cpp")] name: &str) {
    let Some(folder) = Folder::of(&[]).filter(|_| can_build(name)) else { return };
    let report = folder.check_one(name, "int main() { oops; }", ("1", "7"));
    assert_report(&report, "compile-error", &[], "oops");
    assert!(!["-W", "yut"].iter().any(|ours| report.to_string().contains(ours)), "{report}");
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_a_current_java_prints_korean_under_any_locale() {
    let text =
        r#"class Main { public static void main(String[] a) { System.out.println("가능"); } }"#;
    let files = [("a.java", text), ("t/1.in", "1"), ("t/1.out", "가능")];
    let Some((folder, mut yut)) = Folder::of(&files).zip(yut_with("jdk")) else { return };
    yut.env("LC_ALL", "C");
    assert_report(&folder.run(yut, "check a.java --tests t --json").json(), "accepted", &[], "");
}

#[test]
#[ignore = "slow: CI runs it"]
fn slow_the_oldest_python_runs_the_exercises_the_probes_and_the_host() {
    let Some(folder) = Folder::of(&[]).filter(|_| yut_with("oldest-python").is_some()) else {
        return;
    };
    let yut = |args: &str| folder.run(yut_with("oldest-python").unwrap(), args);
    yut("kata init . --lang python");
    for number in [12, 16, 19, 22] {
        let checked = yut(&format!("kata check {number}")).stdout;
        assert!(checked.contains("wrong-answer"), "{checked}");
    }
    assert_eq!(yut("check exercise_02.py --quick --json").json()["step"]["kind"], "missed-move");

    // Only a host has loaded this module before the program begins.
    let in_a_host = "import sys\nprint(7 if 'bisect' in sys.modules else 0)";
    folder.write("right.py", in_a_host.as_bytes());
    folder.write("a.py", b"print(7)");
    folder.write("t/1.in", b"1");
    assert_eq!(yut("fix a.py --against right.py --tests t --json").json()["verdict"], "accepted");

    folder.write("solution.py", b"ANSWER = 7");
    folder.write("a.py", b"from solution import ANSWER\nprint(ANSWER)");
    folder.write("t/1.out", b"7");
    assert_report(&yut("check a.py --tests t --json").json(), "accepted", &[], "");
}

#[test]
fn an_older_python_is_told_the_oldest_that_the_docs_give() {
    let Some((folder, mut yut)) = Folder::of(&[("a.py", "print(1)")]).zip(yut_with("older-python"))
    else {
        return;
    };
    // No other Python may be found in its place.
    yut.env(
        "PATH",
        Path::new(&std::env::var_os("YUT_TOOLCHAINS").unwrap()).join("older-python/bin"),
    );
    let output = folder.run(yut, "check a.py");
    assert!(output.code == 2 && output.stderr.contains("This is Python 3.8."), "{output:?}");
    let oldest = output.stderr.split("install ").nth(1).unwrap().split(',').next().unwrap();
    assert!(include_str!("../../docs/check.md").contains(oldest), "{oldest}");
}
