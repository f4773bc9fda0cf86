//! All that the room and the rest of the app know of each other.

use rules::{Guest, GuestId, PhoneCue, PhoneView};
use tokio::sync::watch;

/// Called on the connections' tasks, so only `picture` may wait.
pub trait Desk: Send + Sync {
    fn view(&self, guest: &Guest) -> PhoneView;

    /// The guest's phone is then sent its view, or the error's message. No other phone is.
    fn act(&self, guest: GuestId, cue: PhoneCue) -> Result<(), String>;

    /// The seats without a device, whose names no guest may take.
    fn other_names(&self) -> Vec<String>;

    /// A picture that phones may see at this moment, and its media type.
    fn picture(&self, file: &str) -> Option<(Vec<u8>, &'static str)>;

    /// Calls come one at a time, in order, and before a new guest's first view. From inside one
    /// the room may be read and refreshed, but not directed.
    fn guests_changed(&self, guests: &[Guest]);
}

#[derive(Clone, Debug, Default)]
pub struct Refresher(watch::Sender<()>);

impl Refresher {
    /// Has each connection ask for its view, and send it if it changed. It returns at once.
    pub fn refresh(&self) {
        self.0.send_replace(());
    }

    pub(crate) fn subscribe(&self) -> watch::Receiver<()> {
        self.0.subscribe()
    }
}
