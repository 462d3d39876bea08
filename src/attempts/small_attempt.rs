//! One entry of the small catalogue, and how it is run on the cases of its fixture.

use serde::Deserialize;
use serde_json::Value;

use super::trace::{Row, take_rows};

/// A mistake that Yut cannot show: a wrong and a right solver of one small problem.
#[derive(Debug)]
pub struct SmallAttempt {
    pub(super) name: &'static str,
    pub(super) group: &'static str,
    pub(super) summary: &'static str,
    #[cfg_attr(not(test), allow(dead_code, reason = "only the docs use it"))]
    pub(crate) in_korean: &'static str,
    pub(crate) code: SmallCode,
}

/// A module's text, its fixture, and its two solvers. Each takes its arguments by name.
#[derive(Debug)]
pub(crate) struct SmallCode {
    pub path: &'static str,
    pub source: &'static str,
    pub fixture: &'static str,
    pub parameters: &'static [&'static str],
    pub solvers: [fn(&Value) -> Value; 2],
}

#[derive(Deserialize)]
pub(crate) struct SmallCase {
    pub input: Value,
    pub expected: Value,
}

pub(crate) struct SmallRun {
    pub answer: Value,
    pub rows: Vec<Row>,
}

impl SmallAttempt {
    /// Its name on the command line, such as `not-sorted`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The heading that it is listed under.
    pub fn group(&self) -> &'static str {
        self.group
    }

    /// What is wrong with it, in one line.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// The first is the smallest that shows the mistake.
    pub(crate) fn cases(&self) -> Vec<SmallCase> {
        #[derive(Deserialize)]
        struct Fixture {
            cases: Vec<SmallCase>,
        }
        toml::from_str::<Fixture>(self.code.fixture).expect("the fixture is valid").cases
    }

    /// The wrong solver, and then the right one.
    pub(crate) fn run(&self, case: &SmallCase) -> [SmallRun; 2] {
        self.code.solvers.map(|solve| SmallRun { answer: solve(&case.input), rows: take_rows() })
    }
}

macro_rules! small_code {
    ($module:ident($($parameter:ident),+)) => {
        super::small_attempt::SmallCode {
            path: concat!("src/attempts/", stringify!($module), ".rs"),
            source: include_str!(concat!(stringify!($module), ".rs")),
            fixture: include_str!(concat!("../../fixtures/small/", stringify!($module), ".toml")),
            parameters: &[$(stringify!($parameter)),+],
            solvers: [
                small_code!($module::wrong($($parameter),+)),
                small_code!($module::right($($parameter),+)),
            ],
        }
    };
    ($module:ident::$solver:ident($($parameter:ident),+)) => {
        |input| {
            $(let $parameter = serde::Deserialize::deserialize(&input[stringify!($parameter)]);)+
            super::$module::$solver($($parameter.expect("the fixture has each argument")),+).into()
        }
    };
}

pub(super) use small_code;
