//! The little of CSS that says how words look: a `style` attribute, and rules for one class.

use std::collections::HashMap;

use crate::open::fonts::Font;
use crate::open::formatting::{Formatting, hex_colour};
use crate::open::styled::{Script, background, ink};

const MOST_CLASSES: usize = 10_000;
const COLOURS: &[(&str, u32)] = &[
    ("red", 0xff0000),
    ("green", 0x008000),
    ("lime", 0x00ff00),
    ("blue", 0x0000ff),
    ("yellow", 0xffff00),
    ("orange", 0xffa500),
    ("purple", 0x800080),
    ("aqua", 0x00ffff),
    ("cyan", 0x00ffff),
    ("fuchsia", 0xff00ff),
    ("magenta", 0xff00ff),
    ("maroon", 0x800000),
    ("navy", 0x000080),
    ("teal", 0x008080),
    ("olive", 0x808000),
    ("pink", 0xffc0cb),
    ("gray", 0x808080),
    ("grey", 0x808080),
    ("silver", 0xc0c0c0),
];

#[derive(Default)]
pub struct Classes(HashMap<String, Formatting>);

impl Classes {
    pub fn add(&mut self, sheet: &str) {
        let rules = sheet.split('}').filter_map(|rule| rule.split_once('{'));
        for (selectors, declarations) in rules {
            let own = formatting(declarations);
            let classes = selectors.split(',').map(str::trim);
            let classes = classes.filter(|selector| !selector.contains([' ', ':', '>']));
            for (_, class) in classes.filter_map(|selector| selector.split_once('.')) {
                if self.0.len() < MOST_CLASSES {
                    let known = self.0.entry(class.to_owned()).or_default();
                    // A page hides its answers until a button shows them.
                    *known = Formatting {
                        hidden: None,
                        ..own.over(*known)
                    };
                }
            }
        }
    }

    pub fn formatting(&self, classes: &str) -> Formatting {
        let each = classes
            .split_whitespace()
            .filter_map(|class| self.0.get(class));
        each.fold(Formatting::default(), |all, &own| own.over(all))
    }
}

pub fn declarations(style: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs = style
        .split(';')
        .filter_map(|declaration| declaration.split_once(':'));
    pairs.map(|(name, value)| {
        (
            name.trim(),
            value.trim().trim_end_matches("!important").trim(),
        )
    })
}

pub fn formatting(style: &str) -> Formatting {
    let mut formatting = Formatting::default();
    let style = style.to_ascii_lowercase();
    for (name, value) in declarations(&style).filter(|&(_, value)| value != "inherit") {
        match name {
            "font-weight" => {
                let is_heavy = value.parse::<u32>().is_ok_and(|weight| weight >= 600);
                formatting.bold = Some(is_heavy || value.starts_with("bold"));
            }
            "font-style" => formatting.italic = Some(value != "normal"),
            // "none" does not undo the line that an outer element draws.
            "text-decoration" | "text-decoration-line" => {
                formatting.underline = value.contains("underline").then_some(true);
                formatting.struck = value.contains("line-through").then_some(true);
            }
            "vertical-align" if value == "super" => formatting.script = Some(Script::Raised),
            "vertical-align" if value == "sub" => formatting.script = Some(Script::Lowered),
            "font-family" => formatting.font = Some(Font::named(value)),
            "color" => formatting.colour = Some(colour(value).and_then(ink)),
            "background" | "background-color" | "mso-highlight" => {
                formatting.highlight = colour(value).and_then(background).map(Some);
            }
            "display" | "mso-hide" if matches!(value, "none" | "all") => {
                formatting.hidden = Some(true)
            }
            _ => {}
        }
    }
    formatting
}

/// None for black, white, transparent and what is not understood.
pub fn colour(value: &str) -> Option<u32> {
    if let Some((_, inside)) = value.split_once('(').filter(|_| value.starts_with("rgb")) {
        let parts = inside.split([',', ' ', '/', ')']).map(str::parse::<f32>);
        return match parts.flatten().take(4).collect::<Vec<_>>()[..] {
            [_, _, _, alpha] if alpha < 0.1 => None,
            [red, green, blue, ..] => {
                Some(u32::from_be_bytes([0, red as u8, green as u8, blue as u8]))
            }
            _ => None,
        };
    }
    let word = value.split(' ').next()?;
    match word.strip_prefix('#') {
        Some(short) if short.len() == 3 => hex_colour(
            &short
                .chars()
                .flat_map(|digit| [digit; 2])
                .collect::<String>(),
        ),
        Some(hex) => hex_colour(hex),
        None => {
            let hue = word.trim_start_matches("dark").trim_start_matches("light");
            let named = COLOURS
                .iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(hue));
            named.map(|&(_, rgb)| rgb)
        }
    }
}
