//! Packs of questions: their format, what makes a question playable, where they are kept, and how
//! they go to other programs' files.

mod built_in;
mod draft;
mod error;
pub mod export;
mod fault;
pub mod files;
mod format;
pub mod formula_guard;
mod formulas;
mod keep_order;
mod library;
pub mod limits;
mod orderings;
mod pack;
pub mod pictures;
mod safe_write;
pub mod standard;
pub mod text;

pub use draft::{Draft, TRUE_OR_FALSE, is_picture_name};
pub use error::{PackError, json_cause};
pub use fault::{DraftField, Fault};
pub use format::Format;
pub use keep_order::refers_to_others;
pub use library::{
    Addition, DamagedPack, DeletedPack, Library, Listing, Novelty, PackInfo, RemovedQuestion,
    Replaced, Shelved,
};
pub use orderings::ordering_questions;
pub use pack::{Pack, number_repeated_ids};
pub use safe_write::write_safely;
