//! All that the presenter can say, in groups that are named after their occasion.
//!
//! A line fits the stage in some 70 characters, suits a player of any gender or a team, and may
//! name the facts that its occasion has: see `facts_of` in `alone.rs`.

pub mod asking;
pub mod helping;
pub mod parting;
pub mod room;
pub mod seats;
pub mod verdicts;

pub type Lines = &'static [&'static str];
