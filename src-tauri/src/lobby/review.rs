//! "Repasar las falladas": a game or a match on the questions of a report, as they were asked.

use records::{MissedBy, Report, ReportPupil};
use rules::{
    AllAtOnceRules, Candidate, Guest, Match, MatchFormat, Mode, Order, PackRef, PlayerName,
    Purpose, Rules, Setup, deal, distinct, name_key,
};

use super::choice::fresh_game_id;
use crate::catalogue::Shelves;
use crate::error::{ErrorKind, Result};
use crate::settings::{MatchChoice, SeatChoice};

const TITLE: &str = "Repaso de ";

pub struct Review<'a> {
    report: &'a Report,
    questions: Vec<Candidate<'a>>,
}

impl<'a> Review<'a> {
    pub fn of(report: &'a Report, missed: MissedBy, shelves: &mut Shelves) -> Result<Review<'a>> {
        let questions = distinct(report.missed(missed));
        let questions = shelves.without_missing_pictures(&[], questions);
        if questions.is_empty() {
            return Err(ErrorKind::Choice
                .because("No hay preguntas que repasar: no se falló ninguna, o falta su imagen."));
        }
        Ok(Review { report, questions })
    }

    /// As practice: unranked, with no clock and no lifeline, and to the last question.
    pub fn alone(self, player: PlayerName) -> Result<Setup> {
        let rules = Rules::quiz(self.questions.len());
        Ok(Setup {
            id: fresh_game_id(),
            player,
            mode: Mode::Personalizada,
            purpose: Purpose::Practice,
            packs: self.packs(),
            deck: deal(&rules, self.questions, &mut rand::rng())?,
            rules,
        })
    }

    /// All at once, for whoever is in the room and for the seats that `played` with cards. With
    /// no `guests`, everyone has cards. It also gives the choice that a rematch starts from.
    pub fn together(
        self,
        played: MatchChoice,
        guests: Option<&[Guest]>,
    ) -> Result<(Match, MatchChoice)> {
        let guests = guests.filter(|guests| !guests.is_empty());
        let seats = self.seats_with_cards(&played, guests);
        let most = MatchFormat::Todos.most_seats();
        if seats.len() > most {
            return Err(ErrorKind::Choice.because(format!(
                "Con tarjetas caben {most} jugadores. Abre la sala para que entren con el móvil, \
                 o repasa con una sola respuesta."
            )));
        }
        let names = seats.iter().map(|seat| PlayerName::new(&seat.name));
        let names = names.collect::<std::result::Result<_, _>>()?;
        let rules = AllAtOnceRules {
            length: None,
            order: Order::AsInPack,
            seconds: None,
            standings: false,
            by_speed: false,
        };
        let (id, packs, rng) = (fresh_game_id(), self.packs(), &mut rand::rng());
        let dealt = Match::all_at_once(id, packs, rules, names, self.questions, rng)?;
        Ok((played.seat(guests, dealt), MatchChoice { seats, ..played }))
    }

    fn seats_with_cards(&self, played: &MatchChoice, guests: Option<&[Guest]>) -> Vec<SeatChoice> {
        let seat = |pupil: &ReportPupil| {
            let (name, key) = (pupil.name.clone(), name_key(&pupil.name));
            let before = played.seats.iter().find(|seat| name_key(&seat.name) == key);
            let has_cards = guests.is_none_or(|guests| {
                let mut in_the_room = guests.iter().map(|guest| name_key(guest.name.as_str()));
                before.is_some() && !in_the_room.any(|other| other == key)
            });
            has_cards.then(|| SeatChoice {
                name,
                ..before.cloned().unwrap_or_default()
            })
        };
        self.report.pupils.iter().filter_map(seat).collect()
    }

    /// What the next report says that it was played with.
    fn packs(&self) -> Vec<PackRef> {
        let played = self.report.about.packs.trim_start_matches(TITLE);
        vec![PackRef {
            id: format!("repaso:{played}"),
            name: format!("{TITLE}{played}"),
        }]
    }
}
