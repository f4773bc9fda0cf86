//! What holds after any sequence of actions, in every mode and under random custom rules.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use rules::*;

use crate::table::{Table, bank, saved_and_resumed};

#[derive(Clone, Debug)]
enum Move {
    Act(Action),
    /// Without it, random games would seldom pass the second question.
    AnswerRightly,
    Wait(u64),
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let going_on = vec![Action::Confirm, Action::Continue, Action::Continue];
    let harmless = vec![Action::Shown, Action::Reconsider, Action::TimeOut];
    let one = prop_oneof![
        20 => Just(Move::AnswerRightly),
        40 => select(going_on).prop_map(Move::Act),
        10 => select(harmless).prop_map(Move::Act),
        14 => select(&Lifeline::ALL[..]).prop_map(|lifeline| Move::Act(Action::Lifeline { lifeline })),
        3 => select(&Letter::ALL[..]).prop_map(|letter| Move::Act(Action::Answer { letter })),
        1 => select(vec![Action::WalkAway, Action::Abandon]).prop_map(Move::Act),
        4 => (0..20_000u64).prop_map(Move::Wait),
    ];
    prop::collection::vec(one, 0..120)
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let base = select(&Mode::ALL[..4]);
    let lifelines = subsequence(Lifeline::ALL.to_vec(), 0..=5);
    let custom = (
        base.clone(),
        3..=20u8,
        10..=120u8,
        lifelines,
        any::<[bool; 5]>(),
    )
        .prop_filter_map(
            "an impossible form",
            |(
                base,
                length,
                seconds,
                lifelines,
                [timed, for_points, play_on, whole_pack, in_order],
            )| {
                let form = CustomRules {
                    length: length.to_string(),
                    seconds: seconds.to_string(),
                    order: if in_order {
                        Order::AsInPack
                    } else {
                        Order::ByLevel
                    },
                    play_on: play_on && for_points,
                    whole_pack: whole_pack && for_points,
                    lifelines,
                    timed,
                    for_points,
                    ..CustomRules::starting_from(base)
                };
                form.rules().ok()
            },
        );
    prop_oneof![base.prop_filter_map("fixed rules", Mode::rules), custom]
}

/// Plays the moves, calling `check` on every state reached.
fn play(rules: Rules, seed: u64, moves: &[Move], mut check: impl FnMut(&Table)) -> Table {
    let mut questions = bank(3);
    for (question, options) in questions.iter_mut().zip(OPTIONS.cycle()) {
        question.options.truncate(options);
    }
    let mut table = Table::with(rules, &questions, seed);
    for one in moves {
        match *one {
            Move::Act(action) => _ = table.attempt(action),
            Move::AnswerRightly => {
                _ = table.attempt(Action::Answer {
                    letter: table.key(),
                })
            }
            Move::Wait(milliseconds) => _ = table.wait(milliseconds),
        }
        check(&table);
    }
    table
}

