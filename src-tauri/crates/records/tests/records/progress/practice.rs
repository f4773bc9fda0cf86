use records::Records;
use rules::{Mode, Purpose};
use tempfile::tempdir;

use super::*;
use crate::games::{open, players, table};

fn days_left(records: &Records, day: u64) -> Vec<i64> {
    let misses = records
        .misses(&records.spellings("Lucía").unwrap())
        .unwrap();
    let today = records.day_of(on_day(day)).unwrap();
    misses
        .iter()
        .map(|miss| miss.revision.days_left(today))
        .collect()
}

#[test]
fn a_miss_follows_the_schedule_however_the_name_is_typed_and_starts_again_on_another() {
    let folder = tempdir().unwrap();
    let mut records = open(folder.path());
    let steps = [
        ("Lucía", "-", 0, Some(1)),
        ("Mateo", "+x", 1, Some(0)),
        ("lucia", "+x", 1, Some(3)),
        ("Lucía", "+x", 4, Some(7)),
        ("LUCÍA", "-", 5, Some(1)),
        ("Lucía", "x", 6, Some(0)),
        ("Lucía", "+x", 6, Some(3)),
        ("Lucía", "+x", 9, Some(7)),
        ("Lucía", "+x", 16, Some(21)),
        ("Lucía", "+x", 37, None),
    ];
    for (player, moves, day, left) in steps {
        contest(&mut records, player, moves, day);
        assert_eq!(days_left(&records, day), left.as_slice(), "day {day}");
    }
}

#[test]
fn practice_is_in_no_table_and_leaves_the_order_of_questions_alone() {
    let folder = tempdir().unwrap();
    let mut records = open(folder.path());
    contest(&mut records, "Lucía", "-", 0);
    let (shown, last_table) = (
        records.last_shown("general").unwrap(),
        records.last_table().unwrap(),
    );
    record(&mut records, quiz("Lucía", Purpose::Practice), "+>+>+x", 1);

    assert_eq!(days_left(&records, 1), [3]);
    assert_eq!(records.last_shown("general").unwrap(), shown);
    assert_eq!(records.last_table().unwrap(), last_table);
    assert!(players(&records, &table(Mode::Personalizada)).is_empty());
}
