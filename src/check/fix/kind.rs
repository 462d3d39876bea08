//! The kinds of edit, and the mistake that each one repairs.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    // The mistakes of a search that we teach.
    NoUndo,
    LeakyScore,
    ExitSkipsUndo,
    UndoClearsTooMuch,
    ShallowCopy,
    OneRowRepeated,
    NoCopy,
    CopyMadeOnce,
    Rebinds,
    LeftFromLastCase,
    NotReset,
    EarlyReturn,
    WrongJump,
    UnsoundBound,
    MemoForgets,
    VisitedCutsTooMuch,
    BestStartsAtZero,
    BestStartsWrong,
    NoAnswer,
    BaseCaseOrder,
    StopsEarly,
    StartIndex,
    // Plain slips. Two of them have a name.
    LeftFromTesting,
    ConditionTooMany,
    StatementTooMany,
    StatementMissing,
    Comparison,
    Opposite,
    SizeTypedIn,
    PositionForItem,
    ValueForPlace,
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
    /// Whether it repairs a mistake in how the search works. These are tried first, and get more time.
    pub fn is_taught(self) -> bool {
        self < Kind::LeftFromTesting
    }

    pub fn is_a_plain_slip(self) -> bool {
        (Kind::LeftFromTesting..Kind::Guard).contains(&self)
    }

    pub fn mistake(self) -> Option<&'static str> {
        Some(match self {
            Kind::NoUndo => "no-restore",
            Kind::LeakyScore => "leaky-score",
            Kind::ExitSkipsUndo => "return-skips-undo",
            Kind::UndoClearsTooMuch => "undo-clears-too-much",
            Kind::ShallowCopy | Kind::OneRowRepeated => "shallow-copy",
            Kind::NoCopy => "missing-copy",
            Kind::CopyMadeOnce => "hoisted-snapshot",
            Kind::Rebinds => "rebind-restore",
            Kind::LeftFromLastCase => "left-from-last-case",
            Kind::NotReset => "not-reset",
            Kind::EarlyReturn => "early-return",
            Kind::WrongJump => "wrong-jump",
            Kind::UnsoundBound => "unsound-bound",
            Kind::MemoForgets => "memo-forgets-score",
            Kind::VisitedCutsTooMuch => "visited-cuts-too-much",
            Kind::BestStartsAtZero => "best-starts-at-zero",
            Kind::BestStartsWrong => "best-starts-wrong",
            Kind::NoAnswer => "no-answer-case",
            Kind::BaseCaseOrder => "base-case-order",
            Kind::StopsEarly => "stops-early",
            Kind::StartIndex => "wrong-start-index",
            Kind::SizeTypedIn => "size-typed-in",
            Kind::PositionForItem => "position-for-item",
            _ => return None,
        })
    }
}
