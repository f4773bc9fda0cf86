//! The equations in HTML, as LaTeX: MathML, and those that Word hides in a comment.

use super::tags::{Tag, tags};
use crate::ImportError;
use crate::open::element::{Element, Gatherer};
use crate::open::math::{mathml, omml};

/// Gathers the tags of one equation.
#[derive(Default)]
pub struct Equation {
    gatherer: Gatherer,
    depth: usize,
}

impl Equation {
    pub fn is_open(&self) -> bool {
        self.depth > 0
    }

    /// Gives the LaTeX with the tag that closes it.
    pub fn take(&mut self, tag: Tag) -> Result<Option<String>, ImportError> {
        match tag {
            Tag::Start(_) if self.depth == packs::limits::NESTING => {
                return Err(ImportError::TooDeep);
            }
            Tag::Start(element) => {
                self.depth += 1;
                let name = element.name.rsplit(':').next().unwrap_or_default();
                self.gatherer.open(name, element.attributes.into_iter())?;
            }
            Tag::Text(text) => self.gatherer.text(&text)?,
            Tag::End(_) => {
                self.depth = self.depth.saturating_sub(1);
                return Ok(self.gatherer.close().map(|root| match root.is("math") {
                    true => mathml::latex(&root),
                    false => omml::latex(&root),
                }));
            }
            Tag::Comment(_) => {}
        }
        Ok(None)
    }
}

/// Word follows such a comment with a picture of the equation, for programs that cannot read it.
pub fn in_comment(comment: &str) -> Result<Option<String>, ImportError> {
    let start = comment
        .find("<m:oMath")
        .filter(|_| comment.contains("msEquation"));
    let mut equation = Equation::default();
    for tag in tags(start.map_or("", |start| &comment[start..])) {
        if let Some(latex) = equation.take(tag)? {
            return Ok(Some(latex));
        }
    }
    Ok(None)
}

/// Moodle and Wikipedia draw a formula as a picture, and give its source as the description.
pub fn in_picture(image: &Element) -> Option<&str> {
    let class = image.get("class")?;
    let is_formula = class.contains("texrender") || class.contains("mwe-math");
    image.get("alt").filter(|_| is_formula)
}
