//! Following HTML's tags as a browser would, to write the lines that it would show.

use super::css::{self, Classes};
use super::equations::{self, Equation};
use super::languages;
use super::tags::{self, BLOCKS, MEDIA, Tag, is_among};
use crate::ImportError;
use crate::open::element::Element;
use crate::open::fonts::Font;
use crate::open::formatting::Formatting;
use crate::open::lines::{Media, Numerals, Role, Writer};

/// Pages nest deeper than data does, and leave tags open.
const NESTING: usize = 8 * packs::limits::NESTING;

#[derive(Default)]
pub struct Page {
    /// The one to keep, where a text comes in several.
    pub(super) language: Option<String>,
    open: Vec<Open>,
    classes: Classes,
    equation: Equation,
    /// The next picture only shows the equation before it.
    skips_picture: bool,
}

#[derive(Default)]
struct Open {
    name: String,
    inherited: Inherited,
    /// Of a list, its latest number; of a cell, the columns that it spans.
    count: usize,
    /// `None` in a list of bullets.
    numerals: Option<Numerals>,
}

#[derive(Clone, Copy, Default)]
struct Inherited {
    formatting: Formatting,
    role: Role,
    depth: u8,
    in_link: bool,
    /// Word writes a list's numbers and bullets out, in a span of their own.
    in_label: bool,
}

impl Page {
    pub fn formatting(&self) -> Formatting {
        self.inherited().formatting
    }

    pub fn is_open(&self, name: &str) -> bool {
        self.open.iter().any(|open| open.name == name)
    }

