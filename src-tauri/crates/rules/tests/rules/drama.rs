//! How the stakes are staged, and what the presenter says to one player.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rules::*;

use crate::staging::Studio;
use crate::table::{Table, bank};
use crate::together::secrecy::move_key;

fn stagings(mode: Mode) -> Vec<Staging> {
    let mut table = Table::of(mode);
    let length = table.game.length();
    let next = |_| (table.view().staging, table.climb(1)).0;
    (0..length).map(next).collect()
}

fn line_for(studio: &Studio, seed: u64) -> Option<String> {
    let (view, beat) = (studio.show.view(studio.table.now), studio.show.beat());
    Emcee::default().on_game(&view, beat, &mut SmallRng::seed_from_u64(seed))
}

/// The game so far as a Personalizada, with `key` as the answer to the open question.
fn with_key(table: &Table, key: Letter) -> Studio {
    let mut stored = serde_json::to_value(&table.game).expect("serialisable");
    stored["setup"]["mode"] = "personalizada".into();
    let text = &table.game.card().question.text;
    move_key(&mut stored, text, &serde_json::json!(key));
    Studio::at(Table {
        game: serde_json::from_value(stored).expect("readable"),
        rng: table.rng.clone(),
        ..*table
    })
}

#[test]
fn from_the_last_net_the_light_closes_in_and_the_wait_grows_to_five_seconds() {
    let all = stagings(Mode::Tele);
    let waits: Vec<_> = all.iter().map(|one| one.suspense_ms).collect();
    assert_eq!(waits[3..6], [550, 2200, 1100]);
    assert_eq!(waits[9..], [2200, 2760, 3320, 3880, 4440, 5000]);
    let light: Vec<_> = all.iter().map(|one| one.closeness).collect();
    assert_eq!(light[9..], [0, 1, 2, 3, 4, 5]);
    assert!(
        all.iter()
            .all(|one| one.entrance.is_some() == (one.closeness > 0))
    );

    let mut table = Table::of(Mode::Millon);
    table.climb(14);
    let mut studio = Studio::at(table);
    assert_eq!(studio.give(true).after(4999), (Beat::Suspense, 15));
    assert_eq!(studio.after(1), (Beat::Verdict, 15));
}

#[test]
fn a_ladder_with_no_net_stages_its_last_third_and_contrarreloj_nothing() {
    let staged = stagings(Mode::Escalera);
    assert_eq!(
        staged.iter().position(|one| one.entrance.is_some()),
        Some(8)
    );
    assert_eq!(staged[11].suspense_ms, 5000);
    assert_eq!(stagings(Mode::Contrarreloj), [Staging::default(); 10]);
}

#[test]
fn no_line_or_timing_before_the_reveal_depends_on_the_key() {
    let answer = Action::Answer { letter: Letter::B };
    let (mut lines, mut verdicts) = (0, Vec::new());
    for mode in [Mode::Escalera, Mode::Millon, Mode::Tele] {
        let mut table = Table::of(mode);
        while table.game.ending().is_none() {
            let mut twins = Letter::ALL.map(|key| with_key(&table, key));
            for action in [Action::Presenting, Action::Shown, answer, Action::Confirm] {
                let seen = twins.each_mut().map(|twin| {
                    let (taken, now) = (twin.attempt(Cue::Play(action)), twin.table.now);
                    let show = &twin.show;
                    let pace = (show.beat(), show.is_waiting(), show.next_wake(now));
                    (
                        line_for(twin, 1),
                        taken,
                        pace,
                        show.can_pause(),
                        show.view(now),
                    )
                });
                assert!(
                    seen.iter().all(|one| *one == seen[0]),
                    "{mode:?}: {seen:#?}"
                );
                lines += usize::from(seen[0].0.is_some());
            }
            verdicts.push(
                twins
                    .each_mut()
                    .map(|twin| line_for(twin.cue(Cue::Skip), 1)),
            );
            table.climb(1);
        }
    }
    // The twins did have something to say, and something to tell them apart.
    assert!(lines > 60);
    assert!(verdicts.iter().all(|[wrong, right, ..]| wrong != right));
}

