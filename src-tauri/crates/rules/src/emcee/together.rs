//! What the presenter makes of a match: who leads, who is close, and how the room has voted.

use super::lines::{asking, room, seats};
use super::remark::Remark;
use super::{News, alone};
use crate::together::{RoundView, TurnView};
use crate::{AnswerState, Beat, GameView, MatchBeat, MatchView, Placing, Verdict};

/// With fewer answers than this, a room is not spoken of as one.
const SMALLEST_ROOM: usize = 3;

pub(super) fn remark(view: &MatchView, news: News) -> Remark {
    match (view.beat, &view.turns, &view.round, view.game()) {
        (MatchBeat::Over, ..) => on_podium(view).owed(),
        (MatchBeat::Standings, ..) => on_standings(view),
        (_, _, Some(round), _) => on_round(view, round),
        (MatchBeat::Ready, Some(turn), ..) => on_handover(view, turn),
        (_, Some(turn), _, Some(game)) => on_turn(view, turn, game, news),
        (_, _, _, Some(game)) => as_if_alone(view, game, news),
        _ => on_empty_chair(view),
    }
}

fn as_if_alone(view: &MatchView, game: &GameView, news: News) -> Remark {
    match view.beat {
        MatchBeat::Question => alone::remark(game, Beat::Question, news),
        MatchBeat::Suspense => alone::remark(game, Beat::Suspense, news),
        MatchBeat::Verdict => alone::remark(game, Beat::Verdict, news),
        _ => Remark::default(),
    }
}

fn on_handover(view: &MatchView, turn: &TurnView) -> Remark {
    let (rival, lead) = lead_of(view, turn.seat);
    let remark = about(view, turn.seat, rival).with_amount("gap", lead.abs(), &view.unit);
    if turn.sudden_death {
        return remark.or(seats::SUDDEN_DEATH).owed();
    }
    if turn.round == 1 {
        return remark.or(seats::WELCOME).or(asking::WELCOME).owed();
    }
    // Not at every turn, or he would be all that the room heard.
    let is_last = turn.round == turn.rounds;
    let speaks = is_last || (turn.round + turn.seat).is_multiple_of(2);
    remark
        .or_if(
            is_last && lead < 0 && turn.worth > -lead,
            seats::LAST_CHANCE,
        )
        .or_if(speaks && lead > 0, seats::LEADING)
        .or_if(speaks && lead == 0, seats::LEVEL)
        .or_if(
            speaks && lead < 0 && turn.worth > -lead,
            seats::WITHIN_REACH,
        )
        .or_if(speaks && lead < 0, seats::TRAILING)
}

fn on_turn(view: &MatchView, turn: &TurnView, game: &GameView, news: News) -> Remark {
    if let Some(rebound) = &turn.rebound {
        let remark = about(view, rebound.seat, placing_of(view, turn.seat));
        return match rebound.verdict {
            None => remark.or_if(view.beat == MatchBeat::Rebound, seats::REBOUND),
            Some(Verdict::Right) => remark.or(seats::REBOUND_WON),
            Some(Verdict::Wrong) => remark.or(seats::REBOUND_LOST),
            Some(_) => Remark::default(),
        };
    }
    let is_right = game
        .reveal
        .as_ref()
        .map(|reveal| reveal.verdict == Verdict::Right);
    if turn.sudden_death && view.beat != MatchBeat::Suspense {
        return about(view, turn.seat, None)
            .or_if(is_right == Some(true), seats::SURVIVED)
            .or_if(is_right == Some(false), seats::FALTERED);
    }
    // The handover has greeted the seat, and only a ladder has stakes to add.
    let is_opening = view.beat == MatchBeat::Question && news == News::Question;
    if is_opening && (turn.round == 1 || turn.ladder.is_none()) {
        return Remark::default();
    }
    let (rival, lead) = lead_of(view, turn.seat);
    let rung = |number| game.ladder.iter().find(|rung| rung.number == number);
    let worth = |number| rung(number).map_or(0, |rung| rung.amount);
    let below = turn.ladder.as_ref().map_or(0, |_| worth(game.number - 1));
    let overtakes = is_right == Some(true) && (1..worth(game.number) - below).contains(&lead);
    as_if_alone(view, game, news)
        .with_text("rival", name_of(view, rival))
        .first_if(overtakes, seats::OVERTAKING)
}

