//! A desk with no rules but one: the first answer to the question in play stands.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard};

use room::{Desk, Guest};
use rules::{GuestId, Letter, PhoneAction, PhoneCue, PhoneView};

pub const PICTURE: &[u8] = b"not really a PNG";

#[derive(Default)]
pub struct Quiz(Mutex<State>);

#[derive(Default)]
pub struct State {
    pub turn: usize,
    pub question: Option<String>,
    pub chosen: BTreeMap<GuestId, Letter>,
    pub picture_on_show: Option<&'static str>,
    /// As last announced.
    pub guests: Vec<Guest>,
    pub announcements: usize,
    pub views_made: usize,
}

impl Quiz {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub fn ask_next(&self) {
        let mut state = self.state();
        state.turn += 1;
        state.chosen.clear();
    }

    pub fn connected(&self) -> Vec<String> {
        let state = self.state();
        let connected = state.guests.iter().filter(|guest| guest.connected);
        connected.map(|it| it.name.as_str().to_owned()).collect()
    }
}

impl Desk for Quiz {
    fn view(&self, guest: &Guest) -> PhoneView {
        let mut state = self.state();
        assert!(state.guests.iter().any(|known| known.id == guest.id));
        state.views_made += 1;
        PhoneView {
            turn: state.turn,
            question: state.question.clone(),
            chosen: state.chosen.get(&guest.id).copied(),
            ..PhoneView::waiting(guest.name.as_str())
        }
    }

    fn act(&self, guest: GuestId, cue: PhoneCue) -> Result<(), String> {
        let mut state = self.state();
        let is_open = cue.turn == state.turn && !state.chosen.contains_key(&guest);
        match cue.action {
            PhoneAction::Answer { letter } if is_open => {
                state.chosen.insert(guest, letter);
                Ok(())
            }
            _ => Err("Ya no.".to_owned()),
        }
    }

    fn other_names(&self) -> Vec<String> {
        vec!["La abuela".to_owned()]
    }

    fn picture(&self, file: &str) -> Option<(Vec<u8>, &'static str)> {
        (self.state().picture_on_show == Some(file)).then(|| (PICTURE.to_vec(), "image/png"))
    }

    fn guests_changed(&self, guests: &[Guest]) {
        let mut state = self.state();
        state.guests = guests.to_vec();
        state.announcements += 1;
    }
}
