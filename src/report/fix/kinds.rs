//! What each kind of edit repairs.

use crate::attempts;
use crate::check::fix::{Change, Kind};

/// What the edit repairs. For a plain slip, only what it does.
fn sentence(kind: Kind) -> &'static str {
    match kind {
        Kind::NoUndo => "a change made before the call is not undone after it.",
        Kind::LeakyScore => "what one choice adds is still there for the next choice.",
        Kind::ExitSkipsUndo => "one way out of the search skips the undo.",
        Kind::UndoClearsTooMuch => "the undo clears what an earlier choice set too.",
        Kind::WrongUndo => "the undo does not take back what was done before the call.",
        Kind::MisplacedUndo => "the undo is there, but it does not follow the call.",
        Kind::FirstUnmarked => "the search marks each later choice, but not the first.",
        Kind::ShallowCopy => "the copy shares its rows with the original.",
        Kind::OneRowRepeated => "`*` repeats one row, so every row is the same list.",
        Kind::NoCopy => "two names share one collection, where a copy is needed.",
        Kind::SavedWithNoCopy => "this saves the list itself, and the search goes on to change it.",
        Kind::SortsThePath => "this sorts the list that the search is still using.",
        Kind::CopyMadeOnce => "the copy is made once, and the loop changes it.",
        Kind::Rebinds => "`=` moves the name, and does not put the items back.",
        Kind::LeftFromLastCase => "a variable keeps its value from the last test case.",
        Kind::NotReset => "a variable keeps its value from the last time.",
        Kind::EarlyReturn => "this skips the later choices too, and not only this one.",
        Kind::WrongJump => "this is the wrong one of `return`, `break` and `continue`.",
        Kind::UnsoundBound => "this test cuts off choices that are still needed.",
        Kind::MissingCut => "nothing ends a call that has gone too far.",
        Kind::ResultDropped => "the call gives an answer, and nothing uses it.",
        Kind::ResultAtOnce => {
            "this returns the answer of one choice, and the others are not tried."
        }
        Kind::ResultOverwritten => "the answer of one call takes the place of the earlier ones.",
        Kind::MemoForgets => "the key leaves out a total that the call carries.",
        Kind::VisitedCutsTooMuch => "this check skips a state that must be tried again.",
        Kind::BestStartsAtZero => "the best starts at 0, which is not a safe start here.",
        Kind::BestStartsWrong => "the best starts at the wrong value.",
        Kind::NoAnswer => "when the best is never set, its starting value is printed.",
        Kind::BaseCaseOrder => "the first of these returns before the second can run.",
        Kind::StopsEarly => "the search stops one choice too soon.",
        Kind::StartIndex => "the loop leaves out the choices before its start.",
        Kind::LoopStart => "the loop starts at the wrong index.",
        Kind::NextStart => "the next call gets the wrong index to start from.",
        Kind::NotSorted => "the code needs the values in order, and nothing sorts them first.",
        Kind::SkipsTooMuch => "this skips an equal value even where an answer needs it.",
        Kind::DuplicatesNotSkipped => "equal values are each tried in the same place.",
        Kind::NoMemo => "the same call is worked out again and again.",
        Kind::MemoSkipsEmpty => "an answer that is 0 or empty is worked out again and again.",
        Kind::NeedlessCopy => "each call copies what all the calls could share.",
        Kind::LimitRaised => "a limit that is typed in is too small for some inputs.",
        Kind::ArrayEnlarged => "an array is too small, or an index goes past its end.",
        Kind::LimitRemoved => "this typed-in limit is too small for some inputs.",
        Kind::UnusedVariable => "the edit uses a variable that nothing used.",
        Kind::GuardMissing => "the edit adds a test.",
        Kind::TableOfAnySize => "some index does not fit this table. A dictionary takes any index.",
        Kind::Letter => "the edit puts in a letter that the table lacks.",
        Kind::SizeTypedIn => "a number is typed in, where the input gives the value.",
        Kind::PositionForItem => "a position in the selection is used for the item there.",
        Kind::LeftFromTesting => "the edit removes a print, or the reading of a file.",
        Kind::ConditionTooMany => "the edit removes a condition.",
        Kind::StatementTooMany => "the edit removes a statement.",
        Kind::StatementMissing => "the edit adds a statement.",
        Kind::Comparison => "the edit changes a comparison.",
        Kind::Opposite => "the edit changes one operator or word.",
        Kind::ValueForPlace => "the edit goes by the place of an item, and not by its value.",
        Kind::OneOff | Kind::OneMore => "the edit changes a value by one.",
        Kind::SwappedNames => "the edit makes two values change places.",
        Kind::Misplaced => "the edit moves a statement.",
        Kind::OtherVariable => "the edit uses another variable.",
        Kind::Guard => "the edit gives up a move when the piece is on one square.",
        Kind::Exception => "the edit makes an exception for one value.",
        Kind::TableEntry => "the edit changes one entry of a table.",
    }
}

pub fn described(Change { kind, mistake, .. }: &Change) -> String {
    let advised = mistake.filter(|_| *mistake != kind.mistake()).and_then(attempts::find);
    match (mistake, advised) {
        (_, Some(attempt)) => {
            let (first, rest) = attempt.summary().split_at(1);
            format!("{}: {}{rest}.", attempt.name(), first.to_lowercase())
        }
        (Some(name), None) => format!("{name}: {}", sentence(*kind)),
        (None, _) => {
            let (first, rest) = sentence(*kind).split_at(1);
            first.to_uppercase() + rest
        }
    }
}
