//! An entry's texts with their styles, kept aside while labels and marks come off the plain ones.

use packs::Draft;

use crate::open::styled::{Emphasis, Kind, Style, Styled, all_as_markup};

pub struct Styles {
    text: Styled,
    options: Vec<Styled>,
    explanation: Styled,
}

impl Styles {
    /// `None` if plain text says all that these do.
    pub fn of(text: &Styled, options: &[Styled], explanation: Option<&Styled>) -> Option<Styles> {
        let mut all = [text].into_iter().chain(options).chain(explanation);
        all.any(Styles::may_be_in).then(|| Styles {
            text: text.clone(),
            options: options.to_vec(),
            explanation: explanation.cloned().unwrap_or_default(),
        })
    }

    /// Whether it has a style, or a line break, a formula or code may be typed in it.
    pub fn may_be_in(text: &Styled) -> bool {
        let is_sign = |byte| matches!(byte, b'\n' | b'$' | b'\\' | b'`');
        !text.is_plain() || text.as_str().bytes().any(is_sign)
    }

    /// Whether an option is all code or formulas, in which no sign is a mark.
    pub fn is_verbatim(&self, option: usize) -> bool {
        self.options.get(option).is_some_and(|option| {
            let mut runs = option.runs();
            runs.all(|(text, style)| style.kind != Kind::Prose || text.trim().is_empty())
        })
    }

    pub fn options_look_alike(&self) -> bool {
        let filled = self.options.iter().filter(|text| !text.as_str().is_empty());
        let mut looks = filled.map(Styled::usual_style);
        looks
            .next()
            .is_none_or(|first| looks.all(|look| look == first))
    }

    /// How each of the draft's options looks.
    pub fn looks(&self, draft: &Draft) -> Vec<Style> {
        self.options_of(draft)
            .map(|text| text.usual_style())
            .collect()
    }

    /// The draft's question, explanation and options, if a style or a formula carries meaning.
    pub fn as_markup(&self, draft: &Draft) -> Option<Vec<String>> {
        let explanation = draft.explanation.as_deref().unwrap_or_default();
        let prose = [(&self.text, &*draft.text), (&self.explanation, explanation)];
        let prose = prose.map(|(styled, text)| what_is_left(Some(styled), text));
        let options: Vec<Styled> = self.options_of(draft).collect();
        let among = Emphasis::among(&options);
        let texts = prose.iter().map(|text| (text, Emphasis::within(text)));
        let options = options.iter().map(|option| (option, among));
        all_as_markup(&texts.chain(options).collect::<Vec<_>>())
    }

    fn options_of(&self, draft: &Draft) -> impl Iterator<Item = Styled> {
        let options = draft.options.iter().enumerate();
        options.map(|(at, text)| what_is_left(self.options.get(at), text))
    }
}

fn what_is_left(styled: Option<&Styled>, text: &str) -> Styled {
    let found = styled.and_then(|styled| {
        let start = styled.as_str().rfind(text)?;
        Some(styled.part(&styled.as_str()[start..start + text.len()]))
    });
    found.unwrap_or_else(|| Styled::plain(text))
}