fn on_round(view: &MatchView, round: &RoundView) -> Remark {
    let remark = Remark::default().with("length", round.length);
    let (Some(votes), Some(reveal)) = (&round.votes, &round.reveal) else {
        let is_opening = view.beat == MatchBeat::Question;
        return remark
            .or_if(is_opening && round.number == 1, room::WELCOME)
            .or_if(is_opening && round.number == round.length, room::LAST);
    };
    let mut answers = round.board.answers.iter().zip(votes);
    let right = answers.find(|(answer, _)| answer.state == AnswerState::Right);
    let (right, all) = (right.map_or(0, |(_, &votes)| votes), votes.iter().sum());
    let remark = remark.with("right", right).with("all", all);
    match reveal.verdict {
        _ if all < SMALLEST_ROOM => remark,
        Verdict::Right if right == all => remark.or(room::EVERYONE).or(room::MOST),
        Verdict::Right => remark
            .or_if(right * 2 <= all, room::SPLIT)
            .or_if(right * 2 > all, room::MOST),
        Verdict::Wrong if right == 0 => remark.or(room::NOBODY),
        Verdict::Wrong if right == 1 => remark.or(room::ONLY_ONE),
        Verdict::Wrong => remark.or(room::FEW),
        _ => remark,
    }
}

fn on_standings(view: &MatchView) -> Remark {
    let [first, second, ..] = view.placings.as_slice() else {
        return Remark::default();
    };
    let gap = first.score - second.score;
    let remark = about(view, first.seat, Some(second)).with_amount("gap", gap, &view.unit);
    match gap {
        _ if first.score == 0 => remark,
        0 => remark.or(room::TIED),
        _ if gap * 5 <= first.score => remark.or(room::CLOSE).or(room::AHEAD),
        _ => remark.or(room::AHEAD),
    }
}

fn on_empty_chair(view: &MatchView) -> Remark {
    let Some(programme) = &view.programme else {
        return Remark::default();
    };
    let result = programme
        .race
        .as_ref()
        .and_then(|race| race.result.as_ref());
    match (view.beat, result.and_then(|result| result.quickest.first())) {
        (MatchBeat::RaceResult, Some(winner)) => about(view, winner.seat, None).or(room::QUICKEST),
        (MatchBeat::RaceResult, None) => Remark::default().or(room::NONE_QUICK),
        (MatchBeat::Ready, _) if programme.can_seat_another => {
            Remark::default().or(room::EMPTY_CHAIR)
        }
        _ => Remark::default(),
    }
}

fn on_podium(view: &MatchView) -> Remark {
    match view.placings.as_slice() {
        [first, ..] if first.score <= 0 => Remark::default().or(seats::NO_WINNER),
        [_, second, ..] if second.place == 1 => Remark::default().or(seats::SHARED),
        [first, rest @ ..] => {
            let is_close = rest
                .first()
                .is_some_and(|next| next.score * 5 >= first.score * 4);
            about(view, first.seat, rest.first())
                .or_if(is_close, seats::NARROW_WIN)
                .or(seats::WINNER)
        }
        [] => Remark::default(),
    }
}

fn about(view: &MatchView, seat: usize, rival: Option<&Placing>) -> Remark {
    let name = view.seats.get(seat).map_or("", |seat| &seat.name);
    let remark = Remark::default().with_text("name", name);
    remark.with_text("rival", name_of(view, rival))
}

fn name_of<'a>(view: &'a MatchView, placing: Option<&Placing>) -> &'a str {
    let seat = placing.and_then(|placing| view.seats.get(placing.seat));
    seat.map_or("", |seat| &seat.name)
}

fn placing_of(view: &MatchView, seat: usize) -> Option<&Placing> {
    view.placings.iter().find(|placing| placing.seat == seat)
}

/// The best of the others, and how far the seat is ahead of them.
fn lead_of(view: &MatchView, seat: usize) -> (Option<&Placing>, i64) {
    let rival = view.placings.iter().find(|placing| placing.seat != seat);
    let both = placing_of(view, seat).zip(rival);
    (
        rival,
        both.map_or(0, |(own, rival)| own.score - rival.score),
    )
}
