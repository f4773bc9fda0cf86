//! The server for phones: who is in the room, and a WebSocket to each of them.
//!
//! It knows nothing of the match. A [`Desk`] tells it what each phone may see and takes what each
//! phone does, so nothing else of the app can be reached from the network.

mod address;
mod allowance;
mod connection;
mod desk;
mod error;
mod hall;
pub mod limits;
mod names;
mod refusal;
mod register;
mod room;
mod server;
mod view;

pub use address::{Adapter, RoomAddress, USUAL_PORT, reachable};
pub use desk::{Desk, Refresher};
pub use error::RoomError;
pub use names::is_rude;
pub use register::{RoomCue, SavedRoom};
pub use room::Room;
pub use rules::Guest;
pub use view::{ClaimView, ExpelledView, GuestView, RoomView};
