//! Parsing JSON as people write it, within the limits, into a tree that keeps the order of keys.

use std::fmt;
use std::ops::Range;

use jsonc_parser::errors::ParseError;
use jsonc_parser::tokens::Token;
use jsonc_parser::{ParseOptions, Scanner, ScannerOptions, parse_to_serde_value};
use packs::limits;
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::ImportError;

pub enum Node {
    /// Any single value, as a table's cell would show it. `null` is empty.
    Text(String),
    List(Vec<Node>),
    Object(Vec<(String, Node)>),
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        match self {
            Node::Text(text) => Some(text),
            _ => None,
        }
    }

    /// Empty unless this is an object.
    pub fn fields(&self) -> &[(String, Node)] {
        match self {
            Node::Object(fields) => fields,
            _ => &[],
        }
    }

    /// Empty unless this is a list.
    pub fn items(&self) -> &[Node] {
        match self {
            Node::List(items) => items,
            _ => &[],
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.fields()
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(key))
            .map(|(_, value)| value)
    }
}

/// Comments, trailing commas, single quotes and bare keys are allowed. Several values in a row,
/// as in JSON Lines, make a list.
pub fn parse(text: &str) -> Result<Node, ImportError> {
    // With a comma implied, a stray quote would split an option and shift those after it.
    let options = ParseOptions {
        allow_missing_commas: false,
        ..ParseOptions::default()
    };
    let parse = |root: Range<usize>| {
        parse_to_serde_value(&text[root.clone()], &options)
            .map_err(|error| syntax_error(text, root.start + error.range().start))
    };
    let roots = roots(text)?.into_iter().map(parse);
    let mut roots: Vec<Node> = roots.collect::<Result<_, _>>()?;
    Ok(match roots.len() {
        1 => roots.swap_remove(0),
        _ => Node::List(roots),
    })
}

/// Where each outermost value lies. On the way it measures the tree, so that one too big or too
/// deep is never built.
fn roots(text: &str) -> Result<Vec<Range<usize>>, ImportError> {
    let cut_short = || ImportError::Damaged("termina antes de tiempo".to_owned());
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let (mut roots, mut start, mut depth, mut values) = (Vec::new(), 0, 0_usize, 0);
    let explain = |error: ParseError| match error.range().end < text.len() {
        true => syntax_error(text, error.range().start),
        false => cut_short(),
    };
    while let Some(token) = scanner.scan().map_err(explain)? {
        match token {
            Token::CommentLine(_) | Token::CommentBlock(_) => continue,
            Token::OpenBrace | Token::OpenBracket => (depth, values) = (depth + 1, values + 1),
            Token::CloseBrace | Token::CloseBracket => depth = depth.saturating_sub(1),
            Token::Comma => values += 1,
            _ => values += usize::from(depth == 0),
        }
        if depth > limits::NESTING {
            return Err(ImportError::TooDeep);
        }
        if values.max(roots.len()) > limits::CELLS {
            return Err(ImportError::TooMuchData);
        }
        if depth == 0 {
            roots.push(start..scanner.token_end());
            start = scanner.token_end();
        }
    }
    (depth == 0).then_some(roots).ok_or_else(cut_short)
}

fn syntax_error(text: &str, offset: usize) -> ImportError {
    let lines = text[..text.floor_char_boundary(offset)].split('\n');
    let column = lines
        .clone()
        .next_back()
        .map_or(0, |line| line.chars().count())
        + 1;
    ImportError::Damaged(format!(
        "el JSON tiene un error de sintaxis (línea {}, columna {column})",
        lines.count()
    ))
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(NodeVisitor)
    }
}

struct NodeVisitor;

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Text(String::new()))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        Ok(Node::Text(value.to_string()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Node, E> {
        Ok(Node::Text(value.to_string()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node, E> {
        Ok(Node::Text(value.to_string()))
    }

    /// `Debug` writes 1e300 in five characters, where `Display` takes three hundred.
    fn visit_f64<E>(self, value: f64) -> Result<Node, E> {
        Ok(Node::Text(
            format!("{value:?}").trim_end_matches(".0").to_owned(),
        ))
    }

    fn visit_str<E>(self, value: &str) -> Result<Node, E> {
        Ok(Node::Text(value.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node, A::Error> {
        collect(|| items.next_element()).map(Node::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Node, A::Error> {
        collect(|| fields.next_entry()).map(Node::Object)
    }
}

/// With no spare capacity, which in a tree of small lists would outweigh the data.
fn collect<T, E>(mut next: impl FnMut() -> Result<Option<T>, E>) -> Result<Vec<T>, E> {
    let mut items = std::iter::from_fn(|| next().transpose()).collect::<Result<Vec<T>, E>>()?;
    items.shrink_to_fit();
    Ok(items)
}
