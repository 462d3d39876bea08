//! An undo that is missing: after a recursive call, before a jump, or around the first call.

use super::inverse::{adds_to_a_total, effect_of, is_plain, saved_in, undo_in, undos};
use super::{Kind, Repair};
use crate::check::fix::code::{Code, distinct, holder_in_a_row, return_type, rewritten};
use crate::check::program::Language;
use crate::check::syntax::forms::*;
use crate::check::syntax::{Edit, Node};

/// A statement that calls the search, in its row.
pub struct CallSite<'a> {
    pub earlier: Vec<Node<'a>>,
    pub call: Node<'a>,
    /// From the call on.
    pub later: Vec<Node<'a>>,
}

/// Those that can run more than once.
pub fn call_sites<'a>(code: &Code<'a>) -> Vec<CallSite<'a>> {
    let mut sites = Vec::new();
    for row in code.all_of(ROWS) {
        let row = Vec::from_iter(row.parts());
        for (place, &call) in row.iter().enumerate() {
            let is_repeated = call.function().is_some() || call.around().any(|it| it.is(LOOPS));
            if is_repeated && code.calls_a_search(call) && !call.is(FUNCTIONS) {
                let (earlier, later) = (row[..place].to_vec(), row[place..].to_vec());
                sites.push(CallSite { earlier, call, later });
            }
        }
    }
    sites
}

impl<'a> CallSite<'a> {
    /// The statements before the call that nothing after it may take back, the last first.
    pub fn left_changed(&self) -> Vec<Node<'a>> {
        self.earlier
            .iter()
            .rev()
            .copied()
            .filter(|&it| undo_in(&self.later, it).is_none())
            .collect()
    }

    /// Puts `undo` after the call. A result that was returned at once waits in a variable.
    pub fn then(&self, code: &Code, undo: &str) -> Vec<Edit> {
        let Some(result) = self.call.parts().next().filter(|_| self.call.is(JUMPS)) else {
            return code.after(self.call, undo);
        };
        let name = code.new_name(&["found", "result", "outcome"]).unwrap_or("what_came_back");
        let declaration = self.call.function().map(return_type).unwrap_or_default();
        let keep = code.statement(&format!("{declaration}{name} = {}", code.lifted(result)));
        let give = code.statement(&format!("return {name}"));
        vec![code.instead_of(self.call, &format!("{keep}\n{undo}\n{give}"))]
    }
}

/// Inserts the undo after the call: for each change alone, and then for all of them.
pub fn missing(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for site in call_sites(code) {
        let mut all = Vec::new();
        for change in site.left_changed() {
            let kind = |undo: &str| match adds_to_a_total(change) && undo.contains("-=") {
                true => Kind::LeakyScore,
                false => Kind::NoUndo,
            };
            let undos = undos(code, change);
            repairs.extend(undos.iter().map(|undo| kind(undo).by(site.then(code, undo))));
            repairs.extend(by_saving(code, change, &site));
            all.extend(undos.into_iter().next());
        }
        if all.len() > 1 {
            repairs.push(Kind::NoUndo.by(site.then(code, &all.join("\n"))));
        }
    }
    repairs
}

/// Repeats the undo before each jump that would pass over it.
pub fn before_an_exit(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for row in code.all_of(ROWS).filter(|&row| code.calls_a_search(row)) {
        let statements: Vec<Node> = row.parts().collect();
        let pair = |(index, &change): (usize, &Node<'_>)| {
            let rest = &statements[index + 1..];
            let call = rest.iter().position(|&statement| code.calls_a_search(statement))?;
            let undo = undo_in(&rest[call..], change)?;
            (!undos(code, change).is_empty()).then(|| (change.id..undo.id, code.lifted(undo)))
        };
        let pairs: Vec<_> = statements.iter().enumerate().filter_map(pair).collect();
        let leaves = |jump: &Node| {
            jump.is(JUMPS)
                && jump.function() == row.function()
                && loop_of(*jump)
                    .filter(|_| !jump.is(&["return_statement"]))
                    .is_none_or(|left_loop| !row.holds(left_loop))
        };
        let mut all = Vec::new();
        for jump in row.all().filter(leaves) {
            let skipped = pairs.iter().rev().filter(|(between, _)| between.contains(&jump.id));
            let skipped: Vec<&str> = skipped.map(|(_, undo)| undo.as_str()).collect();
            all.extend((!skipped.is_empty()).then(|| code.before(jump, &skipped.join("\n"))));
        }
        repairs.extend(all.iter().map(|edits| Kind::ExitSkipsUndo.by(edits.clone())));
        repairs.push(Kind::ExitSkipsUndo.by(all.concat()));
    }
    repairs
}

