//! The rules that a choice stands for.

use std::ops::RangeInclusive;

use rules::{AllAtOnceRules, CustomRules, MatchFormat, Rules, TurnsRules, programme_sentences};

use super::{Checked, MatchField};
use crate::lobby::GameChoice;
use crate::settings::MatchChoice;

const ROUNDS: [usize; 3] = [5, 10, 15];
const FEWEST_QUESTIONS: usize = 3;
const SECONDS: RangeInclusive<u32> = 10..=120;

pub enum RulesOfPlay {
    /// With the form that says which categories are played.
    Turns(TurnsRules, Box<CustomRules>),
    AllAtOnce {
        rules: AllAtOnceRules,
        has_phones: bool,
        has_cards: bool,
    },
    Programme,
}

impl RulesOfPlay {
    pub fn of(choice: &MatchChoice, has_phones: bool) -> Checked<RulesOfPlay> {
        let seconds = checked_seconds(choice.seconds, MatchField::Rules)?;
        match choice.format {
            MatchFormat::Turnos => in_turns(choice, seconds),
            MatchFormat::Todos => all_at_once(choice, seconds, has_phones),
            MatchFormat::Programa => Ok(RulesOfPlay::Programme),
        }
    }

    pub fn sentences(&self) -> Vec<String> {
        match self {
            RulesOfPlay::Turns(rules, _) => rules.sentences(),
            RulesOfPlay::AllAtOnce {
                rules,
                has_phones,
                has_cards,
            } => rules.sentences(*has_phones, *has_cards),
            RulesOfPlay::Programme => programme_sentences(),
        }
    }
}

pub fn checked_seconds(seconds: Option<u32>, field: MatchField) -> Checked<Option<u32>> {
    match seconds {
        None | Some(0) => Ok(None),
        Some(seconds) if SECONDS.contains(&seconds) => Ok(Some(seconds)),
        Some(_) => {
            let (least, most) = SECONDS.into_inner();
            Err(field.because(format!(
                "El reloj debe dar entre {least} y {most} segundos."
            )))
        }
    }
}

fn checked_length(typed: &str) -> Checked<usize> {
    let length = typed
        .trim()
        .parse()
        .ok()
        .filter(|&length| length >= FEWEST_QUESTIONS);
    let message =
        format!("Escribe cuántas preguntas, con un número entero desde {FEWEST_QUESTIONS}.");
    length.ok_or_else(|| MatchField::Rules.because(message))
}

fn all_at_once(
    choice: &MatchChoice,
    seconds: Option<u32>,
    has_phones: bool,
) -> Checked<RulesOfPlay> {
    let (by_speed, has_cards) = (choice.by_speed && has_phones, !choice.seats.is_empty());
    if by_speed && seconds.is_none() {
        return Err(MatchField::Rules.because("Para puntuar por rapidez hace falta un reloj."));
    } else if by_speed && has_cards {
        return Err(MatchField::Rules.because(
            "Por rapidez solo se juega con móviles: quita a los equipos que responden con tarjetas.",
        ));
    }
    let rules = AllAtOnceRules {
        length: (!choice.whole_pack)
            .then(|| checked_length(&choice.length))
            .transpose()?,
        order: choice.order,
        standings: choice.standings,
        seconds,
        by_speed,
    };
    Ok(RulesOfPlay::AllAtOnce {
        rules,
        has_phones,
        has_cards,
    })
}

fn in_turns(choice: &MatchChoice, seconds: Option<u32>) -> Checked<RulesOfPlay> {
    let (game, form) = match choice.mode {
        None if ROUNDS.contains(&choice.rounds) => (
            Rules {
                seconds,
                ..Rules::rising(choice.rounds)
            },
            CustomRules::default(),
        ),
        None => return Err(MatchField::Rules.because("Se juega a 5, 10 o 15 rondas.")),
        Some(mode) => {
            let alone = GameChoice {
                mode,
                packs: Vec::new(),
                custom: choice.custom.clone(),
                fitted: false,
            };
            let rules = alone
                .playable_rules()
                .map_err(|error| MatchField::Rules.because(error.message))?;
            // Each seat has its own.
            let difficulty = Default::default();
            (
                Rules {
                    difficulty,
                    ..rules
                },
                alone.form(),
            )
        }
    };
    let rules = TurnsRules {
        game,
        rebounds: choice.rebounds && choice.mode.is_none(),
        show_of_hands: choice.show_of_hands,
    };
    Ok(RulesOfPlay::Turns(rules, Box::new(form)))
}
