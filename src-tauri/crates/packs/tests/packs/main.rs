//! All of the crate's tests, in one binary so that it links once.

#![allow(clippy::unwrap_used, clippy::panic)]

mod additions;
mod drafts;
mod export;
mod format_2;
mod library;
mod listing;
mod outside_edits;
mod picture_files;
mod picture_store;
mod standard;
mod support;
