//! All of the app that a phone can reach: its own view of the match, and its own cues.

use std::sync::{Mutex, MutexGuard, PoisonError};

use packs::pictures::{Pictures, media_type};
use room::Desk;
use rules::{Guest, GuestId, Match, PhoneCue, PhoneView};

use crate::stage::Stage;

pub struct MatchDesk {
    pub(super) stage: Stage<Match>,
    pictures: Pictures,
    /// Locked while the seats follow it, so that an older list never comes after a newer one.
    guests: Mutex<Vec<Guest>>,
}

impl MatchDesk {
    pub fn new(stage: Stage<Match>, pictures: Pictures) -> MatchDesk {
        MatchDesk {
            stage,
            pictures,
            guests: Mutex::default(),
        }
    }

    pub(super) fn seat_guests(&self) {
        self.stage.follow(&self.guests());
    }

    /// They keep their seats, for when the room opens again.
    pub(super) fn see_everyone_off(&self) {
        let mut guests = self.guests();
        for guest in guests.iter_mut() {
            guest.connected = false;
        }
        self.stage.follow(&std::mem::take(&mut *guests));
    }

    fn guests(&self) -> MutexGuard<'_, Vec<Guest>> {
        self.guests.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Desk for MatchDesk {
    fn view(&self, guest: &Guest) -> PhoneView {
        let view = self.stage.read(|played, now| played.phone_view(guest, now));
        view.unwrap_or_else(|| PhoneView::waiting(guest.name.as_str()))
    }

    fn act(&self, guest: GuestId, cue: PhoneCue) -> Result<(), String> {
        let heard = self.stage.hear(guest, &cue);
        heard.map_err(|refusal| refusal.to_string())
    }

    fn other_names(&self) -> Vec<String> {
        let Some(played) = self.stage.unfinished().filter(Match::has_phones) else {
            return Vec::new();
        };
        let names = played.names_without_device();
        names.map(|name| name.as_str().to_owned()).collect()
    }

    fn picture(&self, file: &str) -> Option<(Vec<u8>, &'static str)> {
        let is_shown = self.stage.read(|played, _| played.shows_picture(file))?;
        let bytes = is_shown.then(|| self.pictures.read(file))?.ok()?;
        Some((bytes, media_type(file)))
    }

    fn guests_changed(&self, guests: &[Guest]) {
        let mut known = self.guests();
        guests.clone_into(&mut known);
        self.stage.follow(&known);
    }
}
