//! Walking an XML document with no tree in memory, for Moodle XML and ODS.

use std::io::BufRead;

use html_escape::decode_html_entities;
use packs::limits;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::ImportError;

pub enum Step<'a> {
    Open(&'a BytesStart<'a>),
    Text(&'a str),
    Close,
}

/// Why a walk ended early.
pub enum Stop {
    Malformed { offset: usize },
    Unfinished,
    Refused(ImportError),
}

/// Calls `visit` with each step, the names of the open elements (the current one last, and with
/// no prefixes) and the offset reached. Entities that the document defines are never expanded.
pub fn walk(
    source: impl BufRead,
    mut visit: impl FnMut(Step, &[String], usize) -> Result<(), ImportError>,
) -> Result<(), Stop> {
    let mut reader = Reader::from_reader(source);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut path: Vec<String> = Vec::new();
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer);
        let offset = reader.buffer_position() as usize;
        let visited = match event.map_err(|_| Stop::Malformed { offset })? {
            Event::Start(_) if path.len() == limits::NESTING => Err(ImportError::TooDeep),
            Event::Start(element) => {
                path.push(element.local_name().as_ref().to_owned());
                visit(Step::Open(&element), &path, offset)
            }
            Event::End(_) => {
                let visited = visit(Step::Close, &path, offset);
                path.pop();
                visited
            }
            Event::Text(text) => visit(Step::Text(&text), &path, offset),
            Event::CData(text) => visit(Step::Text(&text), &path, offset),
            Event::GeneralRef(name) => visit(
                Step::Text(&decode_html_entities(&format!("&{};", &*name))),
                &path,
                offset,
            ),
            Event::Eof if path.is_empty() => return Ok(()),
            Event::Eof => return Err(Stop::Unfinished),
            _ => Ok(()),
        };
        visited.map_err(Stop::Refused)?;
    }
}

/// An attribute's value, whatever its prefix.
pub fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let found = attributes
        .with_checks(false)
        .map_while(Result::ok)
        .find(|found| found.key.local_name().as_ref() == name)?;
    Some(decode_html_entities(&found.value).into_owned())
}
