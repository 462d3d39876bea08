//! A program that a judge takes is taken here, with any compiler or interpreter that learners have.

#![cfg(target_os = "linux")]

use rstest::rstest;

use crate::learner::{Folder, assert_report, can_build};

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
        printf("%c %c %d %s %s %s %d", a, b, n, word, rest, last, __LINE__); }"#;
    let report = folder.check_one("a.c", text, ("a - b% 7 word s c,d", "d b 7 word s c x,y 6"));
    assert_report(&report, "accepted", &[], "scanf_s comes from Visual Studio");
}
