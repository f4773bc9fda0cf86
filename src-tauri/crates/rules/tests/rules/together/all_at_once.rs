use super::*;
use crate::table::bank;

pub const THREE: AllAtOnceRules = AllAtOnceRules {
    length: Some(3),
    order: Order::ByLevel,
    seconds: None,
    standings: false,
    by_speed: false,
};

impl Room {
    /// A symbol for each seat: `+` holds up the right card, `-` a wrong one and `.` none.
    fn mark(&mut self, cards: &str) -> &mut Room {
        for (seat, symbol) in cards.chars().enumerate() {
            let letter = self.letter(symbol == '+').filter(|_| symbol != '.');
            self.cue(MatchCue::Mark { seat, letter });
        }
        self
    }
}

#[test]
fn worked_matches_end_as_reckoned() {
    use RungState::{Missed, Won};
    let matches = [
        (
            ["++-", "+--", "+.."],
            [300, 100, 0],
            [1, 2, 3],
            [Won, Missed, Won],
        ),
        // A tie in the vote is no favourite, and nobody answering is a miss for the group.
        (
            ["+-.", "...", "-++"],
            [100; 3],
            [1; 3],
            [Missed, Missed, Won],
        ),
    ];
    for (questions, scores, places, climb) in matches {
        let mut room = Room::all_at_once(THREE, 3, &bank(1));
        let mut ladder = Vec::new();
        for cards in questions {
            ladder = room
                .mark(cards)
                .cue(MatchCue::Reveal)
                .view()
                .round
                .unwrap()
                .ladder;
            room.cue(CONTINUE);
        }
        assert!(room.played.is_over());
        assert_eq!(
            (room.scores(), room.places()),
            (scores.to_vec(), places.to_vec())
        );
        assert_eq!(
            ladder.iter().map(|rung| rung.state).collect::<Vec<_>>(),
            climb
        );
    }
}

#[test]
fn a_mark_can_be_corrected_until_the_reveal_and_is_kept_only_then() {
    let mut room = Room::all_at_once(THREE, 2, &bank(1));
    assert!(room.mark("-+").mark("+.").played.answers_from(0).is_empty());
    room.cue(MatchCue::Reveal);
    assert_eq!(
        room.attempt(&MatchCue::Mark {
            seat: 0,
            letter: None
        }),
        Err(Refusal::NotNow)
    );
    let verdicts: Vec<_> = room
        .played
        .answers_from(0)
        .iter()
        .map(|(_, one)| one.verdict)
        .collect();
    assert_eq!(verdicts, [Verdict::Right, Verdict::Unanswered]);
    assert_eq!(room.cue(MatchCue::Annul).scores(), [0, 0]);
}

#[test]
fn cards_are_marked_after_the_clock_stops_and_the_host_closes() {
    let mut room = Room::all_at_once(
        AllAtOnceRules {
            seconds: Some(10),
            ..THREE
        },
        2,
        &bank(1),
    );
    let mark = MatchCue::Mark {
        seat: 0,
        letter: Some(Letter::A),
    };
    room.cue(MatchCue::Play(Action::Shown)).wait(9);
    assert_eq!(room.attempt(&mark), Err(Refusal::ClockIsRunning));
    assert_eq!(
        room.wait(1).cue(mark).wait(600).played.beat(),
        MatchBeat::Marking
    );
}

#[test]
fn the_stage_is_never_told_of_a_place_below_the_fifth() {
    let mut room = Room::all_at_once(
        AllAtOnceRules {
            standings: true,
            ..THREE
        },
        8,
        &bank(1),
    );
    assert_eq!(
        room.mark("-.++++++").cue(MatchCue::Reveal).view().placings,
        []
    );
    let turn = room.played.turn();
    let view = room.cue(CONTINUE).view();
    let seats: Vec<_> = view.placings.iter().map(|placing| placing.seat).collect();
    assert_eq!(
        (view.beat, seats, view.also_tied),
        (MatchBeat::Standings, vec![2, 3, 4, 5, 6], 1)
    );
    assert_eq!(room.played.presenter_view(room.now).placings.len(), 8);
    assert_eq!(
        room.played
            .step(turn, &CONTINUE, room.now, &mut room.rng)
            .err(),
        Some(Refusal::OtherQuestion)
    );
}
