//! The ordering questions keep the rules of the standard that can apply to them.

use std::collections::BTreeMap;

use rules::{OrderingQuestion, Question, fold};

fn orderings() -> Vec<OrderingQuestion> {
    packs::ordering_questions().expect("readable ordering questions")
}

/// For the checks that any question gets.
pub fn as_questions() -> Vec<Question> {
    let question = |one: OrderingQuestion| Question {
        category: Some(one.category),
        text: one.text,
        options: one.items.into(),
        explanation: Some(one.explanation),
        ..Question::default()
    };
    orderings().into_iter().map(question).collect()
}

fn counts<K: Ord>(key: impl Fn(&OrderingQuestion) -> K) -> Vec<usize> {
    let mut counts = BTreeMap::new();
    for one in orderings() {
        *counts.entry(key(&one)).or_insert(0) += 1;
    }
    counts.into_values().collect()
}

#[test]
fn there_are_200_with_no_text_and_no_set_of_things_twice() {
    let things = |one: &OrderingQuestion| {
        let mut things = one.items.clone().map(|item| item.to_lowercase());
        things.sort();
        assert!(things.is_sorted_by(|one, next| one < next), "{one:?}");
        things
    };
    assert_eq!(counts(things), [1; 200]);
    assert_eq!(counts(|one| fold(&one.text)), [1; 200]);
}

#[test]
fn each_can_be_read_on_a_phone_in_its_twenty_seconds() {
    let fits = |text: &String, most| (1..=most).contains(&text.chars().count());
    for one in orderings() {
        assert!(
            fits(&one.text, 110) && fits(&one.explanation, 170),
            "{one:?}"
        );
        assert!(one.items.iter().all(|item| fits(item, 32)), "{one:?}");
    }
}

#[test]
fn no_category_has_over_15_percent_and_no_opening_over_5() {
    let categories = counts(|one| one.category.clone());
    assert!(categories.len() == 12 && categories.iter().all(|&count| count <= 30));
    let openings = counts(|one| one.text.split(' ').take(4).collect::<String>());
    assert!(openings.iter().all(|&count| count <= 10), "{openings:?}");
}
