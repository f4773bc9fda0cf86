//! The database, tried on temporary folders.

#![allow(clippy::unwrap_used, clippy::panic)]

mod class;
mod devices;
mod faults;
mod games;
mod last_game;
mod migration;
mod progress;
mod ranking;
mod reports;
mod saving;
mod workbooks;
