//! No verdict comes from the way that a check was set up.

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::learner::Folder;
use crate::support::{Output, tool};

#[track_caller]
fn assert_not_judged(output: Output, cause: &str) {
    let error = output.stderr.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(error.contains(cause) && !output.stdout.contains("accepted"), "{output:?}");
    assert_eq!(output.code, 2);
}

#[rstest]
#[case::one_that_is_still_to_come("open('t/9.out', 'w').write('1')", "9.out changed")]
#[case::one_that_was_read("open('t/1.in', 'w').write('2')", "1.in changed")]
#[case::deleted("import shutil; shutil.rmtree('t', ignore_errors=True)", "changed during")]
fn a_test_that_changes_is_no_verdict(#[case] harm: &str, #[case] cause: &str) {
    let Some(folder) = Folder::of(&[("a.py", &format!("{harm}\nprint(1)"))]) else { return };
    for number in 1..=9 {
        folder.write(&format!("t/{number}.in"), b"1");
        folder.write(&format!("t/{number}.out"), if number == 9 { b"9" } else { b"1" });
    }
    assert_not_judged(folder.yut(&format!("check --tests t -- {} a.py", tool("python3"))), cause);
}
