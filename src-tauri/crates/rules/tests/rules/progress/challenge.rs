use std::collections::HashSet;

use rules::*;

use crate::table::*;

/// 29 December 2026.
const DAY: i64 = 20_816;

fn drawn(day: i64, bank: &[Question]) -> Vec<Question> {
    let mut table = Table::with(Rules::quiz(10), bank, 1);
    let setup = Setup {
        deck: deal_challenge(Day(day), bank.iter().map(unseen)).expect("a deck"),
        ..table.game.setup().clone()
    };
    table.game = Game::new(setup, Moment::ZERO);
    table.questions()
}

/// The values come from a separate script that follows docs/storage.md.
#[test]
fn a_date_always_draws_the_same_questions_with_the_same_letters() {
    let written = |day| {
        let drawn = drawn(day, &bank(7)).into_iter();
        let each: Vec<_> = drawn
            .map(|one| format!("{}{}", one.id, one.answer))
            .collect();
        each.join(" ")
    };
    assert_eq!(
        written(DAY),
        "1-6A 2-4C 3-0D 4-0C 5-3D 6-3B 7-1C 8-0C 9-3C 10-2A"
    );
    assert_eq!(
        written(DAY + 1),
        "1-1C 2-1D 3-5B 4-1C 5-6C 6-1C 7-3A 8-5C 9-0C 10-1A"
    );
    assert_eq!(
        written(-1),
        "1-0B 2-4B 3-1A 4-2D 5-4A 6-3C 7-5C 8-4D 9-3C 10-4A"
    );
}

#[test]
fn the_order_of_the_bank_makes_no_difference() {
    let backwards: Vec<_> = bank(7).into_iter().rev().collect();
    assert_eq!(drawn(DAY, &backwards), drawn(DAY, &bank(7)));
}

#[test]
fn a_lap_of_days_asks_every_question_once_with_the_right_letters_spread_evenly() {
    let bank = bank(40);
    let asked: Vec<_> = (20_800..20_840).flat_map(|day| drawn(day, &bank)).collect();
    let ids: HashSet<_> = asked.iter().map(|one| &one.id).collect();
    assert_eq!(ids.len(), 400);
    for letter in Letter::ALL {
        let times = asked.iter().filter(|one| one.answer == letter).count();
        assert!((70..=130).contains(&times), "{letter}: {times}");
    }
}

#[test]
fn a_bank_that_lacks_a_level_is_refused() {
    let refusal = deal_challenge(Day(DAY), bank(1)[1..].iter().map(unseen)).unwrap_err();
    assert_eq!((refusal.available, refusal.needed), (9, 10));
}

fn streak(days: &[i64], today: i64) -> (usize, usize) {
    let at_home = |&day| Try {
        day: Day(day),
        played: Day(day),
    };
    let streak = Streak::of(&days.iter().map(at_home).collect::<Vec<_>>(), Day(today));
    (streak.days, streak.longest)
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    assert_eq!(streak(&[], 10), (0, 0));
    assert_eq!(streak(&[8, 9, 10, 10], 10), (3, 3));
    assert_eq!(streak(&[8, 9, 10], 11), (3, 3));
    assert_eq!(streak(&[8, 9, 10], 12), (0, 3));
    assert_eq!(streak(&[8, 9, 10, 12], 12), (1, 3));
}

#[test]
fn a_wrong_clock_erases_no_streak() {
    assert_eq!(streak(&[800, 801, 802], 0), (3, 3), "set back");
    assert_eq!(
        streak(&[800, 801, 802, 0], 803),
        (3, 3),
        "played while back"
    );
    assert_eq!(streak(&[800, 801, 802, 9000, 803], 803), (4, 4), "or ahead");
}

#[test]
fn a_date_skipped_by_flying_round_the_world_does_not_break_it() {
    let tries = [(8, 9), (9, 10), (11, 11)].map(|(day, played)| Try {
        day: Day(day),
        played: Day(played),
    });
    assert_eq!(Streak::of(&tries[..2], Day(11)).days, 2);
    assert_eq!(Streak::of(&tries, Day(11)).days, 3);
}
