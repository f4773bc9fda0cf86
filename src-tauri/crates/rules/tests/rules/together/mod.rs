//! Matches. `Room` plays one with made-up questions, a seeded generator and a clock turned by hand.

mod all_at_once;
mod evening;
mod phones;
mod programme;
mod properties;
pub mod secrecy;
mod turns;

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rules::*;

use crate::table::unseen;

const CONTINUE: MatchCue = MatchCue::Play(Action::Continue);

#[derive(Clone, Debug)]
pub struct Room {
    pub played: Match,
    pub now: Moment,
    pub rng: SmallRng,
}

fn name(seat: usize) -> PlayerName {
    PlayerName::new(&format!("Equipo {seat}")).expect("a name")
}

fn entrant(seat: usize) -> Entrant {
    Entrant {
        name: name(seat),
        difficulty: Difficulty::Normal,
        seconds: None,
        read_aloud: false,
        pool: 0,
    }
}

fn rising(rounds: usize, rebounds: bool) -> TurnsRules {
    TurnsRules {
        game: Rules::rising(rounds),
        rebounds,
        show_of_hands: false,
    }
}

fn lifeline(lifeline: Lifeline) -> MatchCue {
    MatchCue::Play(Action::Lifeline { lifeline })
}

impl Room {
    fn dealing(
        rules: &TurnsRules,
        entrants: Vec<Entrant>,
        pools: &[&[Question]],
        seed: u64,
    ) -> Result<Room, SeatShortage> {
        let mut rng = SmallRng::seed_from_u64(seed);
        let pools = pools
            .iter()
            .map(|pool| pool.iter().map(unseen).collect())
            .collect();
        let dealt = Match::in_turns("match".into(), Vec::new(), rules, entrants, pools, &mut rng)?;
        Ok(Room::of(dealt, rng))
    }

    fn in_turns(rules: &TurnsRules, seats: usize, questions: &[Question]) -> Room {
        let entrants = (0..seats).map(|seat| Entrant {
            seconds: rules.game.seconds,
            ..entrant(seat)
        });
        Room::dealing(rules, entrants.collect(), &[questions], 1).expect("enough questions")
    }

    fn all_at_once(rules: AllAtOnceRules, seats: usize, questions: &[Question]) -> Room {
        let mut rng = SmallRng::seed_from_u64(1);
        let (names, candidates) = (
            (0..seats).map(name).collect(),
            questions.iter().map(unseen).collect(),
        );
        let dealt = Match::all_at_once(
            "match".into(),
            Vec::new(),
            rules,
            names,
            candidates,
            &mut rng,
        );
        Room::of(dealt.expect("enough questions"), rng)
    }

    fn of(dealt: Match, rng: SmallRng) -> Room {
        let now = Duration::from_secs(1000);
        Room {
            played: dealt.started(now),
            now,
            rng,
        }
    }

    fn attempt(&mut self, cue: &MatchCue) -> Result<(), Refusal> {
        self.played = self
            .played
            .step(self.played.turn(), cue, self.now, &mut self.rng)?;
        Ok(())
    }

    fn cue(&mut self, cue: MatchCue) -> &mut Room {
        assert_eq!(self.attempt(&cue), Ok(()), "{cue:?}");
        self
    }

    fn wait(&mut self, seconds: u64) -> &mut Room {
        self.now += Duration::from_secs(seconds);
        if let Some(woken) = self.played.wake(self.now, &mut self.rng) {
            self.played = woken;
        }
        self
    }

    fn view(&self) -> MatchView {
        self.played.view(self.now)
    }

    /// The right answer, or the first wrong one that is still open.
    fn letter(&self, rightly: bool) -> Option<Letter> {
        let view = self.view();
        let board = view
            .round
            .map(|round| round.board)
            .or_else(|| Some(view.turns?.game?.board))
            .or_else(|| Some(view.programme?.chair?.game.board))?;
        let key = self.played.card()?.question.answer;
        let open = board
            .answers
            .into_iter()
            .filter(|answer| answer.state == AnswerState::Open);
        open.map(|answer| answer.letter)
            .find(|&letter| (letter == key) == rightly)
    }

    /// Answers in a turn, and goes through to what follows the suspense.
    fn answer(&mut self, rightly: bool) -> &mut Room {
        let letter = self.letter(rightly).expect("such an answer");
        self.cue(MatchCue::Play(Action::Answer { letter }));
        _ = self.attempt(&MatchCue::Play(Action::Confirm));
        self.cue(MatchCue::Skip)
    }

    /// By seat, of those that are left.
    fn scores(&self) -> Vec<i64> {
        self.by_seat(|placing| placing.score)
    }

    fn places(&self) -> Vec<usize> {
        self.by_seat(|placing| placing.place)
    }

    fn by_seat<T>(&self, read: impl Fn(&Placing) -> T) -> Vec<T> {
        let mut placings = self.played.placings();
        placings.sort_by_key(|placing| placing.seat);
        placings.iter().map(read).collect()
    }

    fn saved_and_resumed(&self) -> Match {
        let json = serde_json::to_string(&(self.played.setup(), self.played.progress()));
        let (setup, progress) =
            serde_json::from_str(&json.expect("serialisable")).expect("readable");
        Match::resume(setup, progress).expect("consistent")
    }
}
