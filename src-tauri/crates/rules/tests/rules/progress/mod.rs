//! What lasts between games. Every date is passed in.

mod achievements;
mod challenge;
mod difficulty;
mod practice;
