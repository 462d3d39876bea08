//! The kinds of edit, and the mistake that each one repairs.

/// The order matters: the methods below go by ranges of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    // The mistakes of a search that we teach.
    NoUndo,
    LeakyScore,
    ExitSkipsUndo,
    UndoClearsTooMuch,
    WrongUndo,
    MisplacedUndo,
    FirstUnmarked,
    ShallowCopy,
    OneRowRepeated,
    NoCopy,
    SavedWithNoCopy,
    SortsThePath,
    CopyMadeOnce,
    Rebinds,
    LeftFromLastCase,
    NotReset,
    EarlyReturn,
    WrongJump,
    ResultDropped,
    ResultAtOnce,
    ResultOverwritten,
    UnsoundBound,
    MissingCut,
    MemoForgets,
    VisitedCutsTooMuch,
    BestStartsAtZero,
    BestStartsWrong,
    NoAnswer,
    BaseCaseOrder,
    StopsEarly,
    StartIndex,
    LoopStart,
    NextStart,
    NotSorted,
    SkipsTooMuch,
    DuplicatesNotSkipped,
    NoMemo,
    MemoSkipsEmpty,
    NeedlessCopy,
    // Probes. One that passes is no fix, but shows that a typed-in number is too small.
    LimitRaised,
    ArrayEnlarged,
    // Plain slips. A few have a name.
    LeftFromTesting,
    UnusedVariable,
    ConditionTooMany,
    LimitRemoved,
    StatementTooMany,
    StatementMissing,
    GuardMissing,
    OneMore,
    Comparison,
    Opposite,
    SizeTypedIn,
    PositionForItem,
    ValueForPlace,
    Letter,
    TableOfAnySize,
    OneOff,
    SwappedNames,
    Misplaced,
    OtherVariable,
    // What only a problem's own advice suggests.
    Guard,
    Exception,
    TableEntry,
}

impl Kind {
    /// Whether it repairs a mistake in how the search works. These get more time.
    pub fn is_taught(self) -> bool {
        self < Kind::LimitRaised
    }

    pub fn is_a_probe(self) -> bool {
        matches!(self, Kind::LimitRaised | Kind::ArrayEnlarged)
    }

    pub fn is_a_plain_slip(self) -> bool {
        (Kind::LeftFromTesting..Kind::Guard).contains(&self)
    }

    /// Whether it changes one word, or one place in the order. Most edits are of these kinds.
    pub fn is_slight(self) -> bool {
        matches!(self, Kind::Comparison | Kind::Opposite)
            || (Kind::OneOff..=Kind::OtherVariable).contains(&self)
    }

    pub fn saves_time(self) -> bool {
        (Kind::DuplicatesNotSkipped..=Kind::NeedlessCopy).contains(&self)
    }

    pub fn mistake(self) -> Option<&'static str> {
        Some(match self {
            Kind::NoUndo => "no-restore",
            Kind::LeakyScore => "leaky-score",
            Kind::ExitSkipsUndo => "return-skips-undo",
            Kind::UndoClearsTooMuch => "undo-clears-too-much",
            Kind::WrongUndo | Kind::MisplacedUndo => "wrong-undo",
            Kind::FirstUnmarked => "first-cell-unmarked",
            Kind::ShallowCopy | Kind::OneRowRepeated => "shallow-copy",
            Kind::NoCopy | Kind::SavedWithNoCopy | Kind::SortsThePath => "missing-copy",
            Kind::CopyMadeOnce => "hoisted-snapshot",
            Kind::Rebinds => "rebind-restore",
            Kind::LeftFromLastCase => "left-from-last-case",
            Kind::NotReset => "not-reset",
            Kind::EarlyReturn => "early-return",
            Kind::WrongJump => "wrong-jump",
            Kind::ResultDropped | Kind::ResultAtOnce | Kind::ResultOverwritten => "result-ignored",
            Kind::UnsoundBound => "unsound-bound",
            Kind::MissingCut => "missing-cut",
            Kind::MemoForgets => "memo-forgets-score",
            Kind::VisitedCutsTooMuch => "visited-cuts-too-much",
            Kind::BestStartsAtZero => "best-starts-at-zero",
            Kind::BestStartsWrong => "best-starts-wrong",
            Kind::NoAnswer => "no-answer-case",
            Kind::BaseCaseOrder => "base-case-order",
            Kind::StopsEarly => "stops-early",
            Kind::StartIndex | Kind::LoopStart | Kind::NextStart => "wrong-start-index",
            Kind::NotSorted => "not-sorted",
            Kind::SkipsTooMuch => "skips-too-much",
            Kind::DuplicatesNotSkipped => "duplicates-not-skipped",
            Kind::NoMemo | Kind::MemoSkipsEmpty => "no-memo",
            Kind::NeedlessCopy => "needless-copy",
            Kind::SizeTypedIn | Kind::LimitRemoved => "size-typed-in",
            Kind::PositionForItem => "position-for-item",
            _ => return None,
        })
    }
}