    pub fn is_within_tags(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn take(&mut self, tag: Tag, writer: &mut Writer) -> Result<(), ImportError> {
        let formatting = self.formatting();
        let is_math = self.equation.is_open() || matches!(&tag, Tag::Start(tag) if tag.is("math"));
        let latex = match tag {
            tag if is_math => self.equation.take(tag)?,
            Tag::Comment(comment) => {
                let latex = equations::in_comment(&comment)?;
                self.skips_picture |= latex.is_some();
                latex
            }
            Tag::Start(element) => return self.start(element, writer),
            Tag::End(name) => {
                self.end(&name, writer);
                None
            }
            Tag::Text(text) => {
                self.text(&text, writer);
                None
            }
        };
        if let Some(latex) = latex.filter(|_| !formatting.is_hidden()) {
            writer.write(&latex, formatting.formula_style());
        }
        Ok(())
    }

    fn inherited(&self) -> Inherited {
        self.open
            .last()
            .map(|open| open.inherited)
            .unwrap_or_default()
    }

    fn start(&mut self, element: Element, writer: &mut Writer) -> Result<(), ImportError> {
        self.end_implied(&element.name, writer);
        let outer = self.inherited();
        let mut open = self.opened(&element, outer);
        if !outer.formatting.is_hidden() {
            if is_among(&element.name, BLOCKS) {
                writer.end_line();
            }
            self.show(&element, &mut open, writer);
            (writer.line.role, writer.line.depth) = (open.inherited.role, open.inherited.depth);
        }
        self.open.push(open);
        (self.open.len() <= NESTING)
            .then_some(())
            .ok_or(ImportError::TooDeep)
    }

    fn opened(&self, element: &Element, mut inherited: Inherited) -> Open {
        let mut own = tags::formatting(element, &self.classes);
        inherited.in_link |= element.is("a") && element.get("href").is_some();
        if inherited.in_link {
            (own.colour, own.underline) = (None, None);
        }
        if languages::of(element).is_some_and(|language| Some(language) != self.language.as_deref())
        {
            own.hidden = Some(true);
        }
        inherited.formatting = own.over(inherited.formatting);
        inherited.in_label |= element
            .get("style")
            .is_some_and(|style| style.contains("list:Ignore"));
        match element.name.as_str() {
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => inherited.role = Role::Heading,
            "blockquote" => inherited.role = Role::Quote,
            "pre" => inherited.role = Role::Code,
            "ul" | "ol" => inherited.depth = inherited.depth.saturating_add(1),
            _ => {}
        }
        Open {
            name: element.name.clone(),
            inherited,
            ..Open::default()
        }
    }

    fn show(&mut self, element: &Element, open: &mut Open, writer: &mut Writer) {
        let formatting = open.inherited.formatting;
        match element.name.as_str() {
            "br" => writer.break_line(),
            "hr" => writer.line.after_blank = true,
            "table" => writer.begin_table(),
            "td" | "th" => open.count = element.number("colspan").unwrap_or(1),
            "ol" => {
                open.count = element.number("start").unwrap_or(1).saturating_sub(1);
                open.numerals = Some(numerals(element).unwrap_or_default());
            }
            "li" => writer.label(
                &self.next_label(element),
                Formatting {
                    font: None,
                    ..formatting
                }
                .style(),
            ),
            "input" if matches!(element.get("type"), Some("radio" | "checkbox")) => {
                let is_on = element.get("checked").is_some();
                writer.write(if is_on { "☒ " } else { "☐ " }, formatting.style());
            }
            "img" if std::mem::take(&mut self.skips_picture) => {}
            "img" => match (equations::in_picture(element), element.get("src")) {
                (Some(latex), _) => writer.write(latex, formatting.formula_style()),
                _ if formatting.is_hidden() => {}
                (_, address) => {
                    let alt = element.get("alt").map(str::to_owned);
                    writer.linked_picture(address.unwrap_or_default(), alt);
                }
            },
            name if is_among(name, MEDIA) && element.get("aria-hidden").is_none() => {
                writer.media(Media::Unreadable);
            }
            _ => {}
        }
    }

    fn next_label(&mut self, item: &Element) -> String {
        let list = self
            .open
            .iter_mut()
            .rfind(|open| is_among(&open.name, "ol ul"));
        let Some(list) = list else {
            return "•".to_owned();
        };
        list.count = item.number("value").unwrap_or(list.count.saturating_add(1));
        match numerals(item).or(list.numerals) {
            Some(numerals) => numerals.write(list.count) + ".",
            None => "•".to_owned(),
        }
    }

    /// An item, a cell or a paragraph ends where the next one starts.
    fn end_implied(&mut self, name: &str, writer: &mut Writer) {
        let (ended, within) = match name {
            "li" => ("li", "ul ol"),
            "td" | "th" => ("td th", "table"),
            "tr" => ("tr", "table"),
            "p" | "dt" | "dd" | "option" => (name, "div li td th dl select"),
            _ => return,
        };
        let decides = |open: &Open| is_among(&open.name, ended) || is_among(&open.name, within);
        if let Some(at) = self.open.iter().rposition(decides)
            && is_among(&self.open[at].name, ended)
        {
            self.close_from(at, writer);
        }
    }

    fn end(&mut self, name: &str, writer: &mut Writer) {
        if let Some(at) = self.open.iter().rposition(|open| open.name == name) {
            self.close_from(at, writer);
        }
    }

    fn close_from(&mut self, at: usize, writer: &mut Writer) {
        while self.open.len() > at
            && let Some(open) = self.open.pop()
        {
            let outer = self.inherited();
            match open.name.as_str() {
                _ if outer.formatting.is_hidden() => {}
                "td" | "th" => writer.end_cell(open.count as u32),
                "tr" => writer.end_row(),
                "table" => writer.end_table(),
                // A paragraph with only a no-break space is how editors leave a blank line.
                "p" if !writer.written().is_empty() => writer.break_line(),
                name if is_among(name, BLOCKS) => _ = writer.end_line(),
                _ => {}
            }
            (writer.line.role, writer.line.depth) = (outer.role, outer.depth);
        }
    }

    fn text(&mut self, text: &str, writer: &mut Writer) {
        let Inherited {
            formatting,
            role,
            in_label,
            ..
        } = self.inherited();
        if self.open.last().is_some_and(|open| open.name == "style") {
            return self.classes.add(text);
        }
        if formatting.is_hidden() {
            return;
        }
        if role == Role::Code {
            return writer.write(text, formatting.style());
        }
        let is_bullet =
            in_label && formatting.font() != Font::Ordinary && text.trim().chars().count() == 1;
        if is_bullet {
            return writer.write(
                formatting.font().bullet(text),
                Formatting {
                    font: None,
                    ..formatting
                }
                .style(),
            );
        }
        let mut shown = String::with_capacity(text.len());
        let mut follows_space = writer.written().is_empty() || writer.written().ends_with(' ');
        // Google Docs keeps its spaces, and only code needs them.
        let keeps_spaces = formatting.font() == Font::Typewriter && !text.contains('\n');
        for sign in formatting.font().shown(text).chars() {
            let is_space = sign.is_ascii_whitespace();
            if !(is_space && follows_space) || keeps_spaces {
                shown.push(if is_space && sign != '\t' { ' ' } else { sign });
            }
            follows_space = is_space;
        }
        writer.write(&shown, formatting.style());
    }
}

fn numerals(element: &Element) -> Option<Numerals> {
    let mut declarations = css::declarations(element.get("style").unwrap_or_default());
    let styled = declarations.find(|(name, _)| name.starts_with("list-style"));
    let Some((_, kind)) = styled else {
        return element
            .get("type")
            .filter(|first| first.len() == 1)
            .map(Numerals::starting_with);
    };
    let capital = kind.contains("upper");
    match kind {
        _ if kind.contains("alpha") || kind.contains("latin") => {
            Some(Numerals::Letters { capital })
        }
        _ if kind.contains("roman") => Some(Numerals::Roman { capital }),
        _ => kind.contains("decimal").then_some(Numerals::Arabic),
    }
}
