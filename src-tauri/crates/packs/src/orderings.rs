//! The questions of "El dedo más rápido", embedded from `questions/ordering.json`.

use rules::OrderingQuestion;

const ORDERINGS: &str = include_str!("../../../../questions/ordering.json");

pub fn ordering_questions() -> Result<Vec<OrderingQuestion>, serde_json::Error> {
    serde_json::from_str(ORDERINGS)
}
