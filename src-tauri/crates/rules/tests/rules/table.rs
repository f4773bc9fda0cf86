//! A game on the table: made-up questions, a seeded generator and a clock turned by hand.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rules::*;

pub fn question(id: &str, level: Option<u8>) -> Question {
    Question {
        id: id.to_owned(),
        level,
        text: format!("¿{id}?"),
        options: ["sí", "no", "tal vez", "nunca"].map(String::from).into(),
        answer: Letter::A,
        explanation: Some(format!("Porque {id}.")),
        ..Question::default()
    }
}

pub fn bank(per_level: usize) -> Vec<Question> {
    let of_level =
        |level| (0..per_level).map(move |n| question(&format!("{level}-{n}"), Some(level)));
    LEVELS.flat_map(of_level).collect()
}

pub fn unseen(question: &Question) -> Candidate<'_> {
    Candidate::unseen("p", question)
}

pub struct Table {
    pub game: Game,
    pub now: Moment,
    pub rng: SmallRng,
}

impl Table {
    pub fn of(mode: Mode) -> Table {
        Table::with(mode.rules().expect("a fixed mode"), &bank(4), 1)
    }

    pub fn custom(form: CustomRules) -> Table {
        Table::with(form.rules().expect("a valid form"), &bank(4), 1)
    }

    pub fn with(rules: Rules, questions: &[Question], seed: u64) -> Table {
        Table::dealing(rules, questions.iter().map(unseen).collect(), seed)
    }

    pub fn dealing(rules: Rules, candidates: Vec<Candidate>, seed: u64) -> Table {
        let mut rng = SmallRng::seed_from_u64(seed);
        let setup = Setup {
            id: "game".to_owned(),
            player: PlayerName::new("Ana").expect("a valid name"),
            mode: Mode::default(),
            purpose: Purpose::Contest,
            deck: deal(&rules, candidates, &mut rng).expect("enough questions"),
            rules,
            packs: Vec::new(),
        };
        Table {
            game: Game::new(setup, Moment::ZERO),
            now: Moment::ZERO,
            rng,
        }
    }

    pub fn attempt(&mut self, action: Action) -> Result<(), Refusal> {
        self.game = self
            .game
            .step(self.game.turn(), action, self.now, &mut self.rng)?;
        Ok(())
    }

    pub fn act(&mut self, action: Action) -> &mut Table {
        assert_eq!(self.attempt(action), Ok(()), "{action:?}");
        self
    }

    pub fn wait(&mut self, milliseconds: u64) -> &mut Table {
        self.now += Duration::from_millis(milliseconds);
        self
    }

    pub fn lifeline(&mut self, lifeline: Lifeline) -> &mut Table {
        self.act(Action::Lifeline { lifeline })
    }

    pub fn answer(&mut self, letter: Letter) -> &mut Table {
        self.act(Action::Answer { letter });
        if self.game.rules().confirm_answers {
            self.act(Action::Confirm);
        }
        self
    }

    pub fn hit(&mut self) -> &mut Table {
        self.answer(self.key())
    }

    pub fn miss(&mut self) -> &mut Table {
        let open = self.letters(AnswerState::Open);
        let wrong = open.into_iter().find(|&letter| letter != self.key());
        self.answer(wrong.expect("a wrong answer"))
    }

    /// Answers rightly so many times, going on to the next question where there is one.
    pub fn climb(&mut self, questions: usize) -> &mut Table {
        for _ in 0..questions {
            if self.hit().game.ending().is_none() {
                self.act(Action::Continue);
            }
        }
        self
    }

    pub fn key(&self) -> Letter {
        self.game.card().question.answer
    }

    pub fn view(&self) -> GameView {
        self.game.view(self.now)
    }

    pub fn letters(&self, state: AnswerState) -> Vec<Letter> {
        let answers = self.view().board.answers.into_iter();
        answers
            .filter(|answer| answer.state == state)
            .map(|answer| answer.letter)
            .collect()
    }

    /// The questions asked of a player who gets them all right.
    pub fn questions(&mut self) -> Vec<Question> {
        let mut asked = Vec::new();
        while self.game.ending().is_none() {
            asked.push(self.game.card().question.clone());
            self.climb(1);
        }
        asked
    }
}

pub fn saved_and_resumed(game: &Game) -> Game {
    let json = serde_json::to_string(&(game.setup(), game.progress())).expect("serialisable");
    let (setup, progress) = serde_json::from_str(&json).expect("readable");
    Game::resume(setup, progress).expect("consistent")
}
