use std::fs;
use std::path::Path;

use records::DATABASE_FILE;
use rules::Achievement;
use rusqlite::Connection;
use tempfile::tempdir;

use super::*;
use crate::games::open;

/// Each tally, and the same counted from scratch.
const RECOUNTS: [(&str, &str); 3] = [
    (
        "player_tallies",
        "SELECT player, sum(kind = 1), sum(kind = 2), sum(kind = 3) FROM (
            SELECT player, 1 AS kind FROM results WHERE mode <> 'repaso'
            UNION ALL SELECT player, 2 FROM match_seats UNION ALL SELECT player, 3 FROM answers
         ) GROUP BY 1",
    ),
    (
        "topic_tallies",
        "SELECT player, ifnull(content ->> 'category', ''), ifnull(content ->> 'level', 0),
                count(*), sum(verdict = 'right')
         FROM answers JOIN questions ON fingerprint = question
         WHERE verdict NOT IN ('annulled', 'swapped', 'unanswered') GROUP BY 1, 2, 3",
    ),
    (
        "seen_questions",
        "SELECT player, question, pack, count(*), sum(verdict IN ('wrong', 'timed_out'))
         FROM answers GROUP BY 1, 2, 3",
    ),
];

fn assert_tallies_hold(database: &Connection, after: &str) {
    let rows = |sql: &str| -> Vec<String> {
        let mut statement = database
            .prepare(&format!("{sql} ORDER BY 1, 2, 3"))
            .unwrap();
        let rows = statement.query_map([], |row| Ok(format!("{row:?}")));
        let values = rows.unwrap().map(Result::unwrap);
        values.collect()
    };
    for (table, recount) in RECOUNTS {
        let named =
            format!("SELECT * FROM {table} WHERE false UNION ALL SELECT * FROM ({recount})");
        assert_eq!(
            rows(&format!("SELECT * FROM {table}")),
            rows(&named),
            "{table} after {after}"
        );
    }
}

#[test]
fn the_tallies_take_in_a_released_database_and_follow_every_kind_of_change() {
    let folder = tempdir().unwrap();
    let path = folder.path().join(DATABASE_FILE);
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures/data-1.1.0");
    fs::write(&path, fs::read(released.join(DATABASE_FILE)).unwrap()).unwrap();
    let mut records = open(folder.path());
    let database = Connection::open(path).unwrap();
    assert_eq!(
        records.players().unwrap(),
        ["Ana", "Azules", "Eva", "Leo", "Rojos"]
    );
    assert_tallies_hold(&database, "the migration");

    contest(&mut records, "Ana", "+>s+>-", 0);
    contest(&mut records, "Leo", "+>+>x", 0);
    record(&mut records, quiz("Leo", Purpose::Practice), "->+x", 1);
    for change in [
        "UPDATE answers SET verdict = 'annulled' WHERE turn = 1",
        "UPDATE answers SET player = 'Ana' WHERE player = 'Leo';
         UPDATE results SET player = 'Ana'; UPDATE match_seats SET player = 'Ana'",
        "CREATE TEMP TABLE kept_questions AS SELECT * FROM questions;
         CREATE TEMP TABLE kept AS SELECT * FROM answers; DELETE FROM answers",
        "INSERT INTO questions SELECT * FROM kept_questions; INSERT INTO answers SELECT * FROM kept",
        "DELETE FROM results WHERE id = 1",
        "DELETE FROM results; DELETE FROM matches; DELETE FROM answers",
    ] {
        database.execute_batch(change).unwrap();
        assert_tallies_hold(&database, change);
    }
    assert!(records.players().unwrap().is_empty());
}

#[test]
fn a_summary_counts_one_name_in_all_its_spellings_and_only_what_was_answered() {
    let folder = tempdir().unwrap();
    let mut records = open(folder.path());
    for (player, moves) in [
        ("Inés", "-"),
        ("Inés", "+>-"),
        ("Inés", "+>-"),
        ("Leo", "+x"),
    ] {
        contest(&mut records, player, moves, 0);
    }
    let best = contest(&mut records, "ines", "+>+>+>+>+>x", 1);
    contest(&mut records, "Inés", "sx", 2);
    assert_eq!(records.players().unwrap(), ["Inés", "Leo"]);

    let player = records.spellings("INES").unwrap();
    let summary = records.summary(&player).unwrap();
    let (answers, trend) = (summary.answers, summary.trend.unwrap());
    assert_eq!(
        (summary.games, answers.right, answers.asked, answers.percent),
        (5, 7, 10, 70)
    );
    assert_eq!((summary.bests.len(), summary.bests[0].score), (1, 500));
    assert_eq!(
        (
            trend.stretches.len(),
            trend.earlier.percent,
            trend.latest.percent
        ),
        (2, 40, 100)
    );
    let mut some: Vec<_> = best
        .answers()
        .map(|one| one.card.question.fingerprint())
        .collect();
    some.push(rules::Fingerprint(1));
    assert_eq!(records.seen_among(&player, &some).unwrap(), 6);
}

#[test]
fn an_achievement_is_new_once_and_lasts_while_any_game_has_earned_it() {
    let folder = tempdir().unwrap();
    let mut records = open(folder.path());
    let mut win = |player| {
        let game = contest(&mut records, player, "+>+>+>+>+>-", 0);
        let badges = records.new_badges(&game).unwrap();
        badges.iter().map(|badge| badge.id).collect::<Vec<_>>()
    };
    assert_eq!(
        [win("Ana"), win("ana")],
        [vec![Achievement::Lightning], vec![]]
    );
    let held_without = |entry| {
        records.delete_entry(entry).unwrap();
        let badges = records.badges(&records.spellings("Ana").unwrap()).unwrap();
        badges.iter().filter(|badge| badge.won.is_some()).count()
    };
    assert_eq!([1, 2].map(held_without), [1, 0]);
}
