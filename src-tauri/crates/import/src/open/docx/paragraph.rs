//! Writing out one of Word's paragraphs, with its tracked changes accepted.

use rules::Picture;

use super::Word;
use crate::open::element::Element;
use crate::open::fonts::Font;
use crate::open::formatting::Formatting;
use crate::open::lines::{Media, Role};
use crate::open::math::omml;

impl Word {
    pub(super) fn paragraph(&mut self, element: &Element) {
        let properties = element.child("pPr");
        let paragraph = self.styles.paragraph(properties);
        let end = properties.and_then(|properties| properties.child("rPr"));
        // With its end deleted, what is left of it runs into the next paragraph.
        let is_joined = end.is_some_and(|end| end.child("del").or(end.child("moveFrom")).is_some());

        let level = paragraph.level.unwrap_or(0);
        let list = paragraph.list.filter(|_| !is_joined);
        if let Some((label, own)) = list.and_then(|list| self.numbering.next(list, level)) {
            // A number looks like the end of its paragraph.
            let mut formatting = own.over(self.styles.run(end, paragraph.formatting));
            formatting.font = None;
            self.writer.label(&label, formatting.style());
            self.writer.line.depth = level as u8 + 1;
        }
        if paragraph.is_heading {
            self.writer.line.role = Role::Heading;
        }
        let mut text_boxes = Vec::new();
        self.content(element, paragraph.formatting, &mut text_boxes);
        if !is_joined {
            self.writer.end_paragraph();
        }
        for text_box in text_boxes {
            self.paragraphs_in(text_box);
        }
    }

    fn paragraphs_in(&mut self, element: &Element) {
        for child in element.elements() {
            match child.is("p") {
                true => self.paragraph(child),
                false => self.paragraphs_in(child),
            }
        }
    }

    fn content<'a>(
        &mut self,
        parent: &'a Element,
        formatting: Formatting,
        boxes: &mut Vec<&'a Element>,
    ) {
        for element in parent.elements() {
            match element.name.as_str() {
                "r" => {
                    let formatting = self.styles.run(element.child("rPr"), formatting);
                    if !formatting.is_hidden() {
                        self.content(element, formatting, boxes);
                    }
                }
                "t" => self.text(&element.all_text().replace('\n', " "), formatting),
                "tab" | "ptab" => self.text("\t", formatting),
                "noBreakHyphen" => self.text("-", formatting),
                "br" | "cr" => self.writer.break_line(),
                "sym" => self.symbol(element, formatting),
                "checkBox" => {
                    let state = element.child("checked").or(element.child("default"));
                    let is_on =
                        state.is_some_and(|state| !matches!(state.get("val"), Some("0" | "false")));
                    self.text(if is_on { "☒ " } else { "☐ " }, formatting);
                }
                "oMath" => self.equation(element, formatting),
                "drawing" | "pict" | "object" => match element.find("txbxContent") {
                    Some(text_box) if element.find("blip").is_none() => boxes.push(text_box),
                    _ => self.drawing(element),
                },
                "del" | "moveFrom" | "Fallback" | "pPr" | "rPr" | "sdtPr" => {}
                _ => self.content(element, formatting, boxes),
            }
        }
    }

    fn text(&mut self, text: &str, formatting: Formatting) {
        self.writer
            .write(&formatting.font().shown(text), formatting.style());
    }

    fn symbol(&mut self, symbol: &Element, mut formatting: Formatting) {
        formatting.font = symbol.get("font").map(Font::named);
        let code = symbol
            .get("char")
            .and_then(|hex| u32::from_str_radix(hex, 16).ok());
        self.text(
            &String::from_iter(code.and_then(char::from_u32)),
            formatting,
        );
    }

    fn equation(&mut self, equation: &Element, formatting: Formatting) {
        // A run's first `rPr` may be the equation's own, and its last is Word's.
        let properties = equation.find("r").and_then(|run| run.all("rPr").last());
        let style = self.styles.run(properties, formatting).formula_style();
        self.writer.write(&omml::latex(equation), style);
    }

    fn drawing(&mut self, drawing: &Element) {
        let id = match (drawing.find("blip"), drawing.find("imagedata")) {
            (Some(picture), _) => picture.get("embed"),
            (_, Some(picture)) => picture.get("id"),
            _ if drawing.find("chart").or(drawing.find("relIds")).is_some() => None,
            _ => return self.writer.media(Media::Shape),
        };
        let file = id
            .filter(|_| !drawing.is("object"))
            .and_then(|id| self.related.get(id));
        let alt = drawing.find("docPr").and_then(|about| about.get("descr"));
        self.writer.media(file.map_or(Media::Unreadable, |file| {
            Media::Picture(Picture {
                file: file.clone(),
                alt: alt.map(str::to_owned),
            })
        }));
    }
}
