use records::Narrowing;
use rules::Difficulty;
use tempfile::tempdir;

use super::*;
use crate::games::{open, table};

fn listed(records: &Records, mode: Mode, narrowing: &Narrowing, search: &str) -> Vec<String> {
    let page = records
        .narrowed_ranking(&table(mode), narrowing, search, 0)
        .unwrap();
    let entries = page.entries.iter();
    entries
        .map(|one| format!("{} {} {}", one.place.unwrap_or(0), one.player, one.score))
        .collect()
}

#[test]
fn each_players_best_is_placed_among_the_others_bests() {
    let folder = tempdir().unwrap();
    let mut records = open(folder.path());
    for (player, moves) in [
        ("Ana", "+>+>+x"),
        ("Leo", "+x"),
        ("Leo", "-"),
        ("ána", "+>+x"),
    ] {
        contest(&mut records, player, moves, 0);
    }
    let best = Narrowing {
        best_only: true,
        rules: None,
    };
    assert_eq!(
        listed(&records, Mode::Contrarreloj, &best, ""),
        ["1 Ana 300", "2 Leo 100"]
    );
    assert_eq!(
        listed(&records, Mode::Contrarreloj, &best, "LE"),
        ["2 Leo 100"]
    );
}

#[test]
fn personalizada_games_are_sorted_by_score_only_among_the_same_rules() {
    let folder = tempdir().unwrap();
    let mut records = open(folder.path());
    let games = [
        ("Ana", "+>+x", Difficulty::Hard),
        ("Leo", "+>+>+x", Difficulty::Easy),
        ("Eva", "+x", Difficulty::Hard),
    ];
    for (player, moves, difficulty) in games {
        let custom = game(player, |setup| {
            (setup.mode, setup.rules.difficulty) = (Mode::Personalizada, difficulty)
        });
        record(&mut records, custom, moves, 0);
    }
    let choices = records.rules_choices(&table(Mode::Personalizada)).unwrap();
    let summary = "10 preguntas · 15 s · Difícil · 3 comodines · Fallar no resta";
    assert_eq!(
        (choices.len(), &*choices[0].summary, choices[0].games),
        (2, summary, 2)
    );
    let hard = Narrowing {
        best_only: false,
        rules: Some(choices[0].key.clone()),
    };
    assert_eq!(
        listed(&records, Mode::Personalizada, &hard, ""),
        ["1 Ana 200", "2 Eva 100"]
    );
}

#[test]
fn a_stored_game_has_the_review_that_it_ended_with() {
    let folder = tempdir().unwrap();
    let mut records = open(folder.path());
    let played = contest(&mut records, "Ana", "+>s+>-", 0);
    let ended_with = played.view(Moment::ZERO).outcome.unwrap().review;
    assert_eq!(ended_with.len(), 4);
    assert_eq!(records.review(1).unwrap(), Some(ended_with));
    assert_eq!(records.review(2).unwrap(), None);
}
