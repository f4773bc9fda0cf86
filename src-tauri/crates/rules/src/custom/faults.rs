//! What is wrong with a form, field by field.

use crate::text::in_thousands;
use std::ops::RangeInclusive;

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum CustomField {
    Length,
    Seconds,
    Lifelines,
    PointsCost,
    LadderCost,
    Unit,
    PlayOn,
    /// By index, from 0.
    Rung(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct FieldFault {
    pub field: CustomField,
    pub message: String,
}

#[derive(Default)]
pub(super) struct Faults(pub Vec<FieldFault>);

impl Faults {
    pub fn add(&mut self, field: CustomField, message: &str) {
        let message = message.to_owned();
        self.0.push(FieldFault { field, message });
    }

    pub fn number(
        &mut self,
        field: CustomField,
        typed: &str,
        range: RangeInclusive<i64>,
    ) -> Option<i64> {
        let number = whole_number(typed).filter(|number| range.contains(number));
        if number.is_none() {
            let (least, most) = (range.start(), in_thousands(*range.end()));
            self.add(
                field,
                &format!("Escribe un número entero entre {least} y {most}."),
            );
        }
        number
    }
}

/// Reads "1000", "1.000", "1,000" and "1 000" alike, but not "1.5", which is no whole number.
fn whole_number(typed: &str) -> Option<i64> {
    let groups: Vec<&str> = typed.trim().split(['.', ',', ' ', '\u{a0}']).collect();
    let is_grouped = groups.iter().skip(1).all(|group| group.len() == 3);
    groups.concat().parse().ok().filter(|_| is_grouped)
}
