//! The figures of the whole group.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::counts::{rounded, tenths};
use super::{MissedBy, ReportCounts, ReportOutcome, ReportPupil, ReportQuestion};

/// Each band's name and its lowest mark, in tenths.
const BANDS: [(&str, u32); 5] = [
    ("9 a 10", 90),
    ("7 a 8,9", 70),
    ("5 a 6,9", 50),
    ("3 a 4,9", 30),
    ("0 a 2,9", 0),
];

#[derive(Clone, Debug, Serialize, TS)]
pub struct ReportSummary {
    /// Of every answer of every pupil.
    pub counts: ReportCounts,
    /// Of the pupils' marks, which weigh the same however many questions each was asked.
    pub mean_mark: Option<f64>,
    /// How many pupils have each range of marks, best first.
    pub bands: Vec<(&'static str, usize)>,
    /// The categories, weakest first.
    pub topics: Vec<(String, ReportCounts)>,
    /// Every index of the questions, the most missed first and the voided last.
    pub hardest_first: Vec<usize>,
    pub missed_by_most: usize,
    pub missed_by_any: usize,
}

impl ReportSummary {
    pub(super) fn of(questions: &[ReportQuestion], pupils: &[ReportPupil]) -> ReportSummary {
        let cells = || pupils.iter().flat_map(|pupil| &pupil.cells);
        let marks = || pupils.iter().filter_map(|pupil| pupil.counts.percent);
        let band_of = |mark| BANDS.into_iter().find(|&(_, lowest)| mark >= lowest);
        let in_band = |band| marks().filter(|&mark| band_of(mark) == Some(band)).count();
        let missed = |by: MissedBy| questions.iter().filter(|one| by.includes(one)).count();

        let mut by_topic: BTreeMap<&String, Vec<ReportOutcome>> = BTreeMap::new();
        for cell in cells().filter(|cell| cell.outcome.counts()) {
            if let Some(topic) = &questions[cell.question].question.category {
                by_topic.entry(topic).or_default().push(cell.outcome);
            }
        }
        let mut topics: Vec<(String, ReportCounts)> = by_topic
            .into_iter()
            .map(|(topic, outcomes)| (topic.clone(), outcomes.into_iter().collect()))
            .collect();
        topics.sort_by_key(|(_, counts)| weakness(counts));

        let mut hardest_first: Vec<usize> = (0..questions.len()).collect();
        hardest_first.sort_by_key(|&index| weakness(&questions[index].counts));
        ReportSummary {
            counts: cells().map(|cell| cell.outcome).collect(),
            mean_mark: rounded(marks().map(u64::from).sum(), marks().count() as u64).map(tenths),
            bands: BANDS.map(|band| (band.0, in_band(band))).into(),
            topics,
            hardest_first,
            missed_by_most: missed(MissedBy::Most),
            missed_by_any: missed(MissedBy::Any),
        }
    }
}

/// The lowest share right comes first, and of two with the same, the one with more misses.
fn weakness(counts: &ReportCounts) -> (u32, Reverse<u32>) {
    let misses = counts.asked - counts.right;
    (counts.percent.unwrap_or(u32::MAX), Reverse(misses))
}
