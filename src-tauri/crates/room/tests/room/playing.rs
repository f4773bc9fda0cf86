//! Views and cues.

use crate::support::Party;

#[tokio::test]
async fn an_answer_is_acknowledged_and_costs_no_other_phone_anything() {
    let party = Party::open().await;
    let (mut ana, mut luis) = (party.guest("Ana").await, party.guest("Luis").await);
    let before = party.quiz.state().views_made;
    ana.answer(0, "C").await;
    assert_eq!(ana.expect("view").await["chosen"], "C");
    luis.has_nothing_to_read().await;
    assert_eq!(party.quiz.state().views_made, before + 1);
}

#[tokio::test]
async fn a_double_tap_gets_the_desks_refusal_and_the_first_answer_stands() {
    let party = Party::open().await;
    let mut ana = party.guest("Ana").await;
    ana.answer(0, "C").await;
    ana.answer(0, "D").await;
    assert_eq!(ana.expect("view").await["chosen"], "C");
    let refused = ana.expect("refused").await;
    assert_eq!(refused["reason"], "cue");
    assert_eq!(refused["message"], "Ya no.");
    party.plays_on(&mut ana).await;
}

#[tokio::test]
async fn a_refresh_sends_only_a_view_that_changed() {
    let party = Party::open().await;
    let mut ana = party.guest("Ana").await;
    party.room.refresher().refresh();
    while party.quiz.state().views_made < 2 {
        ana.has_nothing_to_read().await;
    }
    party.ask_next();
    assert_eq!(ana.expect("view").await["turn"], 1);
}

#[tokio::test]
async fn a_phone_that_falls_behind_gets_the_latest_view_alone() {
    let party = Party::open().await;
    let mut ana = party.guest("Ana").await;
    for _ in 0..50 {
        party.ask_next();
    }
    assert_eq!(ana.expect("view").await["turn"], 50);
    ana.has_nothing_to_read().await;
}
