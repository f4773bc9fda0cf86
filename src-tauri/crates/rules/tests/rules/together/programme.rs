//! El programa.

use super::phones::{FIFTY, guests};
use super::*;
use crate::table::bank;

const REVEAL: MatchCue = MatchCue::Reveal;

impl Room {
    pub(super) fn programme(phones: u32, questions: &[Question]) -> Room {
        let ordering = OrderingQuestion {
            category: "Números".into(),
            text: "De menor a mayor".into(),
            items: ["1", "2", "3", "4"].map(String::from),
            explanation: "Se cuenta así.".into(),
        };
        let mut rng = SmallRng::seed_from_u64(1);
        let candidates = questions.iter().map(unseen).collect();
        let (id, orderings) = ("match".into(), [ordering]);
        let dealt = Match::programme(id, vec![], vec![], candidates, &orderings, &mut rng);
        Room::of(dealt.expect("enough questions"), rng).with_guests(phones)
    }

    fn race(&mut self, number: u32, rightly: bool) -> Result<bool, Refusal> {
        let mut items = self.phone(number).answers;
        items.sort_by_key(|item| item.text.clone());
        items.swap(0, usize::from(!rightly));
        let order = items.iter().map(|item| item.letter).collect();
        self.tap(number, PhoneAction::Order { order })
    }

    fn game(&self) -> GameView {
        let chair = self.view().programme.and_then(|programme| programme.chair);
        chair.expect("a contestant").game
    }

    fn has_used(&self, wanted: Lifeline) -> bool {
        let lifelines = self.game().lifelines;
        lifelines.iter().any(|it| it.lifeline == wanted && it.used)
    }
}

/// The first of four phones is in the chair.
fn seated() -> Room {
    let mut room = Room::programme(4, &bank(4));
    room.cue(MatchCue::Pick { seat: 0 });
    room
}

#[test]
fn the_quickest_right_order_takes_the_chair() {
    let mut room = Room::programme(3, &bank(4));
    room.cue(MatchCue::Ready).race(0, false).unwrap();
    assert_eq!(room.race(0, true), Err(Refusal::AlreadyAnswered));
    let order = vec![Letter::A; 4];
    assert_eq!(
        room.tap(1, PhoneAction::Order { order }),
        Err(Refusal::NotAnOrder)
    );
    room.wait(3).race(2, true).unwrap();
    room.wait(1).race(1, true).unwrap();
    let result = room.view().programme.unwrap().race.unwrap().result.unwrap();
    let times: Vec<_> = result
        .quickest
        .iter()
        .map(|it| (it.seat, it.milliseconds))
        .collect();
    assert_eq!(times, [(2, 3000), (1, 4000)]);
    assert_eq!(room.cue(CONTINUE).game().player, "Móvil 2");
}

#[test]
fn with_no_right_order_in_twenty_seconds_another_is_asked() {
    let mut room = Room::programme(2, &bank(4));
    room.cue(MatchCue::Ready).wait(19).race(0, false).unwrap();
    assert_eq!(room.wait(1).race(1, true), Err(Refusal::TooLate));
    assert_eq!(room.cue(CONTINUE).played.beat(), MatchBeat::Race);
}

#[test]
fn those_who_have_sat_race_again_once_all_have() {
    let mut room = Room::programme(2, &bank(6));
    room.cue(MatchCue::Pick { seat: 0 })
        .answer(false)
        .cue(CONTINUE);
    assert_eq!(
        room.cue(MatchCue::Ready).race(0, true),
        Err(Refusal::HasSat)
    );
    room.race(1, true).unwrap();
    room.cue(CONTINUE)
        .answer(false)
        .cue(CONTINUE)
        .cue(MatchCue::Ready);
    assert_eq!(room.race(0, true), Ok(true));
}

#[test]
fn the_audience_scores_in_private_until_the_contestants_word_is_final() {
    let mut room = seated();
    room.vote(1, true).unwrap();
    room.vote(0, true).unwrap();
    room.vote(2, false).unwrap();
    room.tap(0, PhoneAction::Confirm).unwrap();
    let letter = room.played.card().unwrap().question.answer;
    assert_eq!(
        room.tap(3, PhoneAction::Answer { letter }),
        Err(Refusal::TooLate)
    );
    assert_eq!(room.phone(1).score, 0, "during the suspense");
    room.cue(MatchCue::Skip);
    assert_eq!(
        [1, 2, 3].map(|number| room.phone(number).score),
        [100, 0, 0]
    );
}

