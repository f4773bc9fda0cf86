//! Changing the levels of many questions in one write.

use std::collections::HashMap;

use super::Library;
use crate::draft::Draft;
use crate::error::PackError;

/// By question id.
type Levels = HashMap<String, Option<u8>>;

impl Library {
    /// Gives the levels that were replaced. A question that has gone is passed over.
    pub fn set_levels(&mut self, id: &str, levels: &Levels) -> Result<Levels, PackError> {
        self.change(id, |pack| {
            let mut replaced = Levels::new();
            for question in &mut pack.questions {
                if let Some(&level) = levels.get(&question.id) {
                    replaced.insert(question.id.clone(), question.level);
                    question.level = level;
                    Draft::from(question.clone()).check()?;
                }
            }
            Ok(replaced)
        })
    }
}
