//! Python.

use std::env;

use super::{Env, Recipe, Scratch, Source};
use crate::check::program::regex;

/// The oldest that our hosts, probes and exercises work with.
const OLDEST: &str = "3.9";
/// No module of the learner's has this name. Before Python 3.11, the copy would hide one that did.
const COPY: &str = "yut_main.py";

/// Even Python 2 can run this.
fn version_test() -> String {
    let oldest = OLDEST.replace('.', ", ");
    format!(
        "import sys\nif sys.version_info < ({oldest}): sys.exit('This is Python ' + sys.version.split()[0] + '.')"
    )
}

/// Checks the syntax, and says where the real interpreter is: a version manager's stand-in
/// can take longer to start than the whole program. Compiling our own file here saves 2 ms a run.
fn check() -> String {
    format!(
        "{}\nsys.tracebacklimit = 0\n\
        compile(open('{COPY}', 'rb').read(), '{COPY}', 'exec')\n\
        import py_compile; py_compile.compile('sitecustomize.py'); print(sys.executable)",
        version_test()
    )
}

pub fn recipe(source: &Source) -> Recipe {
    let has_environment =
        ["VIRTUAL_ENV", "CONDA_PREFIX"].iter().any(|name| env::var_os(name).is_some());
    // On Windows, `python3` is often a stub that opens the store, and `py` ignores environments.
    let tools: &[&str] = match (cfg!(windows), has_environment) {
        (true, true) => &["python", "py", "python3"],
        (true, false) => &["py", "python", "python3"],
        (false, _) => &["python3", "python"],
    };
    // The copy is UTF-8, whatever encoding a comment in its first two lines declares.
    let text = regex(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+")
        .replace(&source.text, "${1}utf-8");
    let text = regex(r#"\bopen\(\s*["']/dev/stdin["']"#).replace_all(&text, "open(0").into_owned();
    Recipe {
        version_args: vec!["-c".into(), version_test().into()],
        compiler_args: vec![vec!["-c".into(), check().into()]],
        command: Box::new(|_, checked| {
            vec![checked.stdout.tail.lines().last().unwrap_or(&checked.tool).into(), COPY.into()]
        }),
        // Only the one file is copied, and it may import others that lie beside it.
        beside: vec![("sitecustomize.py".into(), include_str!("sitecustomize.py").into())],
        env: environment,
        ..Recipe::new(tools, &format!("Python {OLDEST} or later"), COPY, text)
    }
}

fn environment(source: &Source, folder: &Scratch) -> Env {
    // It runs in a scratch folder.
    let inherited = env::var_os("PYTHONPATH");
    let inherited = inherited.iter().flat_map(env::split_paths).flat_map(std::path::absolute);
    let search_path = [folder.relative_path().into()].into_iter().chain(inherited);
    vec![
        ("PYTHONUTF8", "1".into()),
        // NumPy would start a thread for each core, and each with a large stack.
        ("OPENBLAS_NUM_THREADS", "1".into()),
        ("PYTHONSAFEPATH", "1".into()),
        ("PYTHONPATH", env::join_paths(search_path).unwrap_or_default()),
        ("YUT_FOLDER", source.folder.clone().into()),
    ]
}
