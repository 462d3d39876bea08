//! The `yut` command, run as a user runs it.

#[path = "../support/mod.rs"]
mod support;

mod basics;
mod census;
mod check_answers;
mod check_causes;
mod check_files;
mod check_limits;
mod check_machines;
mod check_mistakes;
mod check_own;
mod check_problems;
mod check_set_up;
mod check_surroundings;
mod check_toolchains;
mod classics;
mod confinement;
mod docs;
mod each_line;
mod fix;
mod fix_choices;
mod fix_functions;
mod functions;
mod kata;
mod layout;
mod learner;
mod own_page;
mod reading;
mod steps;
mod trace;
mod traced;
mod true_steps;
