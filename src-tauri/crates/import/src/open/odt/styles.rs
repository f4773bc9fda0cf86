//! How an ODT's text looks. Even one bold word has a named style there.

use crate::ImportError;
use crate::open::element::Element;
use crate::open::fonts::Font;
use crate::open::formatting::{Formatting, Named, hex_colour};
use crate::open::styled::{Script, background, ink};

#[derive(Default)]
pub struct Styles {
    named: Named<Style>,
    /// That of the table cell being read.
    shade: Option<u32>,
}

struct Style {
    formatting: Formatting,
    is_title: bool,
    list: Option<String>,
}

impl Styles {
    pub fn add(&mut self, style: &Element) -> Result<(), ImportError> {
        let name = style.get("name").unwrap_or_default();
        let fill = style.elements().find_map(|properties| {
            let colour = properties
                .get("background-color")
                .or(properties.get("fill-color"));
            background(hex_colour(colour?)?)
        });
        let text = style
            .child("text-properties")
            .filter(|_| !name.contains("link"));
        let own = Style {
            formatting: Formatting {
                highlight: fill.map(Some),
                ..text.map(formatting).unwrap_or_default()
            },
            is_title: matches!(name, "Title" | "Subtitle" | "Heading"),
            list: style.get("list-style-name").map(str::to_owned),
        };
        self.named.add(name, own, style.get("parent-style-name"))
    }

    pub fn formatting(&self, name: Option<&str>) -> Formatting {
        let lineage = self.named.lineage(name).map(|style| style.formatting);
        lineage.fold(Formatting::default(), Formatting::over)
    }

    pub fn paragraph(&self, name: Option<&str>) -> Formatting {
        let mut formatting = self.formatting(name);
        formatting.highlight.get_or_insert(self.shade);
        formatting
    }

    pub fn is_title(&self, name: Option<&str>) -> bool {
        self.named.lineage(name).any(|style| style.is_title)
    }

    pub fn list(&self, name: Option<&str>) -> Option<&str> {
        self.named
            .lineage(name)
            .find_map(|style| style.list.as_deref())
    }

    pub fn shade_cell(&mut self, name: Option<&str>) {
        self.shade = self.formatting(name).highlight.flatten();
    }
}

fn formatting(properties: &Element) -> Formatting {
    let unless = |name, off| properties.get(name).map(|value| value != off);
    let font = properties
        .get("font-name")
        .or(properties.get("font-family"));
    let is_automatic = properties.get("use-window-font-color") == Some("true");
    let colour = properties
        .get("color")
        .map(|hex| hex_colour(hex).and_then(ink));
    Formatting {
        bold: (properties.get("font-weight"))
            .map(|weight| weight == "bold" || ("600"..="900").contains(&weight)),
        italic: unless("font-style", "normal"),
        underline: unless("text-underline-style", "none"),
        struck: unless("text-line-through-style", "none"),
        hidden: properties.get("display").map(|display| display == "none"),
        script: properties.get("text-position").map(|place| match place {
            _ if place.starts_with("sub") || place.starts_with('-') => Script::Lowered,
            _ if place.starts_with('0') => Script::Level,
            _ => Script::Raised,
        }),
        // A font that is declared twice has a digit after its name.
        font: font.map(|name| Font::named(name.strip_suffix('1').unwrap_or(name))),
        colour: if is_automatic { Some(None) } else { colour },
        highlight: None,
    }
}
