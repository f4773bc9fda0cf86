//! Markdown, by way of `pulldown-cmark`. People type quizzes in it loosely, so whatever may be
//! meant as it stands is kept as typed: a list's own numbers, `2*3*4`, `__init__`, `<div>`.

mod signs;

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use rules::Picture;

use super::html::Page;
use super::html::tags::{self, is_among};
use super::lines::{Lines, Role, Source, Writer};
use super::styled::{Kind, Style};
use crate::ImportError;
pub use signs::{has_table, is_markdown};

/// The HTML that means something in Markdown. Any other tag is the subject of its question.
const TAGS: &str = "b strong i em u ins mark sub sup span font code kbd s del pre details summary \
    p div table thead tbody tr td th ul ol li";

/// Stands for the `$` of a price while it is parsed. No text has this control character.
const PRICE_SIGN: &str = "\u{1a}";

/// The parser would pair the `$` of a price with one on a later line, and swallow those between.
fn with_prices_hidden(source: &str) -> String {
    let mut hidden = String::with_capacity(source.len());
    for line in source.split_inclusive('\n') {
        let is_price = |at: usize| line[at + 1..].starts_with(char::is_numeric);
        let mut signs = line.rmatch_indices('$').map(|(at, _)| at);
        let last_formula = signs.find(|&at| !is_price(at) || line[..at].ends_with('$'));
        let (formulas, prices) = line.split_at(last_formula.map_or(0, |at| at + 1));
        hidden.extend([formulas, &prices.replace('$', PRICE_SIGN)]);
    }
    hidden
}

pub fn open(source: &str) -> Result<Lines, ImportError> {
    let source = &with_prices_hidden(source);
    let mut markdown = Markdown {
        source,
        writer: Writer::new(Source::Markdown),
        page: Page::default(),
        open: Vec::new(),
        offset: 0,
        line: 1,
        picture: None,
    };
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_MATH;
    for (event, range) in Parser::new_ext(source, options).into_offset_iter() {
        markdown.take(event, range)?;
        markdown.writer.check()?;
    }
    markdown.writer.finish()
}

struct Markdown<'a> {
    source: &'a str,
    writer: Writer,
    /// Follows the HTML within it.
    page: Page,
    open: Vec<Open<'a>>,
    /// How far the lines have been counted.
    offset: usize,
    line: usize,
    /// The one whose description is being read.
    picture: Option<Picture>,
}

#[derive(Clone, Copy, Default)]
struct Open<'a> {
    style: Style,
    role: Role,
    depth: u8,
    /// The marks around it, if they are kept as text.
    marks: &'a str,
}

