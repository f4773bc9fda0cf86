//! The rules, tried through the crate's public face.

mod advisers;
mod cheques;
mod clock;
mod costs;
mod custom;
mod drama;
mod drawing;
mod fingerprints;
mod names;
mod payouts;
mod playing;
mod progress;
mod properties;
mod staging;
mod table;
mod together;
