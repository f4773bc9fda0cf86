//! The form behind Personalizada: what the player typed, and the [`Rules`] that it makes.

mod faults;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::faults::Faults;
pub use self::faults::{CustomField, FieldFault};
use crate::{Difficulty, Lifeline, MissRule, Mode, Order, Pace, Question, Rules, Rung, Stakes};

const LENGTHS: RangeInclusive<i64> = 3..=20;
const SECONDS: RangeInclusive<i64> = 10..=120;
const AMOUNTS: RangeInclusive<i64> = 1..=999_999_999;
const COSTS: RangeInclusive<i64> = 0..=999_999_999;
const MAX_UNIT_CHARACTERS: usize = 12;

/// Numbers stay as typed, so that a wrong one can be answered beside its field. Fields that
/// are switched off keep their values for when they are switched on again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct CustomRules {
    /// Gives what a miss leaves, walking away and confirmation.
    pub base: Mode,
    pub whole_pack: bool,
    pub length: String,
    pub order: Order,
    /// Counts only where questions are picked by level.
    pub difficulty: Difficulty,
    pub timed: bool,
    pub seconds: String,
    pub lifelines: Vec<Lifeline>,
    /// Rules without one have the cost of their `base`, whatever they are played for.
    #[serde(default)]
    pub lifeline_cost: Option<LifelineCost>,
    pub for_points: bool,
    pub unit: String,
    /// One for each possible question; only the first `length` count.
    pub rungs: Vec<RungForm>,
    pub play_on: bool,
    /// Only questions of these categories are drawn; empty means all.
    pub categories: Vec<String>,
}

/// One for each kind of stakes, since 100 points are not 100 sweets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LifelineCost {
    pub for_points: String,
    pub with_ladder: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RungForm {
    pub amount: String,
    pub net: bool,
}

impl Default for CustomRules {
    fn default() -> CustomRules {
        CustomRules::starting_from(Mode::default())
    }
}

impl CustomRules {
    pub fn starting_from(base: Mode) -> CustomRules {
        let rules = base.rules().unwrap_or_default();
        let length = rules.length.unwrap_or_default();
        let for_points = rules.stakes == Stakes::Points;
        let rungs = (1..=*LENGTHS.end() as usize).map(|number| {
            // Past the top of a ladder, each prize doubles.
            let doublings = if for_points {
                0
            } else {
                number.saturating_sub(length)
            };
            RungForm {
                amount: (rules.stakes.prize(number) << doublings).to_string(),
                net: rules.stakes.is_net(number),
            }
        });
        CustomRules {
            base,
            whole_pack: false,
            length: length.to_string(),
            order: rules.order,
            difficulty: rules.difficulty,
            timed: rules.seconds.is_some(),
            seconds: rules.seconds.unwrap_or(30).to_string(),
            for_points,
            unit: rules.stakes.unit().to_owned(),
            rungs: rungs.collect(),
            lifelines: rules.lifelines,
            lifeline_cost: Some(LifelineCost {
                for_points: rules.lifeline_cost.to_string(),
                with_ladder: "0".to_owned(),
            }),
            play_on: false,
            categories: Vec::new(),
        }
    }

    /// The same game, cut down to a pack that is too small for it.
    pub fn shortened_to(self, questions: usize) -> CustomRules {
        if LENGTHS.contains(&(questions as i64)) {
            let length = questions.to_string();
            CustomRules { length, ..self }
        } else {
            CustomRules {
                whole_pack: true,
                for_points: true,
                ..self
            }
        }
    }

    /// The cost as the form shows it, also for rules that have none of their own.
    pub fn cost(&self) -> LifelineCost {
        self.lifeline_cost.clone().unwrap_or_else(|| {
            let inherited = self.base.rules().unwrap_or_default().lifeline_cost;
            LifelineCost {
                for_points: inherited.to_string(),
                with_ladder: if self.for_points { 0 } else { inherited }.to_string(),
            }
        })
    }

