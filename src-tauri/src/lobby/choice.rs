//! From the choices on the name screen to the setup of a game.

use std::collections::BTreeMap;

use packs::Shelved;
use records::Marks;
use rules::{
    Candidate, CustomRules, FieldFault, LifelineCost, Mode, PackRef, PlayerName, Purpose, Rules,
    Setup, deal, distinct, fold,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::RulesInfo;
use crate::catalogue::Shelves;
use crate::error::{ErrorKind, Result};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct GameChoice {
    pub mode: Mode,
    pub packs: Vec<String>,
    /// Read only by a mode with no rules of its own.
    #[serde(default)]
    #[ts(optional)]
    pub custom: Option<CustomRules>,
    /// Takes up the [`Shortage`]'s offer, if there is one.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub fitted: bool,
}

/// What a choice would play, or why it cannot be played.
#[derive(Serialize, TS)]
pub struct ChoiceCheck {
    /// None while there are faults.
    pub rules: Option<RulesInfo>,
    pub faults: Vec<FieldFault>,
    /// Whether the custom ladder's safety nets would make a difference.
    pub uses_nets: bool,
    /// What the custom form shows, also for rules that have no cost of their own.
    pub lifeline_cost: LifelineCost,
    pub shortage: Option<Shortage>,
    /// Of the chosen packs, in alphabetical order.
    pub categories: Vec<CategoryCount>,
}

#[derive(Serialize, TS)]
pub struct Shortage {
    pub message: String,
    /// The same game cut down to the questions that there are.
    pub offer: Option<CustomRules>,
}

#[derive(Serialize, TS)]
pub struct CategoryCount {
    pub name: String,
    pub questions: usize,
}

impl GameChoice {
    /// The settings that remember it. The saved custom rules stay unless it brings its own.
    pub fn as_settings(&self) -> Value {
        let mut settings = json!({"mode": self.mode, "packs": self.packs, "fitted": self.fitted});
        if let Some(custom) = &self.custom {
            settings["custom"] = json!(custom);
        }
        settings
    }

    fn rules(&self) -> std::result::Result<Rules, Vec<FieldFault>> {
        self.mode.rules().map_or_else(|| self.form().rules(), Ok)
    }

    pub(super) fn playable_rules(&self) -> Result<Rules> {
        self.rules().map_err(|faults| {
            let first = faults.first().map_or("", |fault| &fault.message);
            ErrorKind::Choice.because(format!("Revisa las reglas personalizadas. {first}"))
        })
    }

    /// The choice as a form, to be cut down or to read its categories from.
    pub(super) fn form(&self) -> CustomRules {
        match self.mode.rules() {
            Some(_) => CustomRules::starting_from(self.mode),
            None => self.custom.clone().unwrap_or_default(),
        }
    }

    /// Comes before repeats are dropped: two packs may file one question under different categories.
    fn admitted<'a>(&self, candidates: &[Candidate<'a>]) -> Vec<Candidate<'a>> {
        let form = self.form();
        let admitted = candidates.iter().filter(|one| form.admits(one.question));
        admitted.copied().collect()
    }

    fn shortage(&self, candidates: &[Candidate]) -> Option<Shortage> {
        let available = distinct(self.admitted(candidates)).len();
        let too_few = self.rules().ok()?.length_over(available).err()?;
        Some(Shortage {
            message: too_few.to_string(),
            offer: (available > 0).then(|| self.form().shortened_to(available)),
        })
    }

    /// Itself, or the Personalizada that it is cut down to.
    fn as_played(&self, candidates: &[Candidate]) -> GameChoice {
        let offer = self.fitted.then(|| self.shortage(candidates)?.offer);
        match offer.flatten() {
            Some(offer) => GameChoice {
                mode: Mode::Personalizada,
                custom: Some(offer),
                ..self.clone()
            },
            None => self.clone(),
        }
    }

    pub fn check(&self, shelves: &mut Shelves, marks: &Marks) -> Result<ChoiceCheck> {
        let packs = shelves.library.load_all(&self.packs)?;
        let candidates = candidates(shelves, &packs, marks);
        let played = self.as_played(&candidates);
        let (rules, form) = (played.rules(), played.form());
        Ok(ChoiceCheck {
            uses_nets: form.base.rules().is_some_and(|base| base.miss.uses_nets()),
            lifeline_cost: form.cost(),
            shortage: played.shortage(&candidates),
            categories: count_categories(&candidates),
            faults: rules.clone().err().unwrap_or_default(),
            rules: rules.ok().map(RulesInfo::from),
        })
    }

    pub fn set_up(
        &self,
        player: PlayerName,
        shelves: &mut Shelves,
        marks: &Marks,
    ) -> Result<Setup> {
        let packs = shelves.library.load_all(&self.packs)?;
        let candidates = candidates(shelves, &packs, marks);
        let played = self.as_played(&candidates);
        let rules = played.playable_rules()?;
        let packs = packs.iter().map(|shelved| PackRef {
            id: shelved.id.clone(),
            name: shelved.pack.name.clone(),
        });
        Ok(Setup {
            id: fresh_game_id(),
            player,
            mode: played.mode,
            purpose: Purpose::Contest,
            deck: deal(&rules, played.admitted(&candidates), &mut rand::rng())?,
            rules,
            packs: packs.collect(),
        })
    }
}

pub(crate) fn fresh_game_id() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// Every question of some packs that has not been hidden, and does not lack its picture.
pub(crate) fn candidates<'a>(
    shelves: &mut Shelves,
    packs: &'a [Shelved],
    marks: &Marks,
) -> Vec<Candidate<'a>> {
    let all = marks.candidates(packs.iter().flat_map(|shelved| {
        let questions = shelved.pack.questions.iter();
        questions.map(|question| (shelved.id.as_str(), question))
    }));
    shelves.without_missing_pictures(packs, all)
}

fn count_categories(candidates: &[Candidate]) -> Vec<CategoryCount> {
    let mut filed: BTreeMap<&str, Vec<Candidate>> = BTreeMap::new();
    for candidate in candidates {
        if let Some(name) = &candidate.question.category {
            filed.entry(name).or_default().push(*candidate);
        }
    }
    let mut categories: Vec<_> = filed
        .into_iter()
        .map(|(name, candidates)| CategoryCount {
            name: name.to_owned(),
            questions: distinct(candidates).len(),
        })
        .collect();
    categories.sort_by_cached_key(|category| fold(&category.name));
    categories
}
