//! Markdown for a terminal. Prose and tables are wrapped, and lose their markup. Code stays as it is.

use std::mem::take;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::pages::name_of;
use super::{Text, Tone, board};
use crate::check::program::regex;
use crate::game::START_POSITION;

#[derive(Default)]
struct Page {
    text: Text,
    /// The words of the block that is being read.
    words: String,
    /// The next number of each open list, unless it has bullets.
    lists: Vec<Option<u64>>,
    /// Where the words of each open link or picture begin, and what it points at.
    links: Vec<(usize, String)>,
}

/// Leaves only the title of each folded part, as a browser does. `name` is for `yut read`.
pub fn folded(markdown: &str, name: &str) -> String {
    let details = regex("(?s)<details><summary>(.*?)</summary>.*?</details>");
    match details.is_match(markdown) {
        true => format!(
            "{}\n\nText marked [+] is folded. To see it: yut read {name} --unfold",
            details.replace_all(markdown, "[+] $1")
        ),
        false => markdown.into(),
    }
}

pub fn for_a_terminal(markdown: &str) -> Text {
    let (mut page, html_tag) = (Page::default(), regex("<[^>]*>"));
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => page.words += "*",
            Event::Start(tag) => page.open(tag),
            Event::End(tag) => page.close(tag),
            Event::Text(words) => page.words += &words,
            Event::Code(code) => page.words += &format!("`{code}`"),
            Event::Html(html) => page.words += &html_tag.replace_all(html.trim(), ""),
            Event::SoftBreak | Event::HardBreak => page.words += " ",
            _ => {}
        }
    }
    page.text
}

impl Page {
    fn open(&mut self, tag: Tag) {
        match tag {
            Tag::CodeBlock(kind) => {
                self.end_paragraph();
                self.text.line("");
                if let CodeBlockKind::Fenced(tag) = kind
                    && matches!(&*tag, "input" | "output")
                {
                    self.text.line(&format!("Sample {tag}:"));
                }
            }
            Tag::Table(_) => _ = self.text.line(""),
            Tag::List(first) => {
                self.end_line("");
                if self.lists.is_empty() {
                    self.text.line("");
                }
                self.lists.push(first);
            }
            Tag::Item => match self.lists.last_mut() {
                Some(Some(number)) => {
                    self.words = format!("{number}. ");
                    *number += 1;
                }
                _ => self.words = "- ".into(),
            },
            Tag::TableCell if !self.words.is_empty() => self.words += " | ",
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                self.links.push((self.words.len(), dest_url.into_string()));
            }
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Heading(_) => _ = self.text.heading(&take(&mut self.words)),
            TagEnd::CodeBlock => _ = self.text.verbatim("    ", &take(&mut self.words)),
            TagEnd::Paragraph | TagEnd::HtmlBlock => self.end_paragraph(),
            TagEnd::Item => self.end_line(""),
            TagEnd::TableHead | TagEnd::TableRow => self.end_line("    "),
            TagEnd::List(_) => _ = self.lists.pop(),
            TagEnd::Image => {
                let (start, target) = self.links.pop().unwrap_or_default();
                self.words.truncate(start);
                // The rules cannot be read without this one.
                if target == "pictures/board.svg" {
                    self.text.line("").verbatim("    ", &board::draw(&START_POSITION, None));
                }
            }
            TagEnd::Link => {
                let (start, target) = self.links.pop().unwrap_or_default();
                let path = target.split('#').next().unwrap_or_default();
                let name = name_of(path);
                // In a sentence, `no-restore` is plainly a name, but "census" is any other word.
                let (before, words) = self.words.split_at(start);
                let is_named = words == name && (name.contains('-') || before.ends_with("| "));
                if path.ends_with(".md") && !is_named {
                    self.words += &format!(" (yut read {name})");
                }
            }
            _ => {}
        }
    }

    fn end_paragraph(&mut self) {
        if self.lists.is_empty() && !self.words.trim().is_empty() {
            self.text.line("");
        }
        self.end_line("");
    }

    /// `later` indents the lines after the first.
    fn end_line(&mut self, later: &str) {
        let words = take(&mut self.words);
        if !words.trim().is_empty() {
            self.text.hang(Tone::Plain, "", later, words.trim());
        }
    }
}
