//! Telling the caller how far an import has come, and hearing whether to stop.

use std::ops::{ControlFlow, Range};

use crate::ImportError;

/// Steps between two calls to the watcher: a few milliseconds of work.
const STRIDE: usize = 2048;

pub struct Progress<'a> {
    watcher: &'a mut dyn FnMut(u8) -> ControlFlow<()>,
    stage: Range<u8>,
    percent: u8,
    steps: usize,
}

impl<'a> Progress<'a> {
    pub fn new(watcher: &'a mut dyn FnMut(u8) -> ControlFlow<()>) -> Progress<'a> {
        Progress {
            watcher,
            stage: 0..0,
            percent: 0,
            steps: 0,
        }
    }

    /// Starts a stage of the work, which fills these percentages.
    pub fn begin(&mut self, stage: Range<u8>) -> Result<(), ImportError> {
        self.stage = stage;
        self.report(self.stage.start)
    }

    /// Cheap enough to call for every line or cell.
    pub fn step(&mut self, done: usize, total: usize) -> Result<(), ImportError> {
        self.steps += 1;
        if !self.steps.is_multiple_of(STRIDE) {
            return Ok(());
        }
        self.long_step(done, total)
    }

    /// For work that takes long enough to be told every time.
    pub fn long_step(&mut self, done: usize, total: usize) -> Result<(), ImportError> {
        let share = (done as f64 / total.max(1) as f64).min(1.0);
        self.report(self.stage.start + (share * self.stage.len() as f64) as u8)
    }

    fn report(&mut self, percent: u8) -> Result<(), ImportError> {
        self.percent = self.percent.max(percent);
        match (self.watcher)(self.percent) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(ImportError::Cancelled),
        }
    }
}
