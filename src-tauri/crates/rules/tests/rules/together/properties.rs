//! What holds after any sequence of cues, in either format.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::all_at_once::THREE;
use super::*;
use crate::table::bank;

#[derive(Clone, Debug)]
enum Move {
    /// Whatever moves the match on, answering rightly or not. Without it few would get far.
    GoOn(bool),
    Cue(MatchCue),
    Wait(u64),
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let others = vec![
        MatchCue::Annul,
        MatchCue::Pause,
        MatchCue::Pass,
        MatchCue::Play(Action::WalkAway),
        MatchCue::Play(Action::Shown),
    ];
    let mark = |(seat, letter)| Move::Cue(MatchCue::Mark { seat, letter });
    let one = prop_oneof![
        120 => any::<bool>().prop_map(Move::GoOn),
        20 => select(&Lifeline::ALL[..]).prop_map(|one| Move::Cue(lifeline(one))),
        20 => (0..4usize, prop::option::of(select(&Letter::ALL[..]))).prop_map(mark),
        14 => select(others).prop_map(Move::Cue),
        1 => (0..4usize).prop_map(|seat| Move::Cue(MatchCue::Remove { seat })),
        6 => (0..30u64).prop_map(Move::Wait),
    ];
    prop::collection::vec(one, 0..120)
}

/// Two to four options, and from just enough questions to plenty.
fn questions(count: usize) -> Vec<Question> {
    let mut questions: Vec<_> = bank(8).into_iter().take(count).collect();
    for (index, question) in questions.iter_mut().enumerate() {
        question.options.truncate(2 + index % 3);
    }
    questions
}

fn rising_rooms() -> impl Strategy<Value = Room> {
    (2..=4usize, any::<[bool; 3]>(), 0..20usize).prop_map(
        |(seats, [rebounds, hands, timed], spare)| {
            let game = Rules {
                seconds: timed.then_some(20),
                ..Rules::rising(3)
            };
            Room::in_turns(
                &TurnsRules {
                    game,
                    rebounds,
                    show_of_hands: hands,
                },
                seats,
                &questions(3 * seats + spare),
            )
        },
    )
}

fn rooms() -> impl Strategy<Value = Room> {
    let modes = select(&Mode::ALL[..4]).prop_map(|mode| {
        let game = mode.rules().unwrap_or_default();
        Room::in_turns(
            &TurnsRules {
                game,
                ..rising(1, false)
            },
            3,
            &questions(50),
        )
    });
    prop_oneof![rising_rooms(), modes, rooms_of_all()]
}

fn rooms_of_all() -> impl Strategy<Value = Room> {
    (2..=4usize, any::<[bool; 2]>()).prop_map(|(seats, [standings, timed])| {
        let rules = AllAtOnceRules {
            length: Some(9),
            seconds: timed.then_some(20),
            standings,
            ..THREE
        };
        Room::all_at_once(rules, seats, &questions(12))
    })
}

impl Room {
    fn make(&mut self, one: &Move) {
        let cue = match *one {
            Move::Wait(seconds) => {
                self.wait(seconds);
                return;
            }
            Move::Cue(ref cue) => cue.clone(),
            Move::GoOn(_) if self.played.is_paused() => MatchCue::Resume,
            Move::GoOn(rightly) => self.way_on(rightly),
        };
        _ = self.attempt(&cue);
        _ = self.attempt(&MatchCue::Play(Action::Confirm));
    }

    fn way_on(&self, rightly: bool) -> MatchCue {
        match (self.played.beat(), self.played.format()) {
            (MatchBeat::Ready, _) => MatchCue::Ready,
            (MatchBeat::Question, MatchFormat::Todos) => MatchCue::StopClock,
            (MatchBeat::Question | MatchBeat::Rebound, _) => MatchCue::Play(Action::Answer {
                letter: self.letter(rightly).unwrap_or_default(),
            }),
            (MatchBeat::Hands, _) => MatchCue::Hands { counts: vec![3, 1] },
            (MatchBeat::Marking, _) => MatchCue::Reveal,
            (MatchBeat::Suspense, _) => MatchCue::Skip,
            _ => CONTINUE,
        }
    }

    fn finish(&mut self) {
        for step in 0..2000 {
            if self.played.is_over() {
                return;
            }
            self.make(&Move::GoOn(step % 7 < 3));
        }
        unreachable!("the match is stuck at {:?}", self.played.beat());
    }
}

