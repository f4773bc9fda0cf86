use rules::*;

use crate::table::*;

fn form(difficulty: Difficulty) -> CustomRules {
    CustomRules {
        difficulty,
        ..CustomRules::default()
    }
}

#[test]
fn each_difficulty_spreads_personalizada_over_its_own_levels() {
    let levels = |difficulty| -> Vec<_> {
        let asked = Table::custom(form(difficulty)).questions();
        asked.iter().filter_map(|one| one.level).collect()
    };
    assert_eq!(levels(Difficulty::Easy), [1, 1, 1, 2, 2, 3, 3, 3, 4, 4]);
    assert_eq!(levels(Difficulty::Normal), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    assert_eq!(levels(Difficulty::Hard), [5, 5, 6, 6, 7, 8, 8, 9, 9, 10]);
}

#[test]
fn the_rules_name_a_difficulty_only_where_it_picks_the_questions() {
    let words = |form: CustomRules| form.rules().unwrap().sentences().join(" ");
    let hard = form(Difficulty::Hard);
    assert!(words(hard.clone()).contains("Difícil: preguntas de los niveles 5 a 10."));
    let in_order = CustomRules {
        order: Order::AsInPack,
        ..hard.clone()
    };
    let whole = CustomRules {
        whole_pack: true,
        ..hard
    };
    assert!(!(words(in_order) + &words(whole)).contains("Difícil"));
}
