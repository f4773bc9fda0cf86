//! Names that will be on a projector.

mod given;
mod rude;

pub(crate) use given::give_name;
pub use rude::is_rude;
