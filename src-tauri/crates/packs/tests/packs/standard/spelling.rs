//! Every word of the built-in packs is in Debian's dictionaries or in a list in `tests/spelling`.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use markup::Markup;
use rules::Question;
use tempfile::TempDir;

use super::{ask, built_in_folders, check};

const NAMES: &str = include_str!("../../spelling/names.txt");
const WORDS: &str = include_str!("../../spelling/words.txt");
const ON_PURPOSE: &str = include_str!("../../spelling/on-purpose.txt");

/// The one category that may use English words without listing them.
const ENGLISH: &str = "Inglés";

fn entries(list: &str) -> BTreeSet<&str> {
    let lines = list.lines();
    lines
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .collect()
}

fn bank() -> Vec<Question> {
    let folders = built_in_folders().into_iter();
    let questions = folders.flat_map(|pack| check(&pack).questions);
    // Formulas and code are in no dictionary.
    questions
        .map(|one| one.without_markup(Markup::prose))
        .chain(super::ordering::as_questions())
        .collect()
}

/// Pairs of a question's id and a word of its options.
fn on_purpose() -> BTreeSet<(&'static str, &'static str)> {
    let lines = entries(ON_PURPOSE).into_iter();
    lines
        .map(|line| line.split_once(' ').expect("an id and its words"))
        .flat_map(|(id, words)| words.split(' ').map(move |word| (id, word)))
        .collect()
}

/// Without single letters, Roman numerals or anything with a digit.
fn words_in<'a>(texts: impl IntoIterator<Item = &'a String>) -> impl Iterator<Item = &'a str> {
    texts
        .into_iter()
        .flat_map(|text| text.split(|character: char| !character.is_alphanumeric()))
        .filter(|word| word.chars().count() > 1 && word.chars().all(char::is_alphabetic))
        .filter(|word| !word.chars().all(|letter| "IVX".contains(letter)))
}

fn vocabulary(questions: &[Question]) -> BTreeSet<&str> {
    let excused = on_purpose();
    let mut words = BTreeSet::new();
    for question in questions {
        let options = words_in(&question.options);
        words.extend(options.filter(|&word| !excused.contains(&(question.id.as_str(), word))));
        words.extend(words_in([&question.text]));
        words.extend(words_in(&question.category));
        words.extend(words_in(&question.explanation));
    }
    words
}

fn misspelt(questions: &[Question]) -> Vec<String> {
    let is_english = |question: &Question| question.category.as_deref() == Some(ENGLISH);
    let (english, spanish): (Vec<_>, Vec<_>) = questions.iter().cloned().partition(is_english);
    [
        unknown_to("es_ES", &spanish),
        unknown_to("es_ES,en_US", &english),
    ]
    .concat()
}

/// A name must keep its capitals; any other word may also open a sentence.
fn unknown_to(dictionaries: &str, questions: &[Question]) -> Vec<String> {
    let (names, words) = (entries(NAMES), entries(WORDS));
    let unlisted: String = vocabulary(questions)
        .into_iter()
        .filter(|word| !names.contains(word) && !words.contains(word.to_lowercase().as_str()))
        .flat_map(|word| [word, "\n"])
        .collect();

    // It is also the home folder, so that nobody's personal dictionary counts.
    let folder = TempDir::new().expect("a temporary folder");
    fs::write(folder.path().join("words"), unlisted).expect("a written file");
    let output = Command::new("hunspell")
        .args(["-d", dictionaries, "-i", "utf-8", "-l", "words"])
        .current_dir(folder.path())
        .env("HOME", folder.path())
        .env("LC_ALL", "C.UTF-8")
        .output()
        .expect("hunspell is needed: apt install hunspell hunspell-es hunspell-en-us");
    assert!(
        output.status.success(),
        "hunspell failed; are hunspell-es and hunspell-en-us installed? {}",
        String::from_utf8_lossy(&output.stderr)
    );
    let unknown = String::from_utf8_lossy(&output.stdout);
    unknown.lines().map(str::to_owned).collect()
}

fn unused<'a>(names: &'a str, words: &'a str, questions: &[Question]) -> Vec<&'a str> {
    let used = vocabulary(questions);
    let lowered: BTreeSet<String> = used.iter().map(|word| word.to_lowercase()).collect();
    let (names, words) = (entries(names).into_iter(), entries(words).into_iter());
    names
        .filter(|name| !used.contains(name))
        .chain(words.filter(|&word| !lowered.contains(word)))
        .collect()
}

#[test]
fn every_word_is_in_the_dictionary_or_in_a_list() {
    let unknown = misspelt(&bank());
    assert!(
        unknown.is_empty(),
        "mend these, or add them to names.txt or words.txt in tests/spelling: {unknown:?}"
    );
}

#[test]
fn the_lists_hold_only_words_in_use() {
    let stale = unused(NAMES, WORDS, &bank());
    assert!(stale.is_empty(), "remove from tests/spelling: {stale:?}");
}

#[test]
fn each_misspelling_on_purpose_is_in_the_options_of_its_question() {
    let bank = bank();
    for (id, word) in on_purpose() {
        let mut named = bank.iter().filter(|question| question.id == id);
        assert!(
            named.any(|question| words_in(&question.options).any(|used| used == word)),
            "remove from on-purpose.txt: {id} {word}"
        );
    }
}

#[test]
fn a_misspelling_on_purpose_passes_only_in_the_options_of_its_question() {
    let (id, word) = on_purpose().pop_first().expect("an entry");
    let mut question = bank().remove(0);
    ask(&mut question, "¿Cuál?", [word, "Pan", "Sopa", "Arroz"]);
    assert_eq!(misspelt(&[question.clone()]), [word]);
    question.id = id.to_owned();
    assert!(misspelt(&[question.clone()]).is_empty());
    question.explanation = Some(word.to_owned());
    assert_eq!(misspelt(&[question]), [word]);
}

#[test]
fn english_passes_only_in_its_category_and_only_if_well_spelt() {
    let mut question = bank().remove(0);
    ask(&mut question, "¿Cuál?", ["Spoon", "Spooon", "Pan", "Sopa"]);
    assert_eq!(misspelt(&[question.clone()]), ["Spoon", "Spooon"]);
    question.category = Some(ENGLISH.to_owned());
    assert_eq!(misspelt(&[question]), ["Spooon"]);
}

#[test]
fn a_misspelling_is_caught_in_any_field() {
    let mut question = bank().remove(0);
    let options = ["Un violín", "Una gitarra", "Un piano", "Un arpa"];
    ask(&mut question, "¿Qué cancion silba beethoven?", options);
    question.category = Some("Musika".to_owned());
    question.explanation = Some("Beethoven la escrivió en el siglo XIX.".to_owned());
    assert_eq!(
        misspelt(&[question]),
        ["Musika", "beethoven", "cancion", "escrivió", "gitarra"]
    );
}

#[test]
fn a_list_entry_that_no_question_uses_is_caught() {
    let mut question = bank().remove(0);
    let options = ["Sushi", "Pan", "Sopa", "Arroz"];
    ask(&mut question, "¿Qué cena Rodolfo?", options);
    let stale = unused("# Names\nRodolfo\nZenda", "sushi\nzarzamora", &[question]);
    assert_eq!(stale, ["Zenda", "zarzamora"]);
}
