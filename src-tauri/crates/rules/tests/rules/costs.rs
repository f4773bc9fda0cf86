use rules::*;

use crate::table::Table;

fn for_sweets() -> CustomRules {
    let rung = |amount: &str| RungForm {
        amount: amount.into(),
        net: false,
    };
    CustomRules {
        length: "3".into(),
        for_points: false,
        unit: "caramelos".into(),
        rungs: ["1", "2", "3"].map(rung).into(),
        ..CustomRules::starting_from(Mode::Contrarreloj)
    }
}

fn costing(for_points: &str, with_ladder: &str, form: CustomRules) -> CustomRules {
    CustomRules {
        lifeline_cost: Some(LifelineCost {
            for_points: for_points.into(),
            with_ladder: with_ladder.into(),
        }),
        ..form
    }
}

#[test]
fn a_lifeline_costs_nothing_with_a_ladder_unless_the_form_says_so() {
    for (form, score, spent) in [
        (for_sweets(), 3, 0),
        (costing("100", "1", for_sweets()), 2, 1),
        (costing("25", "1", CustomRules::default()), 275, 25),
    ] {
        let mut table = Table::custom(form);
        let view = table.lifeline(Lifeline::Fifty).climb(3).view();
        assert_eq!((view.score, view.spent), (score, spent));
    }
}

#[test]
fn a_cost_typed_for_a_ladder_never_takes_a_prize_below_nothing() {
    let mut table = Table::custom(costing("100", "2", for_sweets()));
    assert_eq!(table.lifeline(Lifeline::Fifty).view().score, 0);
    assert_eq!(table.climb(1).miss().view().score, 0);
    let mut table = Table::custom(costing("100", "2", for_sweets()));
    assert_eq!(table.lifeline(Lifeline::Fifty).climb(3).view().score, 1);
    let mut for_points = Table::custom(costing("25", "2", CustomRules::default()));
    assert_eq!(for_points.lifeline(Lifeline::Fifty).view().score, -25);
}

#[test]
fn an_impossible_cost_is_named_only_where_it_applies() {
    for (form, field) in [
        (CustomRules::default(), CustomField::PointsCost),
        (for_sweets(), CustomField::LadderCost),
    ] {
        let faults = costing("-5", "uno", form).rules().unwrap_err();
        let fields: Vec<_> = faults.iter().map(|fault| fault.field).collect();
        assert_eq!(fields, [field]);
    }
}

#[test]
fn playing_on_a_missed_rung_has_no_prize_and_the_next_offers_it_again() {
    let mut table = Table::custom(CustomRules {
        length: "5".into(),
        play_on: true,
        ..CustomRules::default()
    });
    table.climb(2).miss().act(Action::Continue).miss();
    let amounts: Vec<_> = table.view().ladder.iter().map(|rung| rung.amount).collect();
    assert_eq!(amounts, [100, 200, 0, 0, 300]);
}

#[test]
fn the_modes_played_for_money_say_how_they_differ() {
    let traits =
        [Mode::Escalera, Mode::Millon, Mode::Tele].map(|mode| mode.rules().unwrap().traits());
    let expected = [
        ["3 comodines", "Fallar no resta"],
        ["Sin comodines", "Fallar resta la mitad"],
        ["4 comodines", "Fallar baja al seguro"],
    ];
    assert_eq!(traits, expected);
}
