//! Many edits of one C++ program in one text: a mutant schema. Only the statement that an edit
//! changes is there again, behind a test of `yut_copy`. So a template is instantiated once.

use std::ops::Range;

use tree_sitter::Parser;

use super::descendants;

const STATEMENTS: [&str; 11] = [
    "expression_statement",
    "if_statement",
    "for_statement",
    "for_range_loop",
    "while_statement",
    "do_statement",
    "switch_statement",
    "return_statement",
    "break_statement",
    "continue_statement",
    "compound_statement",
];

pub struct Schema<'a> {
    base: &'a str,
    /// What an `if` can be put around. Each comes before those inside it.
    statements: Vec<Range<usize>>,
    /// Each text with its place in `base`. At one place, what closes comes before what opens.
    insertions: Vec<(usize, bool, String)>,
}

impl<'a> Schema<'a> {
    pub fn of(base: &'a str) -> Schema<'a> {
        let mut parser = Parser::new();
        parser.set_language(&tree_sitter_cpp::LANGUAGE.into()).expect("it suits the parser");
        let tree = parser.parse(base, None).expect("nothing cancels the parse");
        let mut nodes = descendants(tree.root_node());
        // A label cannot be there twice. A macro for a loop is misread, and so is its function.
        let has_labels = nodes.iter().any(|node| node.kind() == "labeled_statement");
        nodes.retain(|&node| {
            let mut around = std::iter::successors(Some(node), |inner| inner.parent());
            let is_in_a_row = |parent: tree_sitter::Node| match node.kind() {
                "compound_statement" => parent.kind() != "switch_statement",
                _ => parent.kind() == "compound_statement",
            };
            STATEMENTS.contains(&node.kind())
                && !has_labels
                && node.parent().is_some_and(is_in_a_row)
                && around
                    .find(|outer| outer.kind() == "function_definition")
                    .is_some_and(|function| !function.has_error())
        });
        let statements = nodes.iter().map(|node| node.byte_range()).collect();
        Schema { base, statements, insertions: Vec::new() }
    }

    /// Whether it now holds this copy. It cannot if no one statement has all of the edit.
    pub fn take(&mut self, number: usize, copy: &str) -> bool {
        let (old, new) = (self.base.as_bytes(), copy.as_bytes());
        let same = |pair: &(&u8, &u8)| pair.0 == pair.1;
        let start = old.iter().zip(new).take_while(same).count();
        let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
        let end = old.len() - ends.take_while(same).count();
        let edited = |span: &Range<usize>| {
            let holds_it = span.start <= start && end <= span.end;
            let text = holds_it.then(|| &copy[span.start..span.end + new.len() - old.len()])?;
            // A block may belong to an `if` or a loop, and so must stay one block.
            let inside = match old[span.start] {
                b'{' => text.strip_prefix('{')?.strip_suffix('}')?,
                _ => text,
            };
            is_balanced(inside).then(|| (span.clone(), text))
        };
        let Some((span, text)) = self.statements.iter().rev().find_map(edited) else {
            return false;
        };
        let test = format!(
            "{{ if (yut_copy == {number}) {{\n#line 1 \"copy{number}.cpp\"\n{text}\n#line 1 \"copy0.cpp\"\n}} else "
        );
        self.insertions.extend([(span.start, true, test), (span.end, false, " }".into())]);
        true
    }

    pub fn text(mut self) -> String {
        self.insertions.sort();
        let mut text = self.base.to_string();
        self.insertions.iter().rev().for_each(|(at, _, new)| text.insert_str(*at, new));
        text
    }
}

/// Whether it closes only the braces that it opens, and all of them.
fn is_balanced(text: &str) -> bool {
    let step = |depth: usize, symbol| match symbol {
        '{' => Some(depth + 1),
        '}' => depth.checked_sub(1),
        _ => Some(depth),
    };
    text.chars().try_fold(0, step) == Some(0)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Schema;

    const BASE: &str = "int n = 3;\nint f(int a) { int b = a; if (a) { g(b); } return b; }";

    /// The text that runs in place of a statement, if the edit is taken.
    #[rstest]
    #[case("g(b)", "g(a)", Some("g(a);"))]
    #[case("if (a)", "if (b)", Some("if (b) { g(b); }"))]
    #[case::a_declaration("b = a", "b = n", Some("{ int b = n; if (a) { g(b); } return b; }"))]
    #[case::a_like_statement_before(
        "if (a)",
        "if (a) { h(); } if (a)",
        Some("if (a) { h(); } if (a) { g(b); }")
    )]
    #[case::outside_any_function("n = 3", "n = 4", None)]
    fn an_edit_brings_the_smallest_whole_statement(
        #[case] old: &str,
        #[case] new: &str,
        #[case] brought: Option<&str>,
    ) {
        let mut schema = Schema::of(BASE);
        let is_taken = schema.take(7, &BASE.replace(old, new));
        let text = schema.text();
        let mut lines = text.lines().skip_while(|line| !line.contains("copy7.cpp"));
        assert_eq!((is_taken, lines.nth(1)), (brought.is_some(), brought));
    }
}
