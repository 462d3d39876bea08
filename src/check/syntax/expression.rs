//! Simple expressions such as `board[now][dice[turn]]`, worked out from a learner's variables.

use super::forms::*;
use super::tree::Node;
use super::value::{Place, Value, Variables};

/// No index that a person writes is nested more deeply.
const DEEPEST: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Name(String),
    Constant(Value),
    /// An item of a list or a dict, or a field of a record.
    Item(Box<Expression>, Box<Expression>),
    /// `item in container`, with the container first.
    Contains(Box<Expression>, Box<Expression>),
    /// The first side, plus the second times 1 or -1.
    Sum(Box<Expression>, Box<Expression>, i64),
    /// Such as the `(row, column)` that a set holds.
    Tuple(Vec<Expression>),
}

/// What an expression reads, with its indexes worked out.
#[derive(Clone, Debug, PartialEq)]
pub enum Access {
    Entry(Place),
    Membership(Place, Value),
}

impl Access {
    pub fn place(&self) -> &Place {
        let (Access::Entry(place) | Access::Membership(place, _)) = self;
        place
    }

    pub fn value(&self, variables: &Variables) -> Option<Value> {
        match (self, self.place().value(variables)?) {
            (Access::Entry(_), value) => Some(value.clone()),
            (Access::Membership(_, item), Value::Array(items)) => Some(items.contains(item).into()),
            (Access::Membership(_, item), record) => Some(record.get(key(item)).is_some().into()),
        }
    }
}

fn key(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

impl Expression {
    pub fn of(node: Node) -> Option<Expression> {
        Expression::up_to_depth(node, DEEPEST)
    }

    fn up_to_depth(node: Node, depth: usize) -> Option<Expression> {
        let (node, depth) = (without_brackets(node), depth.checked_sub(1)?);
        let of = |part: Option<Node>| Expression::up_to_depth(part?, depth).map(Box::new);
        let (first, last) = (node.parts().next(), node.parts().last());
        Some(match (node.operator(), node.is(CALLS).then(|| called_name(node))) {
            _ if node.is(&["identifier"]) => Expression::Name(node.text().into()),
            _ if node.is(NUMBERS) => Expression::Constant(node.text().parse::<i64>().ok()?.into()),
            ("-", _) if first == last => {
                Expression::Constant(node.text().parse::<i64>().ok()?.into())
            }
            _ if node.is(&["tuple", "initializer_list"]) => Expression::Tuple(
                node.parts().map(|part| Some(*of(Some(part))?)).collect::<Option<_>>()?,
            ),
            _ if node.is(SUBSCRIPTS) => Expression::Item(of(base(node))?, of(last)?),
            _ if node.is(FIELDS) => {
                Expression::Item(of(base(node))?, Expression::Constant(last?.text().into()).into())
            }
            ("in" | "not in", _) => Expression::Contains(of(last)?, of(first)?),
            ("+", _) if first != last => Expression::Sum(of(first)?, of(last)?, 1),
            ("-", _) if first != last => Expression::Sum(of(first)?, of(last)?, -1),
            (_, Some("get" | "put" | "at")) => {
                Expression::Item(of(receiver(node))?, of(arguments(node).next())?)
            }
            (_, Some("contains" | "containsKey" | "count")) => {
                Expression::Contains(of(receiver(node))?, of(arguments(node).next())?)
            }
            _ => return None,
        })
    }

    /// The same, with `meaning` wherever it has `name`.
    pub(super) fn with(&self, name: &str, meaning: &Expression) -> Expression {
        let with = |part: &Expression| Box::new(part.with(name, meaning));
        match self {
            Expression::Name(variable) if variable == name => meaning.clone(),
            Expression::Name(_) | Expression::Constant(_) => self.clone(),
            Expression::Item(outer, index) => Expression::Item(with(outer), with(index)),
            Expression::Contains(outer, item) => Expression::Contains(with(outer), with(item)),
            Expression::Sum(left, right, sign) => Expression::Sum(with(left), with(right), *sign),
            Expression::Tuple(parts) => {
                Expression::Tuple(parts.iter().map(|part| *with(part)).collect())
            }
        }
    }

    /// Whether its last index is a sum, as in `pos[i - 1]`.
    pub fn has_an_offset(&self) -> bool {
        matches!(self, Expression::Item(_, index) if matches!(**index, Expression::Sum(..)))
    }

    /// The values of its indexes, without those that are typed in.
    pub fn varying_indexes(&self, variables: &Variables) -> Vec<Value> {
        let Expression::Item(outer, index) = self else { return Vec::new() };
        let last_index =
            index.value(variables).filter(|_| !matches!(**index, Expression::Constant(_)));
        outer.varying_indexes(variables).into_iter().chain(last_index).collect()
    }

    pub fn access(&self, variables: &Variables) -> Option<Access> {
        let place = |outer: &Expression| Some(outer.access(variables)?.place().clone());
        match self {
            Expression::Name(name) => Some(Access::Entry(Place::of(name))),
            Expression::Item(outer, index) => {
                let (list, index) = (place(outer)?, index.value(variables)?);
                // Python counts a negative index from the end.
                let from_the_end = || {
                    let back = index.as_i64().filter(|&number| number < 0)?.unsigned_abs();
                    (list.value(variables)?.as_array()?.len() as u64).checked_sub(back)
                };
                Some(Access::Entry(
                    list.at(key(&from_the_end().map_or(index.clone(), Value::from))),
                ))
            }
            Expression::Contains(outer, item) => {
                Some(Access::Membership(place(outer)?, item.value(variables)?))
            }
            Expression::Constant(_) | Expression::Sum(..) | Expression::Tuple(_) => None,
        }
    }

    pub fn value(&self, variables: &Variables) -> Option<Value> {
        match self {
            Expression::Constant(value) => Some(value.clone()),
            Expression::Sum(left, right, sign) => {
                let right = right.value(variables)?.as_i64()?.checked_mul(*sign)?;
                Some(left.value(variables)?.as_i64()?.checked_add(right)?.into())
            }
            Expression::Tuple(parts) => parts.iter().map(|part| part.value(variables)).collect(),
            _ => self.access(variables)?.value(variables),
        }
    }
}
