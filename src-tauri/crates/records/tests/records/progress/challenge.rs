use rules::Purpose;
use tempfile::tempdir;

use super::*;
use crate::games::{open, players, table};

#[test]
fn a_challenge_counts_for_its_own_day_and_is_shared_without_its_answers() {
    let folder = tempdir().unwrap();
    let mut records = open(folder.path());
    let tries = [
        ("Ana", "+x", 0),
        ("Ana", "+>->+>x", 1),
        ("Leo", "+>+>+x", 1),
        ("ana", "+>+>+>+x", 1),
    ];
    for (player, moves, day) in tries {
        let purpose = Purpose::Challenge {
            day: rules::Day(20_600 + day),
        };
        // Each ends long after its day.
        record(&mut records, quiz(player, purpose), moves, 9);
    }
    let ana = records.spellings("ANA").unwrap();
    let challenge = records.challenge(&ana, rules::Day(20_601)).unwrap();

    let shared =
        "Millonario · Reto del 28/05/2026\n2 de 10 · racha de 2 días\n✅❌✅❌❌❌❌❌❌❌";
    assert_eq!(challenge.to_share().unwrap(), shared);
    let results: Vec<_> = (challenge.results.iter())
        .map(|one| (&*one.player, one.right_answers))
        .collect();
    assert_eq!(results, [("Leo", 3), ("Ana", 2)]);
    let week: Vec<_> = challenge.week.iter().map(|&(_, right)| right).collect();
    assert_eq!(week, [None, None, None, None, None, Some(1), Some(2)]);
    assert!(players(&records, &table(Mode::Personalizada)).is_empty());

    let tomorrow = records.challenge(&ana, rules::Day(20_602)).unwrap();
    assert_eq!((tomorrow.to_share(), tomorrow.streak.days), (None, 2));
}

#[test]
fn a_clock_set_before_1970_or_after_9999_still_gives_a_challenge() {
    let folder = tempdir().unwrap();
    let records = open(folder.path());
    for time in [
        SystemTime::UNIX_EPOCH - Duration::from_secs(1 << 20),
        on_day(4_000_000),
    ] {
        let day = records.day_of(time).unwrap();
        let challenge = records.challenge(&records.spellings("Ana").unwrap(), day);
        assert_eq!(challenge.unwrap().week.len(), 7);
    }
}