#[test]
fn a_line_about_a_lifeline_tells_nothing_that_the_lifeline_knows() {
    let mut table = Table::of(Mode::Tele);
    table.climb(6);
    for lifeline in [Lifeline::Fifty, Lifeline::Friend, Lifeline::Audience] {
        let lines = Letter::ALL.map(|key| {
            let (mut twin, mut emcee) = (with_key(&table, key), Emcee::default());
            let mut rng = SmallRng::seed_from_u64(2);
            emcee.on_game(&twin.show.view(Moment::ZERO), Beat::Question, &mut rng);
            twin.cue(Cue::Play(Action::Lifeline { lifeline }));
            emcee.on_game(&twin.show.view(Moment::ZERO), Beat::Question, &mut rng)
        });
        assert!(lines[0].is_some() && lines.iter().all(|line| *line == lines[0]));
    }
}

#[test]
fn he_knows_the_player_the_prize_and_the_lifeline_that_is_left() {
    let heard = |table: &Table, words: &str| {
        let studio = with_key(table, Letter::A);
        (0..20).any(|seed| line_for(&studio, seed).is_some_and(|line| line.contains(words)))
    };
    let mut table = Table::of(Mode::Tele);
    assert!(heard(&table, "Ana"));
    table.lifeline(Lifeline::Fifty).lifeline(Lifeline::Swap);
    table.lifeline(Lifeline::Audience).climb(11);
    assert!(heard(&table, "la llamada"));
    assert!(heard(table.climb(3), "1\u{a0}000\u{a0}000\u{a0}€"));
}

#[test]
fn one_point_is_said_in_the_singular() {
    let mut view = Table::of(Mode::Tele).climb(14).view();
    view.unit = "puntos".into();
    view.outlook.as_mut().expect("a ladder").if_right = 1;
    let line =
        |seed| Emcee::default().on_game(&view, Beat::Question, &mut SmallRng::seed_from_u64(seed));
    let lines: String = (0..20).filter_map(line).collect();
    assert!(lines.contains("1\u{a0}punto") && !lines.contains("1\u{a0}puntos"));
}

#[test]
fn a_name_that_looks_like_a_gap_in_a_line_stays_as_typed() {
    let mut view = Table::of(Mode::Tele).view();
    view.player = "{prize}".into();
    let line = Emcee::default().on_game(&view, Beat::Question, &mut SmallRng::seed_from_u64(1));
    assert!(line.unwrap().contains("{prize}"));
}

#[test]
fn an_unranked_clock_waits_while_the_question_is_presented_and_a_ranked_one_does_not() {
    let mut ranked = Table::with(Rules::default(), &bank(4), 1);
    assert_eq!(ranked.attempt(Action::Presenting), Err(Refusal::NoPause));

    let mut studio = with_key(&ranked, Letter::A);
    studio.cue(Cue::Play(Action::Presenting)).after(40_000);
    studio.cue(Cue::Play(Action::Shown));
    assert_eq!(
        studio.cue(Cue::Play(Action::Presenting)).after(14_999),
        (Beat::Question, 1)
    );
    assert_eq!(studio.after(1), (Beat::Verdict, 1));

    // A page that never reports back cannot stop the game.
    let mut forgotten = with_key(&ranked, Letter::A);
    forgotten
        .cue(Cue::Play(Action::Presenting))
        .cue(Cue::Play(Action::Presenting));
    assert_eq!(
        forgotten.show.next_wake(Moment::ZERO),
        Some(Duration::from_secs(122))
    );
}

#[test]
fn taking_an_answer_back_brings_no_second_welcome() {
    let (mut table, mut emcee) = (Table::of(Mode::Tele), Emcee::default());
    let mut line = |table: &mut Table| emcee.on_game(&table.view(), Beat::Question, &mut table.rng);
    assert!(line(&mut table).is_some());
    line(table.act(Action::Answer { letter: Letter::A }));
    assert_eq!(line(table.act(Action::Reconsider)), None);
}
