use std::fs;

use rstest::rstest;
use walkdir::WalkDir;

use super::*;
use crate::check::fix::can_edit;

fn source(language: Language, text: &str) -> Source {
    Source {
        name: "a".into(),
        folder: "nowhere".into(),
        language,
        text: text.into(),
        function: None,
    }
}

fn hazard_in(language: Language, text: &str) -> Option<usize> {
    let source = source(language, text);
    without_a_sandbox(&source, &source).map(|line| line.number)
}

/// Each line is tried by itself, where `wrapper` has `@`.
#[track_caller]
fn assert_sorted(language: Language, wrapper: &str, safe: &str, hazards: &str) {
    let is_a_hazard =
        |line: &&str| hazard_in(language, &wrapper.replace('@', line.trim())).is_some();
    assert_eq!(Vec::from_iter(safe.lines().filter(is_a_hazard)), [""; 0], "these are safe");
    assert_eq!(Vec::from_iter(hazards.lines().filter(|line| !is_a_hazard(line))), [""; 0]);
}

#[test]
fn python() {
    let safe = r#"import sys, os.path, heapq as h; from collections import *
        from __future__ import annotations
        import io, os; input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
        from os import read, write as put
        open(0); open(PATH); open(PATH, "rb"); open(PATH, encoding="utf-8"); open(1, "w")
        sys.stdout = open("output.txt", "w")
        def search(open: int, close=0): search(open + 1, close); search(open=open)
        def search(self): open = 1; self.open = open
        for open, close in pairs: print([vars for vars in open])
        open = []; open.append(1); modules = {}; from types import GeneratorType
        def eval(n): return eval(n - 1)
        items.remove(1); re.compile("open(x, 'w')")  # eval"#;
    let hazards = r#"import shutil
        import sys, subprocess as s
        from pathlib import Path
        from . import other
        import os as system
        from os import *
        from os import read, remove
        os.remove(PATH)
        os.path.os.system(TEXT)
        files = os
        open(PATH, "w")
        open(PATH, mode="a")
        open(PATH, "r+")
        open(PATH, MODE)
        open(*BOTH)
        open(PATH, **MODE)
        open("../a.txt", "w")
        open("C:a.txt", "w")
        open("a" + REST + "b", "w")
        print(f"{open(PATH, 'w')}")
        io.open(PATH, "w")
        def log(): [open for open in cells]; open(PATH, "w")
        make = open
        def log(open=open): pass
        def log(): global open; make = open; open = 1
        eval(TEXT)
        eval(TEXT); eval = 1
        make = open; open = []
        list(map(eval, TEXTS))
        from io import open as make
        from sys import modules
        __import__("shutil")
        sys.modules["os"]"#;
    assert_sorted(Language::Python, "@\n", safe, hazards);
}

#[test]
fn c_and_cpp() {
    let safe = r#"#include <bits/stdc++.h>
        #include <vector>
        #define FOR(i, n) for (int i = 0; i < n; i++)
        void f() { freopen(PATH, "r", stdin); freopen("output.txt", "w", stdout); }
        void f() { std::ofstream log("log.txt"); ifstream in(PATH); system("pause"); }
        void f(int open, int &link) { f(open + 1, link); list.remove(1); std::remove(a, b, 1); }
        #include <ext/pb_ds/assoc_container.hpp>
        #define DEBUG(f, ...) printf(f, ##__VA_ARGS__) // open cells
        void remove(Node *node) { remove(node->next); grid.open(1); system("pause > nul"); }
        void link(int a, int b) { link(b, a); }"#;
    let hazards = r#"#include <sys/stat.h>
        #include "unknown.h"
        #define LOG fopen(PATH, "w")
        #define JOIN(a, b) a##b
        void f() { fopen(PATH, "w"); }
        void f() { fopen(PATH, MODE); }
        void f() { std::freopen("/home/me/output.txt", "w", stdout); }
        void f() { fopen_s(&file, "..\\a.txt", "a"); }
        void f() { std::ofstream log(PATH); }
        void f() { ofstream log("a.txt"), other(PATH); }
        void f() { fstream log; }
        void f() { ofstream(PATH) << 1; }
        void open(int cell) { ofstream log("a.txt"); log.open(PATH); }
        const char *PATH; void remove(int x) { remove(PATH); }
        void remove(int x) { remove(path.c_str()); }
        void f() { remove(PATH); }
        void f() { std::filesystem::remove_all(PATH); }
        namespace fs = std::filesystem;
        void f() { system("cls"); }
        void f() { auto run = system; }
        int unlink(const char *); void f() { unlink(PATH); }
        void f() { asm("syscall"); }"#;
    assert_sorted(Language::Cpp, "@\n", safe, hazards);
}

#[test]
fn java() {
    let safe = "import java.io.*; import java.util.*; import static java.lang.Math.max;
        class File { File next = new File(); void exec() {} }
        package sun.day; import java.io.File; import java.util.stream.IntStream;";
    let hazards = "import java.nio.file.*;
        import java.util.logging.FileHandler;
        import java.lang.reflect.*;
        class Log extends java.io.PrintWriter {}
        class A { native void run(); }";
    assert_sorted(Language::Java, "@", safe, hazards);
    let safe = r#"PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        OutputStream stream = System.out; new java.io.PrintStream(stream);
        new Scanner(new File(PATH)); new FileInputStream(PATH); new FileWriter("output.txt");
        int sun = java.util.List.of(1).size();"#;
    let hazards = r#"new PrintStream(System.getenv("HOME") + "/output.txt");
        String path = PATH; new java.io.PrintWriter(path);
        new PrintWriter(new FileWriter(PATH));
        new File(PATH).delete();
        File.createTempFile("abc", null, null);
        java.nio.file.Files.delete(path);
        paths.forEach(FileWriter::new);
        Runtime.getRuntime().exec(TEXT);
        new ProcessBuilder(TEXT);"#;
    assert_sorted(Language::Java, "class A { void f() { @ } }", safe, hazards);
}

#[rstest]
#[case("fixtures/exercises")]
#[case("fixtures/programs")]
#[case("docs/examples/mistakes")]
fn ordinary_programs_have_no_hazard(#[case] folder: &str) {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let sources = Vec::from_iter(paths.filter(|path| Language::of(path).is_some_and(can_edit)));
    assert!(!sources.is_empty());
    for path in sources {
        let text = fs::read_to_string(&path).unwrap();
        assert_eq!(hazard_in(Language::of(&path).unwrap(), &text), None, "{path:?}");
    }
}

#[rstest]
#[case("os.chmod(PATH, 0)", true)]
#[case("os.system('chmod 0 ' + PATH)", true)]
#[case("subprocess.run(['chown', 'me', PATH])", true)]
#[case("if command == 'chmod': utime[0] = 1", false)]
fn only_a_call_is_beyond_the_sandbox(#[case] text: &str, #[case] is_beyond: bool) {
    assert_eq!(beyond_the_sandbox(&source(Language::Python, text)).is_some(), is_beyond);
}
