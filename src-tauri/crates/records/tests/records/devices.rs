//! The reports of matches that are really played from devices, where pupils come and go.

use std::time::{Duration, SystemTime};

use rand::SeedableRng;
use rand::rngs::SmallRng;
use records::{Records, Report, ReportOutcome};
use rules::*;
use tempfile::{TempDir, tempdir};

use crate::games::{open, question};

const NOW: Moment = Moment::ZERO;

/// A match that is stored after every step, as the app does.
struct Evening {
    played: Match,
    records: Records,
    _folder: TempDir,
}

fn rng() -> SmallRng {
    SmallRng::seed_from_u64(1)
}

fn name(text: &str) -> PlayerName {
    PlayerName::new(text).expect("a name")
}

impl Evening {
    /// "Rojos" plays with no device. The right answer is always A.
    fn of(format: MatchFormat) -> Evening {
        let questions: Vec<_> = (0..40).map(question).collect();
        let candidates = questions.iter().map(|one| Candidate::unseen("aula", one));
        let (id, names, candidates) = ("velada".into(), vec![name("Rojos")], candidates.collect());
        let rules = AllAtOnceRules {
            length: Some(5),
            order: Order::AsInPack,
            seconds: None,
            standings: false,
            by_speed: false,
        };
        let dealt = match format {
            MatchFormat::Programa => {
                Match::programme(id, vec![], names, candidates, &[], &mut rng())
            }
            _ => Match::all_at_once(id, vec![], rules, names, candidates, &mut rng()),
        };
        let played = dealt
            .expect("a match")
            .with_phones(Phones { hide_text: false });
        let folder = tempdir().expect("a folder");
        Evening {
            played: played.started(NOW),
            records: open(folder.path()),
            _folder: folder,
        }
    }

    fn store(&mut self, played: Match) {
        self.records
            .save_match(&played, SystemTime::now())
            .expect("saved");
        self.played = played;
    }

    /// A guest's id is their initial.
    fn room(&mut self, names: &[&str]) {
        let guest = |text: &&str| Guest {
            id: GuestId(text.as_bytes()[0].into()),
            name: name(text),
            connected: true,
        };
        let guests: Vec<_> = names.iter().map(guest).collect();
        self.store(self.played.follow(&guests, NOW).expect("a change").played);
    }

    fn answer(&mut self, initial: char, letter: Letter) {
        let cue = PhoneCue {
            turn: self.played.turn(),
            action: PhoneAction::Answer { letter },
        };
        let later = NOW + Duration::from_secs(4);
        let heard = self
            .played
            .hear(GuestId(initial.into()), &cue, later, &mut rng());
        self.store(heard.expect("an answer").played);
    }

    fn cue(&mut self, cues: impl IntoIterator<Item = MatchCue>) {
        for cue in cues {
            let next = self.played.step(self.played.turn(), &cue, NOW, &mut rng());
            self.store(next.unwrap_or_else(|refusal| panic!("{cue:?}: {refusal:?}")));
        }
    }

    fn report(mut self) -> Report {
        self.cue([MatchCue::End]);
        self.records.report("velada").expect("a report")
    }
}

/// Each pupil's name, cells and mark.
fn grid(report: &Report) -> Vec<String> {
    let sign = |outcome| match outcome {
        ReportOutcome::Right => '+',
        ReportOutcome::Wrong => 'x',
        ReportOutcome::Unanswered => '-',
        ReportOutcome::Annulled => '/',
        ReportOutcome::Swapped => '~',
        ReportOutcome::Absent => '.',
    };
    let rows = report.pupils.iter().map(|pupil| {
        let cells: String = pupil.cells.iter().map(|cell| sign(cell.outcome)).collect();
        format!("{} {cells} {:?}", pupil.name, pupil.counts.mark)
    });
    rows.collect()
}

const GO_ON: MatchCue = MatchCue::Play(Action::Continue);

#[test]
fn a_late_phone_is_marked_on_what_it_was_asked_and_a_removed_one_is_left_out() {
    let mut evening = Evening::of(MatchFormat::Todos);
    evening.room(&["Ana", "Intruso"]);
    evening.answer('A', Letter::A);
    evening.answer('I', Letter::C);
    let letter = Some(Letter::B);
    evening.cue([MatchCue::Mark { seat: 0, letter }, MatchCue::Reveal]);
    evening.room(&["Ana", "Zoe"]);
    evening.cue([GO_ON]);
    evening.answer('Z', Letter::A);
    evening.cue([MatchCue::Reveal, GO_ON]);
    evening.answer('A', Letter::A);
    evening.cue([MatchCue::Annul]);

    let report = evening.report();
    let rows = [
        "Ana +-/ Some(5.0)",
        "Rojos x-/ Some(0.0)",
        "Zoe .+/ Some(10.0)",
    ];
    assert_eq!(grid(&report), rows);
    let first = &report.questions[0];
    assert_eq!(
        (&first.votes[..], first.seconds),
        (&[1, 1, 0, 0][..], Some(4.0))
    );
}

#[test]
fn in_el_programa_the_audience_is_marked_too_and_a_swap_is_nobodys_absence() {
    let mut evening = Evening::of(MatchFormat::Programa);
    let say = |letter| {
        let answer = MatchCue::Play(Action::Answer { letter });
        [answer, MatchCue::Play(Action::Confirm), MatchCue::Skip]
    };
    evening.room(&["Ana", "Luis"]);
    evening.cue([MatchCue::Pick { seat: 1 }]);
    evening.answer('L', Letter::B);
    evening.cue(say(Letter::A));
    evening.cue([GO_ON]);
    evening.room(&["Ana", "Luis", "Zoe"]);
    let lifeline = Lifeline::Swap;
    evening.cue([MatchCue::Play(Action::Lifeline { lifeline })]);
    evening.answer('Z', Letter::A);
    evening.cue(say(Letter::C));

    let report = evening.report();
    assert_eq!(
        grid(&report),
        [
            "Ana +~x Some(5.0)",
            "Luis x~- Some(0.0)",
            "Rojos .~. None",
            "Zoe .~+ Some(10.0)"
        ]
    );
    assert_eq!(report.questions[1].voided, Some(ReportOutcome::Swapped));
}