/// The same game, had another answer been the right one on every card.
fn with_other_key(game: &Game, key: Letter) -> Option<Game> {
    let mut stored = serde_json::to_value(game).ok()?;
    for slot in stored["setup"]["deck"]["slots"].as_array_mut()? {
        for card in ["card", "spare"] {
            if let Some(question) = slot[card].get_mut("question") {
                let options = question["options"].as_array()?.len();
                question["answer"] = Letter::ALL[key.index() % options].to_string().into();
                question["explanation"] = "Otra.".into();
            }
        }
    }
    serde_json::from_value(stored).ok()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_contrarreloj_score_is_right_answers_less_lifelines(seed: u64, moves in moves()) {
        play(Rules::default(), seed, &moves, |table| {
            let view = table.view();
            let right = view.ladder.iter().filter(|rung| rung.state == RungState::Won).count();
            let used = view.lifelines.iter().filter(|lifeline| lifeline.used).count();
            assert_eq!(view.score, 100 * (right as i64 - used as i64));
        });
    }

    #[test]
    fn the_view_of_an_open_question_does_not_depend_on_its_key(
        rules in any_rules(), seed: u64, moves in moves(), key in select(&Letter::ALL[..])
    ) {
        let mut last_checked = None;
        play(rules, seed, &moves, |table| {
            let view = table.view();
            if view.reveal.is_none() && last_checked.as_ref() != Some(&view) {
                assert_eq!(with_other_key(&table.game, key).unwrap().view(table.now), view);
                last_checked = Some(view);
            }
        });
    }

    #[test]
    fn a_timed_question_reveals_nothing_until_it_is_settled(seed: u64, moves in moves()) {
        play(Rules::default(), seed, &moves, |table| {
            let json = serde_json::to_string(&table.view()).unwrap();
            let reveals = json.contains("\"right\"") || json.contains("Porque");
            assert_eq!(reveals, table.game.reply().is_some());
        });
    }

    #[test]
    fn saving_and_resuming_gives_the_same_game_but_for_a_running_clock(
        rules in any_rules(), seed: u64, moves in moves()
    ) {
        let mut last_checked = None;
        play(rules, seed, &moves, |table| {
            if last_checked.replace(table.game.clone()).as_ref() == Some(&table.game) {
                return;
            }
            let much_later = table.now + std::time::Duration::from_secs(1000);
            let timed_out = table.game.step(table.game.turn(), Action::TimeOut, much_later, &mut table.rng.clone());
            assert_eq!(timed_out.is_ok(), table.view().clock.is_some());
            assert_eq!(saved_and_resumed(&table.game), timed_out.unwrap_or(table.game.clone()));
        });
    }

    #[test]
    fn help_points_only_at_answers_that_remain(rules in any_rules(), seed: u64, moves in moves()) {
        let mut advised = false;
        play(rules, seed, &moves, |table| {
            let (view, removed) = (table.view(), table.letters(AnswerState::Removed));
            let question = &table.game.card().question;
            assert!(!removed.contains(&table.key()));
            assert_eq!(view.board.answers.len(), question.options.len());
            assert!(removed.is_empty() || question.options.len() - removed.len() == 2);
            if let Some(shares) = view.audience {
                assert_eq!((shares.len(), shares.iter().sum::<u8>()), (question.options.len(), 100));
                assert!(removed.iter().all(|letter| shares[letter.index()] == 0));
            }
            if let Some(advice) = view.friend.filter(|_| !advised) {
                assert!(question.has(advice.suggestion) && !removed.contains(&advice.suggestion));
                advised = true;
            }
        });
    }

    #[test]
    fn an_answer_that_is_not_on_the_board_is_refused(rules in any_rules(), seed: u64, moves in moves()) {
        play(rules, seed, &moves, |Table { game, now, rng }| {
            for &letter in &Letter::ALL[game.card().question.options.len()..] {
                assert!(game.step(game.turn(), Action::Answer { letter }, *now, &mut rng.clone()).is_err());
            }
        });
    }

    #[test]
    fn no_question_appears_twice_and_a_finished_game_stays_finished(
        rules in any_rules(), seed: u64, moves in moves()
    ) {
        let (mut shown, mut finished) = (HashSet::new(), None);
        let mut note = |game: &Game| {
            shown.insert(game.card().question.id.clone());
            assert_eq!(shown.len(), game.turn());
        };
        note(&play(rules.clone(), seed, &[], |_| ()).game);
        play(rules, seed, &moves, |table| {
            note(&table.game);
            if table.game.ending().is_some() {
                assert_eq!(finished.get_or_insert_with(|| table.game.clone()), &table.game);
            }
        });
    }

    #[test]
    fn a_seed_and_the_actions_replay_a_game(rules in any_rules(), seed: u64, moves in moves()) {
        let [first, second] = [rules.clone(), rules].map(|rules| play(rules, seed, &moves, |_| ()));
        assert_eq!(first.game, second.game);
    }
}