    /// Whether a question is of the chosen categories.
    pub fn admits(&self, question: &Question) -> bool {
        let is_chosen = |category| self.categories.contains(category);
        self.categories.is_empty() || question.category.as_ref().is_some_and(is_chosen)
    }

    /// The rules, or everything that is wrong with the form.
    pub fn rules(&self) -> Result<Rules, Vec<FieldFault>> {
        let mut faults = Faults::default();
        let base = self.base.rules().unwrap_or_default();
        let length = self.checked_length(&mut faults);
        let seconds = self.checked_seconds(&mut faults);
        let stakes = self.checked_stakes(length.unwrap_or(0), base.miss, &mut faults);
        let lifeline_cost = self.checked_cost(&mut faults);
        if !faults.0.is_empty() {
            return Err(faults.0);
        }
        let mut lifelines = Lifeline::ALL.to_vec();
        lifelines.retain(|lifeline| self.lifelines.contains(lifeline));
        let picks_by_level = self.order == Order::ByLevel && !self.whole_pack;
        Ok(Rules {
            length,
            order: self.order,
            difficulty: if picks_by_level {
                self.difficulty
            } else {
                Difficulty::Normal
            },
            seconds,
            stakes,
            lifelines,
            lifeline_cost,
            // Nobody owes sweets. Rules with no cost of their own score as their base does.
            no_debts: !self.for_points && self.lifeline_cost.is_some() && lifeline_cost > 0,
            miss: if self.play_on {
                MissRule::PlayOn
            } else {
                base.miss
            },
            pace: Pace::Explained,
            ..base
        })
    }

    fn checked_length(&self, faults: &mut Faults) -> Option<usize> {
        if !self.whole_pack {
            let length = faults.number(CustomField::Length, &self.length, LENGTHS)?;
            return Some(length as usize);
        }
        if !self.for_points {
            faults.add(
                CustomField::Length,
                "El paquete entero solo se juega por puntos.",
            );
        }
        None
    }

    fn checked_seconds(&self, faults: &mut Faults) -> Option<u32> {
        if self.timed {
            let seconds = faults.number(CustomField::Seconds, &self.seconds, SECONDS)?;
            return Some(seconds as u32);
        }
        if self.lifelines.contains(&Lifeline::Time) {
            faults.add(CustomField::Lifelines, "El tiempo extra necesita un reloj.");
        }
        None
    }

    fn checked_cost(&self, faults: &mut Faults) -> i64 {
        let cost = self.cost();
        let (field, typed) = if self.for_points {
            (CustomField::PointsCost, cost.for_points)
        } else {
            (CustomField::LadderCost, cost.with_ladder)
        };
        faults.number(field, &typed, COSTS).unwrap_or(0)
    }

    fn checked_stakes(&self, length: usize, miss: MissRule, faults: &mut Faults) -> Stakes {
        if self.for_points {
            return Stakes::Points;
        }
        if self.play_on {
            faults.add(
                CustomField::PlayOn,
                "«Seguir aunque falle» solo se juega por puntos.",
            );
        }
        let unit = self.unit.trim();
        if !(1..=MAX_UNIT_CHARACTERS).contains(&unit.chars().count()) {
            let message = format!("Escribe una unidad de 1 a {MAX_UNIT_CHARACTERS} caracteres.");
            faults.add(CustomField::Unit, &message);
        }
        let mut rungs: Vec<Rung> = Vec::new();
        for index in 0..length {
            let (field, form) = (CustomField::Rung(index), self.rungs.get(index));
            let typed = form.map_or("", |form| &form.amount);
            let Some(amount) = faults.number(field, typed, AMOUNTS) else {
                continue;
            };
            if rungs.last().is_some_and(|below| below.amount >= amount) {
                faults.add(field, "Debe ser mayor que el premio anterior.");
            }
            let net = miss.uses_nets() && form.is_some_and(|form| form.net);
            rungs.push(Rung { amount, net });
        }
        Stakes::Ladder {
            rungs,
            unit: unit.to_owned(),
        }
    }
}
