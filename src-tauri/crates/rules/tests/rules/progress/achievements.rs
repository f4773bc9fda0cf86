use rules::Achievement::*;
use rules::*;

use crate::table::*;

fn has(table: &Table, achievement: Achievement) -> bool {
    table.game.achievements().any(|one| one == achievement)
}

fn changed(mut table: Table, change: impl FnOnce(&mut Setup)) -> Table {
    let mut setup = table.game.setup().clone();
    change(&mut setup);
    table.game = Game::new(setup, table.now);
    table
}

fn ranked(mode: Mode) -> Table {
    changed(Table::of(mode), |setup| setup.mode = mode)
}

fn quiz(purpose: Purpose, length: usize) -> Table {
    let table = Table::with(Rules::quiz(length), &bank(4), 1);
    changed(table, |setup| {
        (setup.mode, setup.purpose) = (Mode::Personalizada, purpose)
    })
}

#[test]
fn each_mode_has_one_for_its_win_and_for_nothing_less() {
    let wins = [Thousand, Escalera, Millon, Tele];
    for (mode, win) in Mode::ALL.into_iter().zip(wins) {
        let length = ranked(mode).game.length();
        let mut won = ranked(mode);
        won.climb(length);
        assert_eq!(wins.map(|one| has(&won, one)), wins.map(|one| one == win));
        assert!(!has(ranked(mode).climb(length - 1).miss(), win));
    }
    let mut helped = ranked(Mode::Contrarreloj);
    assert!(!has(helped.lifeline(Lifeline::Fifty).climb(10), Thousand));
}

#[test]
fn speed_and_nerve_are_judged_by_the_clock() {
    let fifth_after = |wait| has(ranked(Mode::Escalera).climb(4).wait(wait).hit(), Lightning);
    assert_eq!([3999, 4000].map(fifth_after), [true, false]);
    assert!(!has(ranked(Mode::Escalera).climb(3).hit(), Lightning));

    let after = |wait, is_extended| {
        let mut table = ranked(Mode::Contrarreloj);
        table.act(Action::Shown);
        if is_extended {
            table.lifeline(Lifeline::Time);
        }
        has(table.wait(wait).hit(), LastSecond)
    };
    assert!(after(13_000, false) && after(74_000, true));
    assert!(!after(12_999, false) && !after(14_000, true));
}

#[test]
fn daring_needs_a_real_ladder_and_no_help() {
    let on = |number: usize, one| has(ranked(Mode::Millon).climb(number - 1).hit(), one);
    assert_eq!([4, 5].map(|number| on(number, SafetyNet)), [false, true]);
    assert_eq!(
        [11, 12].map(|number| on(number, AllOrNothing)),
        [false, true]
    );
    assert_eq!([14, 15].map(|number| on(number, TopLevel)), [false, true]);
    let mut helped = ranked(Mode::Tele);
    helped.climb(14).lifeline(Lifeline::Fifty).hit();
    assert!(!has(&helped, AllOrNothing) && !has(&helped, TopLevel));

    let leaving =
        |mut table: Table, right| has(table.climb(right).act(Action::WalkAway), TimelyExit);
    let own_ladder = changed(Table::of(Mode::Tele), |setup| {
        setup.mode = Mode::Personalizada
    });
    assert!(leaving(ranked(Mode::Tele), 12));
    assert!(!leaving(ranked(Mode::Tele), 11) && !leaving(own_ladder, 12));
}

#[test]
fn ones_own_mind_is_rewarded_exactly_when_the_friend_was_wrong() {
    let outcomes: Vec<_> = (0..20)
        .map(|seed| {
            let mut table = Table::with(Mode::Tele.rules().unwrap(), &bank(4), seed);
            table.climb(13).lifeline(Lifeline::Friend);
            let was_wrong = table.view().friend.unwrap().suggestion != table.key();
            assert_eq!(has(table.hit(), OwnMind), was_wrong);
            was_wrong
        })
        .collect();
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn knowledge_is_rewarded_in_practice_the_challenge_and_hard_games() {
    let challenge = Purpose::Challenge { day: Day(0) };
    assert!(has(quiz(Purpose::Practice, 5).climb(5), Lesson));
    assert!(!has(quiz(Purpose::Practice, 4).climb(4), Lesson));
    assert!(has(quiz(challenge, 10).climb(10), PerfectDay));
    assert!(!has(quiz(challenge, 10).climb(9).miss(), PerfectDay));
    let winning = |difficulty| {
        let form = CustomRules {
            difficulty,
            ..CustomRules::default()
        };
        has(Table::custom(form).climb(10), HardWay)
    };
    assert!(winning(Difficulty::Hard) && !winning(Difficulty::Normal));

    let mut varied = bank(1);
    for question in &mut varied {
        question.category = Some(question.id.clone());
    }
    let missing_after = |right| {
        has(
            Table::with(Rules::default(), &varied, 1)
                .climb(right)
                .miss(),
            AllRounder,
        )
    };
    assert_eq!([7, 8].map(missing_after), [false, true]);
}
