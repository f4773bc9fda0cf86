//! The presenter over a whole evening, and the cheques of a match.

use rand::RngExt;

use super::all_at_once::THREE;
use super::*;
use crate::staging::Studio;
use crate::table::{Table, bank};

#[derive(Default)]
struct Evening {
    emcee: Emcee,
    lines: Vec<String>,
}

impl Evening {
    fn hear(&mut self, room: &mut Room) {
        let (view, rng) = (room.view(), &mut room.rng);
        let line = self.emcee.on_match(&view, rng);
        assert_eq!(self.emcee.on_match(&view, rng), line, "asked twice");
        self.lines.extend(line);
    }

    /// Misses the question with that number.
    fn play_alone(&mut self, mode: Mode, missed: usize, seed: u64) {
        let mut questions = bank(4);
        questions
            .iter_mut()
            .for_each(|one| one.category = Some("Arte".into()));
        let mut table = Table::with(mode.rules().expect("a fixed mode"), &questions, seed);
        let id = format!("{mode:?}-{seed}");
        table.game = Game::new(
            Setup {
                id,
                ..table.game.setup().clone()
            },
            Moment::ZERO,
        );
        let mut studio = Studio::at(table);
        loop {
            let (view, beat) = (studio.show.view(Moment::ZERO), studio.show.beat());
            self.lines
                .extend(self.emcee.on_game(&view, beat, &mut studio.table.rng));
            let is_lit = view
                .board
                .answers
                .iter()
                .any(|one| one.state == AnswerState::Chosen);
            match beat {
                Beat::Question if is_lit => studio.cue(Cue::Play(Action::Confirm)),
                Beat::Question => studio.give(view.number != missed),
                Beat::Suspense => studio.cue(Cue::Skip),
                Beat::Verdict => studio.cue(Cue::Play(Action::Continue)),
                Beat::Over => return,
            };
        }
    }

    fn play_together(&mut self, mut room: Room, seed: u64) {
        room.rng = SmallRng::seed_from_u64(seed);
        loop {
            self.hear(&mut room);
            let is_right = room.rng.random_bool(0.7);
            match room.played.beat() {
                MatchBeat::Over => return,
                MatchBeat::Ready => room.cue(MatchCue::Ready),
                MatchBeat::Question | MatchBeat::Rebound => room.answer(is_right),
                MatchBeat::Marking => {
                    for seat in 0..room.view().seats.len() {
                        let is_right = room.rng.random_bool(0.55);
                        let letter = room.letter(is_right);
                        room.cue(MatchCue::Mark { seat, letter });
                    }
                    room.cue(MatchCue::Reveal)
                }
                _ => room.cue(CONTINUE),
            };
        }
    }
}

fn an_evening(seed: u64) -> Vec<String> {
    let mut evening = Evening::default();
    for (mode, missed) in [
        (Mode::Tele, 0),
        (Mode::Millon, 12),
        (Mode::Escalera, 7),
        (Mode::Contrarreloj, 8),
        (Mode::Tele, 9),
    ] {
        evening.play_alone(mode, missed, seed);
    }
    evening.play_together(Room::in_turns(&rising(10, true), 4, &bank(12)), seed);
    let ten = AllAtOnceRules {
        length: Some(10),
        seconds: None,
        standings: true,
        ..THREE
    };
    evening.play_together(Room::all_at_once(ten, 6, &bank(1)), seed);
    evening.lines
}

#[test]
fn five_games_and_two_matches_have_no_line_twice_and_no_gap_unfilled() {
    for seed in 0..10 {
        let lines = an_evening(seed);
        assert!(lines.len() > 150, "only {} lines", lines.len());
        for (at, line) in lines.iter().enumerate() {
            assert!(!lines[..at].contains(line), "twice: {line}");
            assert!(!line.contains(['{', '}']) && !line.contains("  "), "{line}");
            assert!(line.chars().count() < 85, "too long: {line}");
        }
    }
}

#[test]
fn he_tells_of_a_rivals_lead_and_of_who_overtakes() {
    let lines = |room: &Room| {
        let say =
            |seed| Emcee::default().on_match(&room.view(), &mut SmallRng::seed_from_u64(seed));
        (0..20).filter_map(say).collect::<String>()
    };
    let mut room = Room::in_turns(&rising(3, false), 2, &bank(4));
    for rightly in [false, true] {
        room.cue(MatchCue::Ready).answer(rightly).cue(CONTINUE);
    }
    assert!(lines(&room).contains("Equipo 1 está a 100\u{a0}puntos"));
    room.cue(MatchCue::Ready).answer(true);
    assert!(lines(&room).contains("¡Equipo 0 se pone en cabeza!"));
}

#[test]
fn only_an_outright_winner_gets_the_cheque() {
    let mut room = Room::in_turns(&rising(3, false), 2, &bank(4));
    room.cue(MatchCue::Ready).answer(true).cue(CONTINUE);
    let cheque = room.clone().cue(MatchCue::End).view().cheque.unwrap();
    assert_eq!((cheque.payee.as_str(), cheque.amount), ("Equipo 0", 100));
    room.cue(MatchCue::Ready).answer(true).cue(MatchCue::End);
    assert_eq!(room.view().cheque, None);
}

#[test]
fn the_clock_of_a_question_for_all_waits_for_the_voice() {
    let timed = AllAtOnceRules {
        seconds: Some(20),
        ..THREE
    };
    let mut room = Room::all_at_once(timed, 2, &bank(1));
    room.cue(MatchCue::Play(Action::Presenting)).wait(60);
    room.cue(MatchCue::Play(Action::Shown)).wait(19);
    assert_eq!(room.played.beat(), MatchBeat::Question);
    assert_eq!(room.wait(1).played.beat(), MatchBeat::Marking);
}
