//! Keeps `types/rust.d.ts`, against which the page is checked, the same as the Rust types.
//! After changing one, run `UPDATE_BINDINGS=1 cargo test --test commands bindings`.

use std::collections::BTreeMap;
use std::{env, fs};

use millonario::{catalogue, commands, error, events, lobby, updates};
use ts_rs::{Config, TS, TypeVisitor};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/types/rust.d.ts");
const HEADER: &str = "// Written from the Rust types by tests/commands/bindings.rs. Do not edit.\n";

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!(
            "\n{}export {}\n",
            T::docs().unwrap_or_default(),
            T::decl(&self.config)
        );
        match self
            .by_name
            .insert(T::ident(&self.config), declaration.clone())
        {
            None => T::visit_dependencies(self),
            Some(earlier) => assert_eq!(earlier, declaration, "two types share a name"),
        }
    }
}

#[test]
fn the_pages_types_are_those_of_rust() {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations {
        config,
        by_name: BTreeMap::new(),
    };
    all.visit::<commands::ImportOrigin>();
    all.visit::<commands::ImportTarget>();
    all.visit::<commands::Amending>();
    all.visit::<commands::MeasuredQuestion>();
    all.visit::<commands::OnStage>();
    all.visit::<commands::PictureOrigin>();
    all.visit::<commands::Ranking>();
    all.visit::<commands::Saving>();
    all.visit::<error::CommandError>();
    all.visit::<events::FileDrag>();
    all.visit::<millonario::lock::LockState>();
    all.visit::<commands::Deleted>();
    all.visit::<lobby::NamedSetup>();
    all.visit::<lobby::SetupKind>();
    all.visit::<records::StoredName>();
    all.visit::<updates::Tick>();
    all.visit::<packs::DamagedPack>();
    all.visit::<packs::Novelty>();
    all.visit::<lobby::Overview>();
    all.visit::<packs::Draft>();
    all.visit::<packs::RemovedQuestion>();
    all.visit::<packs::export::ExportLosses>();
    all.visit::<import::ImportOptions>();
    all.visit::<millonario::progress::PlayerProgress>();
    all.visit::<millonario::progress::TodaysChallenge>();
    all.visit::<records::MissedBy>();
    all.visit::<records::PastMatches>();
    all.visit::<records::Report>();
    all.visit::<rules::Action>();
    all.visit::<rules::Cue>();
    all.visit::<rules::BoardView>();
    all.visit::<rules::MatchCue>();
    all.visit::<rules::PhoneCue>();
    all.visit::<rules::PhoneView>();
    all.visit::<room::RoomCue>();
    all.visit::<room::RoomView>();
    all.visit::<lobby::MatchCheck>();
    all.visit::<updates::MatchResult>();
    all.visit::<updates::MatchScene>();
    all.visit::<updates::PresenterScene>();
    all.visit::<lobby::ChoiceCheck>();
    all.visit::<lobby::GameChoice>();
    all.visit::<catalogue::ImportSummary>();
    all.visit::<lobby::Lobby>();
    all.visit::<catalogue::PackSummary>();
    all.visit::<catalogue::QuestionFilter>();
    all.visit::<catalogue::QuestionPage>();
    all.visit::<catalogue::RemarkPage>();
    all.visit::<catalogue::Rows>();
    all.visit::<updates::Update>();
    all.visit::<updates::Scene>();

    let expected = HEADER.to_owned() + &all.by_name.into_values().collect::<String>();
    if env::var_os("UPDATE_BINDINGS").is_some() {
        fs::write(PATH, &expected).unwrap();
    }
    assert!(
        fs::read_to_string(PATH).unwrap() == expected,
        "{PATH} is out of date: see this file's header"
    );
}