/// For an entry that nothing kept: keeps it before the change, and puts it back after the call.
fn by_saving(code: &Code, change: Node, site: &CallSite) -> Vec<Repair> {
    let all =
        change.parts().next().filter(|_| change.is(&["expression_statement"])).map(assignments);
    let Some([one]) = all.as_deref() else { return Vec::new() };
    let is_lost =
        is_plain(one) && base(one.target).is_some() && saved_in(one.node, one.target).is_none();
    let with = |(save, restore): (String, String)| {
        Kind::NoUndo.by([code.before(change, &save), site.then(code, &restore)].concat())
    };
    savings(code, one.target.text()).into_iter().filter(|_| is_lost).map(with).collect()
}

/// The statement that keeps an entry and the one that puts it back, with each type that may compile.
fn savings(code: &Code, entry: &str) -> Vec<(String, String)> {
    let Some(name) = code.new_name(&["old", "saved", "kept"]) else { return Vec::new() };
    let types: &[&str] = match code.language {
        Language::Python => &[""],
        Language::Cpp => &["auto ", "bool "],
        _ => &["char ", "int ", "var "],
    };
    let restore = code.statement(&format!("{entry} = {name}"));
    types
        .iter()
        .map(|it| (code.statement(&format!("{it}{name} = {entry}")), restore.clone()))
        .collect()
}

/// A search that marks each choice before it calls itself needs the same around its first call.
pub fn first_mark(code: &Code) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for site in call_sites(code).iter().filter(|site| code.is_in_a_search(site.call)) {
        let pairs =
            site.earlier.iter().filter_map(|&mark| Some((mark, undo_in(&site.later, mark)?)));
        for (mark, undo) in pairs {
            // In `old = board[x][y]`, the line that the undo depends on.
            let saver = effect_of(mark).into_iter().flat_map(assignments).find_map(|one| {
                let name = saved_in(one.node, one.target)?;
                site.earlier
                    .iter()
                    .find(|it| it.all().flat_map(assignments).any(|it| it.target.text() == name))
            });
            let inner = code.handed(code.search_calls(site.call)[0]);
            for first in code.first_calls() {
                let outer = code.handed(first);
                let pairs =
                    inner.iter().zip(&outer).map(|((_, old), (_, new))| (old.text(), new.text()));
                let changes = distinct(pairs);
                let Some(place) = holder_in_a_row(first) else {
                    continue;
                };
                let marking = Vec::from_iter(
                    saver.into_iter().chain([&mark]).map(|&it| rewritten(it, &changes)),
                );
                let unmarking =
                    (!place.is(JUMPS)).then(|| code.after(place, &rewritten(undo, &changes)));
                let edits =
                    [code.before(place, &marking.join("\n")), unmarking.unwrap_or_default()];
                repairs.push(Kind::FirstUnmarked.by(edits.concat()));
                // An undo such as `board[x][y] = word[k]` cannot be copied.
                let cell = effect_of(mark).into_iter().flat_map(assignments).next();
                for (save, restore) in
                    cell.into_iter().flat_map(|it| savings(code, &rewritten(it.target, &changes)))
                {
                    let marking = format!("{save}\n{}", rewritten(mark, &changes));
                    let edits = [code.before(place, &marking), code.after(place, &restore)];
                    repairs.push(Kind::FirstUnmarked.by(edits.concat()));
                }
            }
        }
    }
    repairs
}
