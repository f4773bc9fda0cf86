//! What a font says about its text: that it is code, or that its letters stand for symbols.

const TYPEWRITERS: &[&str] = &[
    "courier",
    "consolas",
    "monospace",
    " mono",
    "menlo",
    "monaco",
    "lucida console",
    " code",
];

/// The Symbol font, from the space to the tilde, and from 0xA1 to 0xE5.
const SYMBOL_ASCII: &str = " !∀#∃%&∋()*+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾\
    αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
const SYMBOL_HIGH: &str = "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Font {
    #[default]
    Ordinary,
    Typewriter,
    Symbol,
    Wingdings,
    Wingdings2,
}

impl Font {
    /// Of a list of fonts, the first counts.
    pub fn named(names: &str) -> Font {
        let name = names.split(',').next().unwrap_or_default().to_lowercase();
        match name.trim_matches([' ', '"', '\'']) {
            "symbol" => Font::Symbol,
            "wingdings" => Font::Wingdings,
            "wingdings 2" => Font::Wingdings2,
            name if name.contains("monotype") => Font::Ordinary,
            name if TYPEWRITERS.iter().any(|sign| name.contains(sign)) => Font::Typewriter,
            _ => Font::Ordinary,
        }
    }

    /// What `text` looks like in this font.
    pub fn shown(self, text: &str) -> std::borrow::Cow<'_, str> {
        match self {
            Font::Ordinary | Font::Typewriter => text.into(),
            _ => text.chars().map(|sign| self.symbol(sign)).collect(),
        }
    }

    fn symbol(self, sign: char) -> char {
        // Word keeps these fonts' characters in a private block.
        let code = sign as usize;
        let code = if code >> 8 == 0xf0 { code & 0xff } else { code };
        let shown = match (self, code) {
            (_, ..=0x20) => char::from_u32(code as u32),
            (Font::Symbol, ..0x7f) => SYMBOL_ASCII.chars().nth(code - 0x20),
            (Font::Symbol, 0xa1..=0xff) => SYMBOL_HIGH.chars().nth(code - 0xa1),
            (Font::Wingdings, 0xfc) | (Font::Wingdings2, 0x50) => Some('✓'),
            (Font::Wingdings, 0xfb) | (Font::Wingdings2, 0x4f) => Some('✗'),
            (Font::Wingdings, 0x78 | 0xfd | 0xfe) | (Font::Wingdings2, 0x51..=0x54) => Some('☒'),
            (Font::Wingdings, 0x6f..=0x72 | 0xa8) | (Font::Wingdings2, 0x2a | 0xa3) => Some('☐'),
            (Font::Wingdings, 0xe0 | 0xe8) => Some('→'),
            (Font::Wingdings | Font::Wingdings2, ..=0xff) => Some('•'),
            _ => None,
        };
        shown.unwrap_or(sign)
    }

    /// A list's bullet: a box or a tick says something, and any other is just a bullet.
    pub fn bullet(self, text: &str) -> &'static str {
        match &*self.shown(text.trim()) {
            "✓" | "✔" => "✓",
            "☒" | "☑" => "☒",
            _ => "•",
        }
    }
}
