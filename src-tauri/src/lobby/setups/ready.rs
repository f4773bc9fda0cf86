//! The set-ups that come with the game. They bring only rules, and take the packs and seats on screen.

use rules::{CustomRules, Lifeline, LifelineCost, MatchFormat, Mode};

use super::{NamedSetup, SetupChoice};
use crate::lobby::GameChoice;
use crate::settings::MatchChoice;

pub const NAMES: [&str; 2] = ["Repaso en clase", "En familia"];

/// Packs of up to so many questions are reviewed whole: they fit in a lesson.
const LESSON: usize = 40;
/// How many are drawn from larger ones.
const SAMPLE: &str = "20";

pub fn all(current: &SetupChoice, questions: usize) -> Vec<NamedSetup> {
    let whole_pack = questions <= LESSON;
    let choices = match current {
        SetupChoice::Game(current) => games(current, whole_pack)
            .map(|(summary, choice)| (summary, SetupChoice::Game(Box::new(choice)))),
        SetupChoice::Match(current) => matches(current, whole_pack)
            .map(|(summary, choice)| (summary, SetupChoice::Match(Box::new(choice)))),
    };
    let named = NAMES.into_iter().zip(choices);
    let ready = named.map(|(name, (summary, setup))| NamedSetup {
        name: name.to_owned(),
        summary: summary.to_owned(),
        ready: true,
        lacks_packs: false,
        setup,
    });
    ready.collect()
}

fn games(current: &GameChoice, whole_pack: bool) -> [(&'static str, GameChoice); 2] {
    let relaxed = |base| CustomRules {
        timed: false,
        lifelines: vec![
            Lifeline::Fifty,
            Lifeline::Friend,
            Lifeline::Audience,
            Lifeline::Swap,
        ],
        lifeline_cost: Some(LifelineCost {
            for_points: "0".to_owned(),
            with_ladder: "0".to_owned(),
        }),
        ..CustomRules::starting_from(base)
    };
    let review = CustomRules {
        whole_pack,
        length: SAMPLE.to_owned(),
        play_on: true,
        ..relaxed(Mode::Contrarreloj)
    };
    let family = relaxed(Mode::Escalera);
    let with = |custom| GameChoice {
        mode: Mode::Personalizada,
        custom: Some(custom),
        fitted: false,
        ..current.clone()
    };
    [
        (
            "Sin reloj, se sigue aunque se falle y los comodines son gratis",
            with(review),
        ),
        (
            "Doce preguntas sin reloj, cuatro comodines y fallar no resta",
            with(family),
        ),
    ]
}

fn matches(current: &MatchChoice, whole_pack: bool) -> [(&'static str, MatchChoice); 2] {
    let plain = MatchChoice {
        seats: current.seats.clone(),
        packs: current.packs.clone(),
        group: current.group.clone(),
        ..MatchChoice::default()
    };
    let review = MatchChoice {
        format: MatchFormat::Todos,
        whole_pack,
        length: SAMPLE.to_owned(),
        ..plain.clone()
    };
    let family = MatchChoice {
        format: MatchFormat::Turnos,
        rounds: 5,
        rebounds: true,
        show_of_hands: true,
        ..plain
    };
    [
        (
            "Todos a la vez, sin reloj y sin que nadie quede fuera",
            review,
        ),
        (
            "Por turnos: cinco rondas con rebote y «Público» a mano alzada",
            family,
        ),
    ]
}
