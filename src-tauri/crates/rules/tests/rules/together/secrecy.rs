//! Before the reveal, nothing that a phone receives, or that the stage says, depends on the key.
//!
//! Two matches differ only in the key of what is being asked. Both are given the same moves, and
//! must give the same bytes, lines, refusals and wake-ups.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use super::all_at_once::THREE;
use super::phones::{FIFTY, guests};
use super::*;
use crate::table::bank;

const PHONES: u32 = 4;
/// It alone takes a 50 %, the one thing that may depend on the key. It is the contestant, too.
const HELPED: u32 = 0;

#[derive(Clone, Debug)]
enum Move {
    Tap(u32, PhoneAction),
    Cue(MatchCue),
    Wait(u64),
    Guests(u32),
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let letter = || select(&Letter::ALL[..]);
    let confidence = Confidence::Likely;
    let action = prop_oneof![
        4 => letter().prop_map(|letter| PhoneAction::Answer { letter }),
        1 => letter().prop_map(move |letter| PhoneAction::Advise { letter, confidence }),
        1 => Just(Letter::ALL.to_vec()).prop_shuffle().prop_map(|order| PhoneAction::Order { order }),
        1 => Just(PhoneAction::Confirm),
    ];
    let cues = vec![
        lifeline(Lifeline::Audience),
        lifeline(Lifeline::Friend),
        MatchCue::Call { seat: 1 },
        MatchCue::Play(Action::Shown),
        MatchCue::Pause,
        MatchCue::Resume,
        MatchCue::Resume,
    ];
    let one = prop_oneof![
        10 => (0..PHONES, action).prop_map(|(number, action)| Move::Tap(number, action)),
        1 => Just(Move::Tap(HELPED, FIFTY)),
        5 => select(cues).prop_map(Move::Cue),
        2 => (0..12u64).prop_map(Move::Wait),
        1 => (2..=PHONES).prop_map(Move::Guests),
    ];
    prop::collection::vec(one, 1..25)
}

/// Each just after a question has been asked, with so many behind it.
fn rooms() -> impl Strategy<Value = Room> {
    (0..3, any::<[bool; 2]>(), 0..2).prop_map(|(kind, [timed, standings], played)| {
        let rules = AllAtOnceRules {
            seconds: timed.then_some(20),
            by_speed: timed,
            standings,
            ..THREE
        };
        let mut room = match kind {
            0 => Room::all_at_once(rules, 0, &bank(1)).with_guests(PHONES),
            _ => Room::programme(PHONES, &bank(2)),
        };
        match kind {
            1 => _ = room.cue(MatchCue::Pick { seat: 0 }),
            2 => return room.cue(MatchCue::Ready).clone(),
            _ => {}
        }
        for _ in 0..played {
            room.vote(1, true).expect("an open question");
            if room.attempt(&MatchCue::Reveal).is_err() {
                room.answer(true);
            }
            _ = room.cue(CONTINUE).attempt(&CONTINUE);
        }
        room
    })
}

/// Moves the key of the question with this text, wherever the match holds it, and of every race.
pub fn move_key(value: &mut Value, text: &str, key: &Value) {
    if value["text"] == text {
        value["answer"] = key.clone();
    }
    if let Some(Value::Array(order)) = value.get_mut("right_order") {
        order.rotate_left(1);
    }
    match value {
        Value::Array(all) => all.iter_mut().for_each(|it| move_key(it, text, key)),
        Value::Object(all) => all.values_mut().for_each(|it| move_key(it, text, key)),
        _ => {}
    }
}

/// The same match twice, with different keys.
fn twins(room: &Room, shift: usize) -> [Room; 2] {
    let stored = serde_json::to_value((room.played.setup(), room.played.progress()));
    let stored = stored.expect("serialisable");
    let question = room.played.card().map(|card| card.question.clone());
    let question = question.unwrap_or_default();
    let key = Letter::ALL[(question.answer.index() + shift) % 4];
    let mut altered = stored.clone();
    move_key(&mut altered, &question.text, &serde_json::json!(key));
    [stored, altered].map(|json| {
        let (setup, progress) = serde_json::from_value(json).expect("readable");
        let played = Match::resume(setup, progress).expect("consistent");
        let mut twin = Room {
            played: played.started(room.now),
            ..room.clone()
        };
        twin.follow(&guests(PHONES));
        twin
    })
}

fn make(room: &mut Room, one: &Move) -> Result<bool, Refusal> {
    match one {
        Move::Tap(number, action) => return room.tap(*number, action.clone()),
        Move::Cue(cue) => room.attempt(cue)?,
        Move::Wait(seconds) => _ = room.wait(*seconds),
        Move::Guests(count) => room.follow(&guests(*count)),
    }
    Ok(false)
}

fn line_of(room: &Room) -> Option<String> {
    Emcee::default().on_match(&room.view(), &mut room.rng.clone())
}

#[test]
fn a_turn_is_staged_alike_whichever_answer_is_right() {
    let tele = TurnsRules {
        game: Mode::Tele.rules().unwrap(),
        ..rising(0, false)
    };
    let give = [
        Action::Shown,
        Action::Answer { letter: Letter::B },
        Action::Confirm,
    ];
    for rules in [rising(4, true), tele] {
        let mut room = Room::in_turns(&rules, 2, &bank(8));
        for _ in 0..2 * rules.game.length.unwrap() {
            room.cue(MatchCue::Ready);
            for shift in 1..4 {
                let mut twins = twins(&room, shift);
                for action in give {
                    let [one, other] = twins.each_mut().map(|twin| {
                        let taken = twin.attempt(&MatchCue::Play(action));
                        (
                            taken,
                            twin.view(),
                            line_of(twin),
                            twin.played.next_wake(twin.now),
                        )
                    });
                    assert_eq!(one, other);
                }
                assert_eq!(twins[0].played.beat(), MatchBeat::Suspense);
            }
            room.answer(true).cue(CONTINUE);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_a_phone_gets_before_the_reveal_does_not_depend_on_the_key(
        room in rooms(), shift in 1..4usize, moves in moves(),
    ) {
        let mut twins = twins(&room, shift);
        let [one, other] = twins.each_ref().map(|twin| twin.played.presenter_view(twin.now));
        prop_assert_ne!((one.current, one.right_order), (other.current, other.right_order));

        let mut is_helped = false;
        for step in moves {
            // What it then chooses, or asks the room about, rests on what its 50 % has told it.
            let rests_on_help = match &step {
                Move::Tap(number, _) => *number == HELPED,
                Move::Cue(cue) => *cue == lifeline(Lifeline::Audience),
                _ => false,
            };
            let is_fifty = matches!(step, Move::Tap(_, FIFTY));
            if is_helped && rests_on_help {
                continue;
            }
            let [one, other] = twins.each_mut().map(|twin| make(twin, &step));
            prop_assert_eq!(&one, &other);
            is_helped |= is_fifty && one.is_ok();
            let [one, other] = twins.each_ref().map(|it| (it.played.beat(), it.played.next_wake(it.now)));
            prop_assert_eq!(one, other);
            if matches!(one.0, MatchBeat::Verdict | MatchBeat::RaceResult | MatchBeat::Ready) {
                break;
            }
            let [one, other] = twins.each_ref().map(line_of);
            prop_assert_eq!(one, other);
            for number in u32::from(is_helped)..PHONES {
                let [one, other] = twins.each_ref().map(|twin| serde_json::to_string(&twin.phone(number)).ok());
                prop_assert_eq!(one, other);
            }
        }
    }
}