/// The same match, had another answer been the right one on every card.
fn with_other_keys(room: &Room) -> Option<Match> {
    let json = serde_json::to_string(&(room.played.setup(), room.played.progress())).ok()?;
    let turned = ["A", "C", "D"].iter().fold(
        json.replace(r#""answer":"B""#, r#""answer":"#),
        |json, key| json.replace(&format!(r#""answer":"{key}""#), r#""answer":"B""#),
    );
    let (setup, progress) = serde_json::from_str(
        &turned
            .replace(r#""answer":,"#, r#""answer":"A","#)
            .replace("Porque", "Pues"),
    )
    .ok()?;
    Match::resume(setup, progress)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn everyone_has_a_question_of_a_round_before_anyone_has_one_of_the_next(mut room in rising_rooms(), moves in moves()) {
        let mut rounds = HashMap::new();
        for one in &moves {
            let view = room.view();
            if let Some(turn) = view.turns.filter(|turn| !turn.sudden_death) {
                rounds.insert(turn.seat, turn.round);
                for seat in (0..view.seats.len()).filter(|&seat| !view.seats[seat].removed) {
                    let owed = turn.round - usize::from(seat > turn.seat);
                    assert_eq!(rounds.get(&seat).copied().unwrap_or(0), owed);
                }
            }
            room.make(one);
        }
    }

    #[test]
    fn every_match_ends_and_asks_no_question_twice(mut room in rooms(), moves in moves()) {
        moves.iter().for_each(|one| room.make(one));
        room.finish();
        let answers = room.played.answers_from(0);
        let turns: HashSet<_> = answers.iter().map(|(_, one)| one.turn).collect();
        let questions: HashSet<_> = answers.iter().map(|(_, one)| &one.card.question.id).collect();
        let rows: HashSet<_> = answers.iter().map(|(seat, one)| (seat, one.turn)).collect();
        assert_eq!((questions.len(), rows.len()), (turns.len(), answers.len()));
    }

    #[test]
    fn the_scores_follow_from_the_answers_as_they_were_recorded_step_by_step(
        mut room in prop_oneof![rising_rooms(), rooms_of_all()], moves in moves()
    ) {
        // As the database does: only the last question stored is ever written again.
        let mut stored: Vec<(usize, usize, usize, Verdict)> = Vec::new();
        let ending = (0..200).map(|step| Move::GoOn(step % 7 < 3));
        for one in moves.into_iter().chain(ending) {
            let is_duel = room.view().turns.is_some_and(|turn| turn.sudden_death);
            room.make(&one);
            for (seat, answer) in room.played.answers_from(stored.last().map_or(0, |row| row.0)) {
                match stored.iter_mut().find(|row| (row.0, row.1) == (answer.turn, seat)) {
                    Some(row) => row.3 = answer.verdict,
                    None => stored.push((answer.turn, seat, if is_duel { 0 } else { answer.number }, answer.verdict)),
                }
            }
        }
        assert!(room.played.is_over());
        for placing in room.played.placings() {
            let right = stored.iter().filter(|row| row.1 == placing.seat && row.3 == Verdict::Right);
            let points = right.map(|&(turn, _, round, _)| {
                let is_rebound = stored.iter().filter(|row| row.0 == turn).count() == 2;
                match room.played.format() {
                    MatchFormat::Todos | MatchFormat::Programa => 100,
                    MatchFormat::Turnos => round as i64 * if is_rebound { 50 } else { 100 },
                }
            });
            assert_eq!(placing.score, points.sum::<i64>());
        }
    }

    #[test]
    fn a_match_saved_and_resumed_at_any_step_is_the_same_match_paused(mut room in rooms(), moves in moves()) {
        for one in moves.iter().take(50) {
            let before = room.played.clone();
            room.make(one);
            if room.played != before && !room.played.is_over() {
                let paused = room.clone().cue(MatchCue::Pause).played.clone();
                assert!(room.saved_and_resumed() == paused);
            }
        }
    }

    #[test]
    fn until_its_verdict_the_stage_does_not_depend_on_a_questions_key(mut room in rooms(), moves in moves()) {
        for one in moves.iter().take(12) {
            // Past the first verdict, the scores rightly do.
            if matches!(room.played.beat(), MatchBeat::Verdict | MatchBeat::Over) {
                break;
            }
            assert_eq!(with_other_keys(&room).unwrap().view(room.now), room.saved_and_resumed().view(room.now));
            room.make(one);
        }
    }
}
