//! How Word's text looks: a run's own properties, over its character style, over its paragraph's.

use crate::ImportError;
use crate::open::archive::Archive;
use crate::open::element::{Element, Gatherer};
use crate::open::fonts::Font;
use crate::open::formatting::{Formatting, Named, hex_colour};
use crate::open::styled::{Script, background, ink};
use crate::progress::Progress;

#[derive(Default)]
pub struct Styles {
    named: Named<Paragraph>,
    /// That of the table cell being read.
    shade: Option<u32>,
}

/// What a paragraph's properties or style say.
#[derive(Clone, Copy, Default)]
pub struct Paragraph {
    pub formatting: Formatting,
    pub is_heading: bool,
    pub list: Option<usize>,
    pub level: Option<usize>,
}

impl Styles {
    pub fn open(archive: &mut Archive, progress: &mut Progress) -> Result<Styles, ImportError> {
        let (mut styles, mut gatherer) = (Styles::default(), Gatherer::default());
        archive.walk("word/styles.xml", progress, |step, path| {
            let Some(style) = gatherer.step(&step, path, &["style"])? else {
                return Ok(());
            };
            // Unlike its id, a built-in style's name is the same in every language.
            let name = style.value("name").unwrap_or_default().to_lowercase();
            let mut own = Paragraph::of(style.child("pPr"));
            own.is_heading = name.starts_with("heading") || name.ends_with("title");
            if !name.contains("link") {
                own.formatting = formatting(style.child("rPr")).over(own.formatting);
            }
            let id = style.get("styleId").unwrap_or_default();
            styles.named.add(id, own, style.value("basedOn"))
        })?;
        Ok(styles)
    }

    pub fn shade_cell(&mut self, fill: Option<&str>) {
        self.shade = fill.and_then(hex_colour).and_then(background);
    }

    pub fn paragraph(&self, properties: Option<&Element>) -> Paragraph {
        let style = properties.and_then(|properties| properties.value("pStyle"));
        let mut paragraph = Paragraph::of(properties);
        for base in self.named.lineage(style) {
            paragraph = Paragraph {
                formatting: paragraph.formatting.over(base.formatting),
                is_heading: paragraph.is_heading || base.is_heading,
                list: paragraph.list.or(base.list),
                level: paragraph.level.or(base.level),
            };
        }
        paragraph.formatting.highlight.get_or_insert(self.shade);
        paragraph
    }

    pub fn run(&self, properties: Option<&Element>, paragraph: Formatting) -> Formatting {
        let style = properties.and_then(|properties| properties.value("rStyle"));
        let inherited = self.named.lineage(style).map(|style| style.formatting);
        inherited
            .fold(formatting(properties), Formatting::over)
            .over(paragraph)
    }
}

impl Paragraph {
    fn of(properties: Option<&Element>) -> Paragraph {
        let number = |name| properties?.child("numPr")?.child(name)?.number("val");
        Paragraph {
            formatting: Formatting {
                highlight: properties.and_then(shading).map(Some),
                ..Formatting::default()
            },
            is_heading: false,
            list: number("numId"),
            level: number("ilvl"),
        }
    }
}

pub fn formatting(properties: Option<&Element>) -> Formatting {
    let Some(properties) = properties else {
        return Formatting::default();
    };
    let switch = |name| {
        let value = properties.child(name)?.get("val");
        Some(!matches!(value, Some("0" | "false" | "off" | "none")))
    };
    let marker = properties.value("highlight").and_then(marker_colour);
    let font = properties
        .child("rFonts")
        .and_then(|fonts| fonts.get("ascii"));
    Formatting {
        bold: switch("b"),
        italic: switch("i"),
        underline: switch("u"),
        struck: switch("strike").or(switch("dstrike")),
        hidden: switch("vanish"),
        script: properties.value("vertAlign").map(|place| match place {
            "superscript" => Script::Raised,
            "subscript" => Script::Lowered,
            _ => Script::Level,
        }),
        font: font.map(Font::named),
        colour: properties
            .value("color")
            .map(|hex| hex_colour(hex).and_then(ink)),
        highlight: marker.or_else(|| shading(properties)).map(Some),
    }
}

fn shading(properties: &Element) -> Option<u32> {
    background(hex_colour(properties.child("shd")?.get("fill")?)?)
}

fn marker_colour(name: &str) -> Option<u32> {
    Some(match name {
        "none" | "white" => return None,
        "yellow" | "darkYellow" => 0xffff00,
        "green" | "darkGreen" => 0x00ff00,
        "red" | "darkRed" => 0xff0000,
        "cyan" | "darkCyan" | "blue" | "darkBlue" => 0x00ffff,
        "magenta" | "darkMagenta" => 0xff00ff,
        _ => 0xc0c0c0,
    })
}
