use rules::{Day, Revision};

/// The day on which a question missed on day 100 is next due, after right answers on those days.
fn due_after(rights: &[i64]) -> Option<i64> {
    let missed = Revision::missed(Day(100));
    let revision = (rights.iter()).try_fold(missed, |one, &day| one.answered_rightly(Day(day)))?;
    Some(1000 + revision.days_left(Day(1000)))
}

#[test]
fn a_miss_returns_after_1_3_7_and_21_days_and_is_then_learnt() {
    assert_eq!(due_after(&[]), Some(101));
    assert_eq!(due_after(&[101]), Some(104));
    assert_eq!(due_after(&[101, 104]), Some(111));
    assert_eq!(due_after(&[101, 104, 111]), Some(132));
    assert_eq!(due_after(&[101, 104, 111, 132]), None);
}

#[test]
fn an_early_answer_changes_nothing_and_a_late_one_counts_from_its_own_day() {
    assert_eq!(due_after(&[100, 100]), Some(101));
    assert_eq!(due_after(&[101, 102, 103]), Some(104));
    assert_eq!(due_after(&[150]), Some(153));
}

#[test]
fn a_miss_dated_years_ahead_is_due_but_not_one_from_another_time_zone() {
    assert_eq!(Revision::missed(Day(5000)).days_left(Day(100)), 0);
    assert_eq!(Revision::missed(Day(101)).days_left(Day(100)), 2);
}
