//! Todos a la vez, with seats that answer from a device.

use super::all_at_once::THREE;
use super::*;
use crate::table::bank;

pub const FIFTY: PhoneAction = PhoneAction::Lifeline {
    lifeline: Lifeline::Fifty,
};

pub fn guest(number: u32) -> Guest {
    Guest {
        id: GuestId(number),
        name: PlayerName::new(&format!("Móvil {number}")).expect("a name"),
        connected: true,
    }
}

pub fn guests(count: u32) -> Vec<Guest> {
    (0..count).map(guest).collect()
}

impl Room {
    pub(super) fn with_guests(mut self, count: u32) -> Room {
        self.played = self.played.with_phones(Phones::default());
        self.follow(&guests(count));
        self
    }

    pub(super) fn follow(&mut self, guests: &[Guest]) {
        if let Some(stirred) = self.played.follow(guests, self.now) {
            self.played = stirred.played;
        }
    }

    /// Gives whether nobody else need be told.
    pub(super) fn tap(&mut self, number: u32, action: PhoneAction) -> Result<bool, Refusal> {
        let turn = self.played.turn();
        let cue = PhoneCue { turn, action };
        let stirred = (self.played).hear(GuestId(number), &cue, self.now, &mut self.rng)?;
        self.played = stirred.played;
        Ok(stirred.is_quiet)
    }

    pub(super) fn vote(&mut self, number: u32, rightly: bool) -> Result<bool, Refusal> {
        let letter = self.letter(rightly).expect("such an answer");
        self.tap(number, PhoneAction::Answer { letter })
    }

    pub(super) fn phone(&self, number: u32) -> PhoneView {
        self.played.phone_view(&guest(number), self.now)
    }
}

fn class(rules: AllAtOnceRules, cards: usize, phones: u32) -> Room {
    Room::all_at_once(rules, cards, &bank(1)).with_guests(phones)
}

fn timed(by_speed: bool) -> AllAtOnceRules {
    AllAtOnceRules {
        seconds: Some(20),
        by_speed,
        ..THREE
    }
}

#[test]
fn the_first_answer_stands_and_the_last_one_closes_the_question() {
    let mut room = class(THREE, 0, 2);
    assert_eq!(room.vote(0, true), Ok(true));
    assert_eq!(room.vote(0, true), Ok(true), "a double tap");
    assert_eq!(room.vote(0, false), Err(Refusal::AlreadyAnswered));
    assert_eq!(room.phone(0).score, 0);
    assert_eq!(room.vote(1, false), Ok(false));
    assert_eq!(room.played.beat(), MatchBeat::Verdict);
    assert_eq!(room.vote(1, false), Ok(true), "a double tap, once closed");
    assert_eq!(room.scores(), [100, 0]);
}

#[test]
fn by_speed_a_right_answer_pays_from_1000_down_to_500() {
    let mut room = class(timed(true), 0, 5);
    room.cue(MatchCue::Play(Action::Shown));
    let start = room.now;
    for (number, milliseconds) in [(0, 0), (1, 7_030), (2, 19_999)] {
        room.now = start + Duration::from_millis(milliseconds);
        room.vote(number, true).unwrap();
    }
    room.vote(3, false).unwrap();
    room.now = start + Duration::from_secs(20);
    assert_eq!(room.vote(4, true), Err(Refusal::TooLate));
    assert_eq!(room.wait(0).scores(), [1000, 824, 500, 0, 0]);
}

#[test]
fn the_private_fifty_halves_one_question_and_shows_on_no_other_screen() {
    let mut room = class(THREE, 0, 2);
    let (stage, other) = (room.view(), room.phone(1));
    room.tap(0, FIFTY).unwrap();
    assert_eq!((room.view(), room.phone(1)), (stage, other));
    let mut removed = room.phone(0).answers;
    removed.retain(|answer| answer.state == AnswerState::Removed);
    assert_eq!(removed.len(), 2);
    let letter = removed[0].letter;
    let refused = room.tap(0, PhoneAction::Answer { letter });
    assert_eq!(refused, Err(Refusal::AnswerRemoved));
    room.vote(0, true).unwrap();
    room.cue(MatchCue::Reveal).cue(CONTINUE);
    assert_eq!(room.tap(0, FIFTY), Err(Refusal::LifelineUsed));
    room.vote(0, true).unwrap();
    assert_eq!(room.cue(MatchCue::Reveal).scores(), [150, 0]);
}

#[test]
fn a_question_that_nobody_answers_ends_with_its_clock() {
    let mut room = class(timed(false), 0, 2);
    room.cue(MatchCue::Play(Action::Shown)).wait(20);
    let verdict = room.phone(0).result.map(|result| result.reveal.verdict);
    assert_eq!(verdict, Some(Verdict::Unanswered));
}

#[test]
fn a_latecomer_is_waited_for_and_a_phone_that_has_gone_is_not() {
    let mut room = class(THREE, 0, 2);
    room.vote(0, true).unwrap();
    let mut present = guests(3);
    room.follow(&present);
    room.vote(1, true).unwrap();
    assert!(room.phone(2).can_answer);
    present[2].connected = false;
    room.follow(&present);
    assert_eq!(room.played.beat(), MatchBeat::Verdict);

    room.follow(&guests(4));
    let asked = room.played.answers_from(1);
    let seats: Vec<_> = asked.iter().map(|(seat, _)| *seat).collect();
    assert_eq!(seats, [0, 1, 2], "who came after it was not asked");
}

#[test]
fn beside_cards_the_host_closes_and_cannot_mark_a_device() {
    let mut room = class(THREE, 1, 1);
    room.vote(0, true).unwrap();
    assert_eq!(room.played.beat(), MatchBeat::Marking);
    assert_eq!(room.view().round.unwrap().marks, [None, None]);
    let letter = room.letter(true);
    let on_a_device = MatchCue::Mark { seat: 1, letter };
    assert_eq!(room.attempt(&on_a_device), Err(Refusal::HasDevice));
    room.cue(MatchCue::Mark { seat: 0, letter });
    assert_eq!(room.cue(MatchCue::Reveal).scores(), [100, 100]);
}

#[test]
fn a_pause_covers_the_question_on_the_phones_too() {
    let mut room = class(THREE, 0, 2);
    room.cue(MatchCue::Pause);
    let view = room.phone(0);
    assert_eq!((view.question, view.can_answer), (None, false));
    assert!(view.answers.iter().all(|answer| answer.text.is_empty()));
    assert_eq!(room.vote(0, true), Err(Refusal::Paused));
}

#[test]
fn a_resumed_question_has_its_whole_time_again() {
    let mut room = class(timed(false), 0, 2);
    room.cue(MatchCue::Play(Action::Shown)).wait(15);
    room.cue(MatchCue::Pause);
    room.played = room.saved_and_resumed();
    assert_eq!(room.phone(1).clock.map(|clock| clock.seconds), Some(20));
}

#[test]
fn a_removed_guest_cannot_answer_and_keeps_their_points_if_readmitted() {
    let mut room = class(THREE, 0, 2);
    room.vote(1, true).unwrap();
    room.cue(MatchCue::Reveal).cue(CONTINUE).follow(&guests(1));
    assert_eq!(room.vote(1, true), Err(Refusal::NoSuchSeat));
    assert_eq!(room.scores(), [0]);
    room.follow(&guests(2));
    assert_eq!(room.scores(), [0, 100]);
    assert!(room.phone(1).can_answer);
}
