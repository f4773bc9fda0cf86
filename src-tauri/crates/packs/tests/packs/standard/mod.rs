//! The built-in packs keep the standard, and each of its rules catches its fault.

mod faults;
mod ordering;
mod shares;
#[cfg(target_os = "linux")]
mod spelling;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use packs::Pack;
use packs::standard::{self, Report, Rule};
use rules::{LEVELS, Letter, Question};
use tempfile::TempDir;

fn built_in_folders() -> Vec<PathBuf> {
    let entries = fs::read_dir(built_in("")).expect("the questions folder");
    let paths = entries.map(|entry| entry.expect("an entry").path());
    paths.filter(|path| path.is_dir()).collect()
}

fn built_in(pack: &str) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    root.join("questions").join(pack)
}

fn check(folder: &Path) -> Report {
    standard::check(folder).expect("a readable folder")
}

/// A copy of the start of each level of a built-in pack, to be spoilt in one way.
struct Sample {
    _parent: TempDir,
    folder: PathBuf,
}

impl Sample {
    /// The change gets the questions in order of level; each goes back to the file it came from.
    fn of(pack: &str, change: impl FnOnce(&mut [Question])) -> Sample {
        let per_level = if pack == "general" { 100 } else { 20 };
        let whole = check(&built_in(pack)).questions;
        let levels = whole.chunk_by(|one, next| one.level == next.level);
        let mut questions: Vec<_> = levels.flat_map(|all| all[..per_level].to_vec()).collect();
        change(&mut questions);
        let parent = TempDir::new().expect("a temporary folder");
        let sample = Sample {
            folder: parent.path().join(pack),
            _parent: parent,
        };
        fs::create_dir(&sample.folder).expect("a new folder");
        for (level, questions) in LEVELS.zip(questions.chunks(per_level)) {
            let file = Pack {
                name: "Muestra".to_owned(),
                questions: questions.to_vec(),
            };
            fs::write(sample.file(level), file.to_json()).expect("a written file");
        }
        sample
    }

    fn children(change: impl FnOnce(&mut [Question])) -> Sample {
        Sample::of("infantil", change)
    }

    fn file(&self, level: u8) -> PathBuf {
        self.folder.join(format!("level-{level:02}.json"))
    }

    fn edit_file(self, level: u8, edit: impl FnOnce(String) -> String) -> Sample {
        let text = fs::read_to_string(self.file(level)).expect("a level's file");
        fs::write(self.file(level), edit(text)).expect("a written file");
        self
    }

    #[track_caller]
    fn passes(&self) {
        assert_eq!(check(&self.folder).breaches, []);
    }

    #[track_caller]
    fn breaks(&self, rule: Rule, saying: &str) {
        let breaches = check(&self.folder).breaches;
        let mut of_rule = breaches.iter().filter(|breach| breach.rule == rule);
        assert!(
            of_rule.any(|breach| breach.to_string().contains(saying)),
            "no {rule:?} breach says «{saying}»: {breaches:#?}"
        );
    }
}

/// The right option comes first.
fn ask(question: &mut Question, text: &str, options: [&str; 4]) {
    question.text = text.to_owned();
    question.options = options.map(str::to_owned).into();
    question.answer = Letter::A;
}

#[test]
fn the_built_in_packs_keep_the_standard() {
    for folder in built_in_folders() {
        let breaches = check(&folder).breaches;
        let lines: Vec<String> = breaches.iter().map(ToString::to_string).collect();
        assert!(lines.is_empty(), "{folder:?}\n{}", lines.join("\n"));
    }
}

#[test]
fn each_level_has_the_number_of_questions_that_the_docs_give() {
    for (pack, wanted) in [("general", 250), ("infantil", 50), ("secundaria", 60)] {
        let questions = check(&built_in(pack)).questions;
        for level in LEVELS {
            let found = questions.iter().filter(|one| one.level == Some(level));
            assert_eq!(found.count(), wanted, "{pack}, level {level}");
        }
    }
}

#[test]
fn secundaria_has_100_questions_of_each_of_six_subjects() {
    let mut subjects = BTreeMap::new();
    for question in check(&built_in("secundaria")).questions {
        *subjects.entry(question.category).or_insert(0) += 1;
    }
    assert!(subjects.values().eq(&[100; 6]), "{subjects:?}");
}

#[test]
fn an_unspoilt_sample_passes() {
    Sample::children(|_| {}).passes();
}
