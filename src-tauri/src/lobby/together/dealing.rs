//! Fetches each seat's packs, and has the rules deal a match from them.

use std::collections::BTreeSet;

use records::Marks;
use rules::{Entrant, Match, PackRef, PlayerName, SeatShortage, TooFewQuestions};

use super::rules_of_play::{RulesOfPlay, checked_seconds};
use super::{Checked, MatchField};
use crate::catalogue::Shelves;
use crate::lobby::choice::{candidates, fresh_game_id};
use crate::settings::MatchChoice;

const SHORTEN: &str = " o acorta la partida";

/// The packs that some seats share, and where a fault in them is shown.
struct Pool {
    packs: BTreeSet<String>,
    field: MatchField,
}

pub fn deal(
    choice: &MatchChoice,
    rules: &RulesOfPlay,
    names: Vec<PlayerName>,
    shelves: &mut Shelves,
    marks: &Marks,
) -> Checked<Match> {
    let (pools, entrants) = match rules {
        RulesOfPlay::Turns(rules, _) => entrants(choice, &names, rules.game.seconds)?,
        _ => (vec![Pool::of(&choice.packs, MatchField::Packs)], Vec::new()),
    };
    let (mut loaded, mut packs) = (Vec::new(), Vec::new());
    for pool in &pools {
        let ids: Vec<_> = pool.packs.iter().cloned().collect();
        let shelved = shelves
            .library
            .load_all(&ids)
            .map_err(|error| pool.field.because(error))?;
        for one in &shelved {
            let pack = PackRef {
                id: one.id.clone(),
                name: one.pack.name.clone(),
            };
            if !packs.contains(&pack) {
                packs.push(pack);
            }
        }
        loaded.push(shelved);
    }
    let mut questions: Vec<_> = loaded
        .iter()
        .map(|shelved| candidates(shelves, shelved, marks))
        .collect();
    let (id, rng) = (fresh_game_id(), &mut rand::rng());
    match rules {
        RulesOfPlay::Turns(rules, form) => {
            for pool in &mut questions {
                pool.retain(|candidate| form.admits(candidate.question));
            }
            let dealt = Match::in_turns(id, packs, rules, entrants, questions, rng);
            dealt.map_err(
                |SeatShortage {
                     pool,
                     available,
                     needed,
                 }| {
                    let few = TooFewQuestions { available, needed };
                    pools[pool].field.because(in_words(few, SHORTEN))
                },
            )
        }
        RulesOfPlay::AllAtOnce { rules, .. } => {
            let dealt = Match::all_at_once(id, packs, *rules, names, questions.concat(), rng);
            dealt.map_err(|few| MatchField::Packs.because(in_words(few, SHORTEN)))
        }
        RulesOfPlay::Programme => {
            let orderings = packs::ordering_questions().unwrap_or_default();
            let dealt = Match::programme(id, packs, names, questions.concat(), &orderings, rng);
            dealt.map_err(|few| MatchField::Packs.because(in_words(few, "")))
        }
    }
}

impl Pool {
    fn of(packs: &[String], field: MatchField) -> Pool {
        Pool {
            packs: packs.iter().cloned().collect(),
            field,
        }
    }
}

fn entrants(
    choice: &MatchChoice,
    names: &[PlayerName],
    seconds: Option<u32>,
) -> Checked<(Vec<Pool>, Vec<Entrant>)> {
    let (mut pools, mut entrants): (Vec<Pool>, _) = (Vec::new(), Vec::new());
    for (index, (seat, name)) in choice.seats.iter().zip(names).enumerate() {
        let own = match &seat.packs {
            Some(packs) => Pool::of(packs, MatchField::Seat(index)),
            None => Pool::of(&choice.packs, MatchField::Packs),
        };
        let shared = pools.iter().position(|pool| pool.packs == own.packs);
        entrants.push(Entrant {
            name: name.clone(),
            difficulty: seat.difficulty,
            seconds: checked_seconds(seat.seconds.or(seconds), MatchField::Seat(index))?,
            read_aloud: seat.read_aloud,
            pool: shared.unwrap_or(pools.len()),
        });
        pools.extend(shared.is_none().then_some(own));
    }
    Ok((pools, entrants))
}

fn in_words(TooFewQuestions { available, needed }: TooFewQuestions, or_else: &str) -> String {
    let there_are = match available {
        0 => return "No hay preguntas que jugar: marca algún paquete que las tenga.".to_owned(),
        1 => "Solo hay una pregunta".to_owned(),
        several => format!("Solo hay {several} preguntas"),
    };
    format!("{there_are} y hacen falta {needed}. Añade otro paquete{or_else}.")
}
