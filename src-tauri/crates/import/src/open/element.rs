//! A small part of an XML document as a tree, such as one paragraph or one style. The whole
//! document is never a tree, so memory does not grow with it.

use html_escape::decode_html_entities;

use super::xml::Step;
use crate::ImportError;

/// Far more than any paragraph or equation holds.
const MOST_NODES: usize = 200_000;

/// Names have no prefix. Text is a child with no name.
#[derive(Debug, Default)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub text: String,
}

impl Element {
    pub fn get(&self, attribute: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|(name, _)| name == attribute);
        found.map(|(_, value)| value.as_str())
    }

    pub fn number(&self, attribute: &str) -> Option<usize> {
        self.get(attribute)?.parse().ok()
    }

    /// In any case, since HTML keeps none.
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn elements(&self) -> impl Iterator<Item = &Element> {
        self.children.iter().filter(|child| !child.name.is_empty())
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Element> {
        self.children.iter().filter(move |child| child.is(name))
    }

    pub fn child(&self, name: &str) -> Option<&Element> {
        self.children.iter().find(|child| child.is(name))
    }

    /// The `val` of a child, which is how Word gives most properties.
    pub fn value(&self, child: &str) -> Option<&str> {
        self.child(child)?.get("val")
    }

    /// At any depth.
    pub fn find(&self, name: &str) -> Option<&Element> {
        let mut children = self.children.iter();
        children.find_map(|child| {
            if child.is(name) {
                Some(child)
            } else {
                child.find(name)
            }
        })
    }

    pub fn all_text(&self) -> String {
        let inner = self.children.iter().map(Element::all_text);
        inner.fold(self.text.clone(), |text, more| text + &more)
    }
}

/// Gathers the steps of a walk into elements.
#[derive(Default)]
pub struct Gatherer {
    open: Vec<Element>,
    nodes: usize,
}

impl Gatherer {
    pub fn is_gathering(&self) -> bool {
        !self.open.is_empty()
    }

    /// Gives an element with one of these `names` as it closes, and ignores what is outside them.
    pub fn step(
        &mut self,
        step: &Step,
        path: &[String],
        names: &[&str],
    ) -> Result<Option<Element>, ImportError> {
        let name = path.last().map_or("", String::as_str);
        match step {
            Step::Open(tag) if self.is_gathering() || names.contains(&name) => {
                let mut attributes = tag.attributes();
                let attributes = attributes.with_checks(false).map_while(Result::ok);
                let attributes = attributes.map(|found| {
                    let name = found.key.local_name().as_ref().to_owned();
                    (name, decode_html_entities(&found.value).into_owned())
                });
                self.open(name, attributes)?;
            }
            Step::Open(_) => {}
            Step::Text(text) => self.text(text)?,
            Step::Close => return Ok(self.close()),
        }
        Ok(None)
    }

    pub fn open(
        &mut self,
        name: &str,
        attributes: impl Iterator<Item = (String, String)>,
    ) -> Result<(), ImportError> {
        let attributes: Vec<_> = attributes.take(MOST_NODES).collect();
        self.count(1 + attributes.len())?;
        self.open.push(Element {
            name: name.to_owned(),
            attributes,
            ..Element::default()
        });
        Ok(())
    }

    pub fn text(&mut self, text: &str) -> Result<(), ImportError> {
        let Some(parent) = self.open.last_mut() else {
            return Ok(());
        };
        parent.children.push(Element {
            text: text.to_owned(),
            ..Element::default()
        });
        self.count(1)
    }

    /// Gives the outermost element, when that is the one that closes.
    pub fn close(&mut self) -> Option<Element> {
        let element = self.open.pop()?;
        let Some(parent) = self.open.last_mut() else {
            self.nodes = 0;
            return Some(element);
        };
        parent.children.push(element);
        None
    }

    fn count(&mut self, nodes: usize) -> Result<(), ImportError> {
        self.nodes += nodes;
        (self.nodes <= MOST_NODES)
            .then_some(())
            .ok_or(ImportError::TooMuchData)
    }
}
