//! Writing out one paragraph of an ODT, with what is anchored to it.

use rules::Picture;

use super::Odt;
use crate::open::element::Element;
use crate::open::formatting::Formatting;
use crate::open::lines::{Media, Role};
use crate::open::math::mathml;
use crate::open::styled::Style;

/// No indentation is deeper.
const MOST_SPACES: usize = 100;
const SHAPES: &[&str] = &[
    "custom-shape",
    "rect",
    "ellipse",
    "circle",
    "line",
    "polygon",
    "polyline",
    "path",
    "g",
];

impl Odt {
    pub(super) fn paragraph(&mut self, element: &Element) {
        let style = element.get("style-name");
        let formatting = self.styles.paragraph(style);
        if let Some(label) = self.lists.take_label(self.styles.list(style)) {
            self.writer.label(&label, Style::default());
        }
        self.writer.line.depth = self.lists.depth();
        if element.is("h") || self.styles.is_title(style) {
            self.writer.line.role = Role::Heading;
        }
        let mut text_boxes = Vec::new();
        match element.is("frame") {
            true => self.frame(element, formatting, &mut text_boxes),
            false => self.content(element, formatting, &mut text_boxes),
        }
        self.writer.end_paragraph();
        for text_box in text_boxes {
            self.blocks_in(text_box);
        }
    }

    fn blocks_in(&mut self, parent: &Element) {
        for element in parent.elements() {
            let attribute = |name: &str| element.get(name).map(str::to_owned);
            match element.name.as_str() {
                "p" | "h" => self.paragraph(element),
                "list" => {
                    self.lists.begin(attribute);
                    self.blocks_in(element);
                    self.lists.end();
                }
                name => {
                    if name == "list-item" {
                        self.lists.item(attribute("start-value"));
                    }
                    self.blocks_in(element);
                }
            }
        }
    }

    fn content<'a>(
        &mut self,
        parent: &'a Element,
        formatting: Formatting,
        boxes: &mut Vec<&'a Element>,
    ) {
        for element in &parent.children {
            match element.name.as_str() {
                "" => self.text(&element.text.replace(['\n', '\r', '\t'], " "), formatting),
                "s" => self.text(
                    &" ".repeat(element.number("c").unwrap_or(1).min(MOST_SPACES)),
                    formatting,
                ),
                "tab" => self.text("\t", formatting),
                "line-break" => self.writer.break_line(),
                "span" => {
                    let formatting = self
                        .styles
                        .formatting(element.get("style-name"))
                        .over(formatting);
                    self.content(element, formatting, boxes);
                }
                "frame" => self.frame(element, formatting, boxes),
                shape if SHAPES.contains(&shape) => match element.child("p") {
                    Some(text) if !text.all_text().trim().is_empty() => boxes.push(element),
                    _ => self.writer.media(Media::Shape),
                },
                "note" | "annotation" | "number" => {}
                _ => self.content(element, formatting, boxes),
            }
        }
    }

    fn text(&mut self, text: &str, formatting: Formatting) {
        if !formatting.is_hidden() {
            self.writer
                .write(&formatting.font().shown(text), formatting.style());
        }
    }

    fn frame<'a>(
        &mut self,
        frame: &'a Element,
        formatting: Formatting,
        boxes: &mut Vec<&'a Element>,
    ) {
        let path = |part: &'a Element| Some(part.get("href")?.trim_start_matches("./"));
        if let Some(text_box) = frame.child("text-box") {
            return boxes.push(text_box);
        }
        if let Some(object) = frame.child("object").or(frame.child("object-ole")) {
            let stored =
                path(object).and_then(|path| self.equations.get(path.trim_end_matches('/')));
            return match object.child("math").map(mathml::latex).or(stored.cloned()) {
                Some(latex) => self.writer.write(&latex, formatting.formula_style()),
                None => self.writer.media(Media::Unreadable),
            };
        }
        // A drawing comes first, and then its likeness as a PNG.
        let file = frame.all("image").last().and_then(path);
        let alt = frame.child("desc").or(frame.child("title"));
        self.writer.media(file.map_or(Media::Unreadable, |file| {
            Media::Picture(Picture {
                file: file.to_owned(),
                alt: alt.map(Element::all_text),
            })
        }));
    }
}
