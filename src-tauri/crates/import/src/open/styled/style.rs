//! How a stretch of text looks.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub bold: bool,
    pub italic: bool,
    pub underline: bool,
    pub struck: bool,
    pub script: Script,
    pub kind: Kind,
    /// As 0xRRGGBB, by way of [`ink`].
    pub colour: Option<u32>,
    /// By way of [`background`].
    pub highlight: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Script {
    #[default]
    Level,
    Lowered,
    Raised,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Prose,
    Code,
    /// The text is LaTeX.
    Formula,
}

impl Style {
    pub fn of(kind: Kind) -> Style {
        Style {
            kind,
            ..Style::default()
        }
    }
}

/// None for what reads as black: pasted text brings many dark greys that nobody chose.
pub fn ink(rgb: u32) -> Option<u32> {
    let (darkest, lightest) = extremes(rgb);
    (lightest - darkest > 0x28 || lightest > 0x70).then_some(rgb)
}

/// None for what reads as white paper.
pub fn background(rgb: u32) -> Option<u32> {
    let (darkest, lightest) = extremes(rgb);
    (lightest - darkest > 0x0c || darkest < 0xe8).then_some(rgb)
}

fn extremes(rgb: u32) -> (u8, u8) {
    let [_, red, green, blue] = rgb.to_be_bytes();
    (red.min(green).min(blue), red.max(green).max(blue))
}
