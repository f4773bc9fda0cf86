//! All of the crate's tests, in one binary so that it links once.

#![allow(clippy::unwrap_used, clippy::panic)]

mod bad_input;
mod carrying;
mod cells;
mod classroom;
mod command_line;
mod documents;
mod exams;
mod few_options;
mod fuzzing;
mod habits;
mod keys;
mod kinds;
mod marks;
mod moodle;
mod office;
mod pictures;
mod properties;
mod round_trips;
mod samples;
mod separators;
mod shared_files;
mod structured;
mod support;
mod tables;
mod tags;
mod texts;
mod typed_exams;
mod workbooks;
