//! A player's progress. Every date is passed in.

mod challenge;
mod narrowing;
mod practice;
mod tallies;

use std::time::{Duration, SystemTime};

use records::Records;
use rules::{Game, Mode, Moment, Purpose, Rules, Setup};

use crate::games::{play, start};

/// Whole days apart, in a season when no time zone changes its clocks.
fn on_day(day: u64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs((20_600 + day) * 86_400)
}

/// A game of the usual ten questions, with an id of its own.
fn game(player: &str, change: impl FnOnce(&mut Setup)) -> Game {
    let mut setup = start(player, Mode::Contrarreloj, "general").setup().clone();
    setup.id = rand::random::<u128>().to_string();
    change(&mut setup);
    Game::new(setup, Moment::ZERO)
}

fn quiz(player: &str, purpose: Purpose) -> Game {
    game(player, |setup| {
        (setup.mode, setup.purpose, setup.rules) = (Mode::Personalizada, purpose, Rules::quiz(10));
    })
}

/// Saves after each move, as the stage does.
fn record(records: &mut Records, game: Game, moves: &str, day: u64) -> Game {
    moves.chars().fold(game, |game, symbol| {
        let game = play(game, &symbol.to_string());
        records.save(&game, on_day(day)).expect("saved");
        game
    })
}

fn contest(records: &mut Records, player: &str, moves: &str, day: u64) -> Game {
    record(records, game(player, |_| {}), moves, day)
}
