//! What the probes in a copy mean.
//!
//! A probe stands at a *site*. In the first run, the probes that follow the flow of a search each
//! write a *record*: the site and one number. In a later run, all probes within chosen stretches of
//! those records write a *snapshot*: the site and some variables. No probe decides anything.

use super::edits::Span;
use super::expression::Expression;

#[derive(Default)]
pub struct Plan {
    pub sites: Vec<Site>,
    pub variables: Vec<Variable>,
    /// The parser met something in a function that it could not read, so a site's role may be wrong.
    pub has_unread_code: bool,
}

/// Something that might be a running total.
#[derive(PartialEq, Eq)]
pub struct Variable {
    pub name: String,
    /// The function whose calls each have their own.
    pub owner: Option<usize>,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Parameter,
    /// A name, a field, one slot such as `state[4]`, or any item of one list.
    Assigned,
    /// What is added to the result of a recursive call.
    Summand,
    /// A sum that goes into a stack or a queue.
    Pushed,
}

#[derive(Default)]
pub struct Site {
    pub role: Role,
    pub line: usize,
    /// For a loop's probe, the whole loop.
    pub span: Span,
    pub function: Option<usize>,
    /// The variables in its snapshot.
    pub names: Vec<String>,
    /// Those of them that are pointers to a row, of which a snapshot has only the first items.
    pub cut_short: Vec<String>,
    /// What its code reads. For a pass, what the loop goes through.
    pub reads: Vec<Expression>,
    pub writes: Vec<Write>,
    /// For a pass, what each pass of its loop gets.
    pub items: Items,
    /// The numbers that are typed in its code.
    pub numbers: Vec<i64>,
    /// The line of the innermost `if` that decides whether it runs.
    pub guard: Option<usize>,
    /// For a `break` or a `continue`, where its loop begins.
    pub own_loop: Option<usize>,
}

#[derive(Default)]
pub enum Items {
    /// The loop only counts, or has a condition.
    #[default]
    Numbers,
    /// `name` gets the items of `list`, perhaps in another order, as in `for name in set(list)`.
    Drawn {
        name: String,
        list: Expression,
    },
    Unknown,
}

pub struct Write {
    pub name: String,
    /// It assigns to the name itself, and not to a part of what it holds.
    pub is_whole: bool,
    /// It sets a flag, counts by one, or takes an item out.
    pub is_a_mark: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// A call of a recursive function begins. The runtimes rely on these three being in a row.
    Enter,
    Exit,
    /// An exception is leaving the call.
    Abort,
    /// The call's parameters have all been recorded.
    Ready,
    /// Just before a recursive call.
    Call,
    /// A variable's value, just before something is added to it.
    Old(usize),
    /// A variable's new value.
    Set(usize),
    /// A value that is kept as a result, as by `best = max(best, total)`.
    Keep,
    /// A pass begins, of a loop that makes recursive calls or fills a worklist.
    Choice,
    /// These two are for a loop that adds something up, by its number.
    LoopStart(usize),
    PassComplete(usize),
    /// These two are for a stack or a queue that a loop works through, by its number.
    Push(usize),
    Pop(usize),
    /// From here on, a probe writes no record. A pass of any other loop begins.
    Pass,
    /// The condition of an `if`. A *flag* is one that only looks at one plain variable.
    Test {
        is_a_flag: bool,
    },
    Jump(Word),
    #[default]
    Statement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Return,
    Break,
    Continue,
    Goto,
}

impl Role {
    pub fn is_recorded(self) -> bool {
        !matches!(self, Role::Pass | Role::Test { .. } | Role::Jump(_) | Role::Statement)
    }

    /// Whether its snapshot holds every variable that the search may change.
    pub fn shows_state(self) -> bool {
        use Role::*;
        matches!(self, Ready | Call | Choice | LoopStart(_) | PassComplete(_) | Push(_) | Pop(_))
    }

    pub fn takes_snapshots(self) -> bool {
        self.shows_state() || !self.is_recorded()
    }
}