impl Markdown<'_> {
    fn take(&mut self, event: Event, range: Range<usize>) -> Result<(), ImportError> {
        let (before, typed) = (&self.source[..range.start], &self.source[range.clone()]);
        if !matches!(event, Event::End(_)) {
            self.reach(range.start);
        }
        match event {
            Event::Start(_) if self.open.len() == packs::limits::NESTING => {
                return Err(ImportError::TooDeep);
            }
            Event::Start(tag) => self.start(tag, range),
            Event::End(tag) => self.end(tag),
            Event::Text(text) => {
                // These backslashes are LaTeX's, and no escapes.
                if before.ends_with('\\')
                    && text.starts_with(['(', ')', '[', ']', '{', '}', ',', '\\'])
                    && self.is_in_formula(typed)
                {
                    self.write("\\", Kind::Prose);
                }
                self.write(&text, self.innermost().style.kind);
            }
            Event::Code(code) => self.write(&code, Kind::Code),
            Event::InlineMath(latex) | Event::DisplayMath(latex) => {
                let is_price = self.source[range.end..].starts_with(char::is_numeric);
                match is_price {
                    true => self.write(typed, Kind::Prose),
                    false => self.write(&latex.trim().replace('\n', " "), Kind::Formula),
                }
            }
            Event::Html(html) | Event::InlineHtml(html) => self.html(&html, range)?,
            Event::SoftBreak | Event::HardBreak => _ = self.writer.end_line(),
            Event::Rule => self.writer.break_line(),
            _ => {}
        }
        Ok(())
    }

    fn innermost(&self) -> Open<'_> {
        self.open.last().copied().unwrap_or_default()
    }

    /// Whether a `\(` or `\[` is open on this line, or `next` opens one that the line closes.
    fn is_in_formula(&self, next: &str) -> bool {
        const LONGEST: usize = 600;
        let start = self
            .source
            .ceil_char_boundary(self.offset.saturating_sub(LONGEST));
        let ahead = &self.source[self.offset..];
        let ahead = &ahead[..ahead.floor_char_boundary(LONGEST)];
        let behind = &self.source[start..self.offset];
        let is_box = ["[x", "[X", "[ \\"]
            .iter()
            .any(|tick| next.starts_with(tick) && next.len() < 3);
        [("\\(", "\\)"), ("\\[", "\\]")]
            .iter()
            .any(|(opening, closing)| {
                let is_open = behind.rfind(opening) > behind.rfind(closing);
                is_open || !is_box && next.starts_with(&opening[1..]) && ahead.contains(closing)
            })
    }

    /// Counts the lines up to `offset`. The first thing on a line tells what the line is.
    fn reach(&mut self, offset: usize) {
        let Some(passed) = self.source.get(self.offset..offset) else {
            return;
        };
        self.offset = offset;
        let breaks = passed.matches('\n').count();
        self.line += breaks;
        if breaks > 0 && self.writer.written().is_empty() {
            let mut above = self.source[..offset].rsplit('\n').skip(1);
            self.writer.line.after_blank = above.next().is_none_or(|line| line.trim().is_empty());
        }
        if self.writer.written().is_empty() {
            self.writer.line.number = self.line;
        }
    }

    fn write(&mut self, text: &str, kind: Kind) {
        let text = &text.replace(PRICE_SIGN, "$");
        if let Some(picture) = &mut self.picture {
            return picture.alt.get_or_insert_default().push_str(text);
        }
        let (
            Open {
                style, role, depth, ..
            },
            html,
        ) = (self.innermost(), self.page.formatting().style());
        let style = Style {
            bold: style.bold || html.bold,
            italic: style.italic || html.italic,
            struck: style.struck || html.struck,
            kind: if html.kind == Kind::Code {
                Kind::Code
            } else {
                kind
            },
            ..html
        };
        (self.writer.line.role, self.writer.line.depth) = (role, depth);
        self.writer.write(text, style);
    }

    fn start(&mut self, tag: Tag, range: Range<usize>) {
        let source = self.source;
        let typed = &source[range.clone()];
        let mut open = Open {
            marks: "",
            ..self.open.last().copied().unwrap_or_default()
        };
        if !is_inline(tag.to_end()) {
            self.writer.end_line();
            self.writer.line.number = self.line;
        }
        match tag {
            Tag::Heading { .. } if typed.trim_end().lines().nth(2).is_none() => {
                open.role = Role::Heading
            }
            Tag::BlockQuote(_) => open.role = Role::Quote,
            Tag::CodeBlock(CodeBlockKind::Fenced(_)) => {
                (open.role, open.style.kind) = (Role::Code, Kind::Code);
            }
            // Options are indented more often than code is left without a fence.
            Tag::CodeBlock(CodeBlockKind::Indented) => open.depth += 1,
            Tag::List(_) => open.depth += 1,
            Tag::Item => {
                let marker = typed.split_whitespace().next().unwrap_or_default();
                self.writer.label(marker, Style::default());
            }
            Tag::Table(_) => self.writer.begin_table(),
            Tag::Image { dest_url, .. } => {
                self.picture = Some(Picture {
                    file: dest_url.into_string(),
                    alt: None,
                });
            }
            Tag::Emphasis | Tag::Strong | Tag::Strikethrough if self.is_literal(range.clone()) => {
                let is_double = tag == Tag::Strong || typed.starts_with("~~");
                open.marks = &typed[..1 + usize::from(is_double)];
                self.write(open.marks, Kind::Prose);
            }
            Tag::Emphasis => open.style.italic = true,
            Tag::Strong => open.style.bold = true,
            Tag::Strikethrough => open.style.struck = true,
            _ => {}
        }
        self.open.push(open);
    }

    /// Whether the marks of an emphasis are products, a name in a program, or two options' ticks.
    fn is_literal(&self, range: Range<usize>) -> bool {
        let typed = &self.source[range.clone()];
        let is_sum = self.source[..range.start]
            .ends_with(|last: char| last.is_alphanumeric() || last == ')')
            && self.source[range.end..]
                .starts_with(|next: char| next.is_alphanumeric() || next == '(');
        let is_long_word = typed.starts_with("**")
            && self.source[..range.start]
                .chars()
                .rev()
                .take(2)
                .all(char::is_alphabetic);
        let is_name = typed.starts_with("__")
            && !typed.contains(|sign: char| sign.is_uppercase() || sign == ' ');
        let is_single = !typed.starts_with("**") && !typed.starts_with("~~");
        is_sum && !is_long_word
            || is_name
            || is_single
                && (typed.contains('\n')
                    || typed.starts_with('~')
                    || self.source[range.end..].starts_with(char::is_alphanumeric))
    }

    fn end(&mut self, tag: TagEnd) {
        let marks = self.open.pop().unwrap_or_default().marks;
        match tag {
            TagEnd::Image => {
                if let Some(picture) = self.picture.take() {
                    self.writer.line.role = self.innermost().role;
                    self.writer.linked_picture(&picture.file, picture.alt);
                }
            }
            TagEnd::TableCell => self.writer.end_cell(1),
            TagEnd::TableRow | TagEnd::TableHead => self.writer.end_row(),
            TagEnd::Table => self.writer.end_table(),
            _ if is_inline(tag) => self.write(marks, Kind::Prose),
            _ => _ = self.writer.end_line(),
        }
    }

    fn html(&mut self, html: &str, range: Range<usize>) -> Result<(), ImportError> {
        const NEAR: usize = 2000;
        let inside = html.trim_start().trim_start_matches(['<', '/']);
        let name = inside
            .split(|sign: char| !sign.is_alphanumeric())
            .next()
            .unwrap_or_default();
        let ahead = &self.source[range.start..];
        let is_paired = is_among(name, TAGS)
            && match html.trim_start().starts_with("</") {
                true => self.page.is_open(name),
                false => ahead[..ahead.floor_char_boundary(NEAR)].contains(&format!("</{name}>")),
            };
        // Alone on its line or in its option, even "<br>" is what is asked about.
        let is_alone = self.writer.written().trim().len() <= 3;
        let is_meant = is_paired
            || inside.starts_with("!--")
            || name == "img" && html.contains("src=")
            || name == "br" && !is_alone
            || !html.trim_start().starts_with('<') && self.page.is_within_tags();
        if !is_meant {
            self.write(html, Kind::Prose);
            return Ok(());
        }
        let html = &html.replace(PRICE_SIGN, "$");
        for tag in tags::tags(&tags::with_bare_signs_escaped(html)) {
            self.page.take(tag, &mut self.writer)?;
        }
        if html.ends_with('\n') {
            self.writer.end_line();
        }
        Ok(())
    }
}

fn is_inline(tag: TagEnd) -> bool {
    use TagEnd::*;
    matches!(tag, Emphasis | Strong | Strikethrough | Link | Image)
}