#[test]
fn only_the_contestant_uses_the_chairs_lifelines_or_walks_away() {
    let mut room = seated();
    for action in [FIFTY, PhoneAction::WalkAway, PhoneAction::Call { seat: 2 }] {
        assert_eq!(room.tap(1, action), Err(Refusal::NotNow));
    }
}

#[test]
fn the_audience_lifeline_shows_the_rooms_real_votes() {
    let mut room = seated();
    room.vote(1, true).unwrap();
    room.cue(lifeline(Lifeline::Audience)).wait(19);
    room.vote(2, false).unwrap();
    assert_eq!(room.game().audience, None);
    let shares = room.wait(1).game().audience.unwrap();
    let share = |rightly| shares[room.letter(rightly).unwrap().index()];
    assert_eq!((share(true), share(false)), (50, 50));
    assert!(room.has_used(Lifeline::Audience));
}

#[test]
fn the_friend_who_is_called_gives_the_advice() {
    let mut room = seated();
    room.cue(lifeline(Lifeline::Friend));
    assert_eq!(
        room.tap(0, PhoneAction::Call { seat: 0 }),
        Err(Refusal::NoSuchSeat)
    );
    room.tap(0, PhoneAction::Call { seat: 2 }).unwrap();
    let (letter, confidence) = (room.letter(false).unwrap(), Confidence::Sure);
    let advise = PhoneAction::Advise { letter, confidence };
    assert_eq!(room.tap(1, advise.clone()), Err(Refusal::NotNow));
    room.wait(29).tap(2, advise).unwrap();
    let advice = room.game().friend.unwrap();
    assert_eq!(
        (advice.friend.as_str(), advice.suggestion),
        ("Móvil 2", letter)
    );
}

#[test]
fn a_lifeline_that_nobody_answers_is_given_back() {
    let mut room = seated();
    room.cue(lifeline(Lifeline::Audience)).wait(20);
    room.cue(lifeline(Lifeline::Friend))
        .cue(MatchCue::Call { seat: 1 })
        .wait(30);
    room.cue(lifeline(Lifeline::Friend))
        .cue(MatchCue::Call { seat: 3 })
        .follow(&guests(3));
    room.cue(lifeline(Lifeline::Audience)).cue(REVEAL);
    assert_eq!(room.played.beat(), MatchBeat::Question);
    assert!(!room.has_used(Lifeline::Audience) && !room.has_used(Lifeline::Friend));
}

#[test]
fn an_annulled_question_pays_nobody_and_is_asked_anew_with_its_lifelines() {
    let mut room = seated();
    let first = room.game().board.question;
    room.tap(0, FIFTY).unwrap();
    room.vote(1, true).unwrap();
    room.answer(false).cue(MatchCue::Annul).cue(CONTINUE);
    assert_eq!((room.game().number, room.phone(1).score), (1, 0));
    assert_ne!(room.game().board.question, first);
    assert!(!room.has_used(Lifeline::Fifty));
}

#[test]
fn a_whole_game_wins_the_million_and_a_small_pack_then_seats_nobody() {
    let mut room = Room::programme(2, &bank(2));
    room.cue(MatchCue::Pick { seat: 1 });
    for _ in 0..15 {
        room.vote(0, true).unwrap();
        room.answer(true).cue(CONTINUE);
        room.played = room.saved_and_resumed();
        room.cue(MatchCue::Resume).follow(&guests(2));
    }
    assert_eq!(room.attempt(&MatchCue::Ready), Err(Refusal::OutOfQuestions));
    let view = room.cue(MatchCue::End).view();
    let scores = |all: &[Placing]| Vec::from_iter(all.iter().map(|it| (it.seat, it.score)));
    assert_eq!(scores(&view.placings), [(1, 1_000_000)]);
    assert_eq!(scores(&view.programme.unwrap().audience), [(0, 1500)]);
    assert_eq!(room.phone(0).review.len(), 15);
}

#[test]
fn phones_hold_back_a_question_that_the_stage_is_still_announcing() {
    let mut room = seated();
    for _ in 0..10 {
        assert!(!room.phone(1).entering);
        room.answer(true).cue(CONTINUE);
    }
    assert!(room.phone(0).entering && room.phone(1).entering);
    assert!(!room.cue(MatchCue::Play(Action::Shown)).phone(1).entering);
}
