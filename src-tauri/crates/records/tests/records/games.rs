//! Games to store.

use std::path::Path;
use std::time::SystemTime;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use records::{RankingTable, Records};
use rules::*;

pub fn open(folder: &Path) -> Records {
    let (records, trouble) = Records::open(folder).expect("a database");
    assert!(trouble.is_none(), "{trouble:?}");
    records
}

pub fn save(records: &mut Records, game: &Game) {
    records.save(game, SystemTime::now()).expect("saved");
}

pub fn table(mode: Mode) -> RankingTable {
    RankingTable { mode, packs: None }
}

pub fn players(records: &Records, table: &RankingTable) -> Vec<String> {
    let entries = records.whole_table(table).expect("a table");
    entries.into_iter().map(|entry| entry.player).collect()
}

pub fn question(number: u8) -> Question {
    Question {
        id: number.to_string(),
        text: format!("¿{number}?"),
        options: ["sí", "no", "tal vez", "nunca"].map(String::from).into(),
        answer: Letter::A,
        keep_order: true,
        ..Question::default()
    }
}

/// A game whose id is its player's name.
pub fn start(player: &str, mode: Mode, pack: &str) -> Game {
    let questions: Vec<_> = (0..20).map(question).collect();
    let candidates = questions
        .iter()
        .map(|question| Candidate::unseen(pack, question));
    let rules = mode.rules().unwrap_or_default();
    let setup = Setup {
        id: player.to_owned(),
        player: PlayerName::new(player).expect("a name"),
        mode,
        purpose: Purpose::Contest,
        deck: deal(&rules, candidates, &mut SmallRng::seed_from_u64(1)).expect("a deck"),
        rules,
        packs: vec![PackRef {
            id: pack.to_owned(),
            name: pack.to_uppercase(),
        }],
    };
    Game::new(setup, Moment::ZERO)
}

/// Plays `+` for a right answer, `-` for a wrong one, `>` to continue, `x` to abandon, and
/// `f`, `t` and `s` for the lifelines of Contrarreloj.
pub fn play(game: Game, moves: &str) -> Game {
    moves.chars().fold(game, |game, symbol| {
        let action = match symbol {
            '+' => Action::Answer { letter: Letter::A },
            '-' => Action::Answer { letter: Letter::B },
            '>' => Action::Continue,
            'f' => Action::Lifeline {
                lifeline: Lifeline::Fifty,
            },
            't' => Action::Lifeline {
                lifeline: Lifeline::Time,
            },
            's' => Action::Lifeline {
                lifeline: Lifeline::Swap,
            },
            _ => Action::Abandon,
        };
        let mut rng = SmallRng::seed_from_u64(1);
        game.step(game.turn(), action, Moment::ZERO, &mut rng)
            .expect("a legal move")
    })
}

pub fn finished(player: &str, moves: &str) -> Game {
    play(start(player, Mode::Contrarreloj, "general"), moves)
}
