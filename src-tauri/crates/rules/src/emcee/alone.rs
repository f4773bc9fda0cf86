//! What the presenter makes of one contestant's game.

use super::News;
use super::lines::{asking, helping, parting, verdicts};
use super::remark::Remark;
use crate::staging::CLOSEST;
use crate::{Beat, Ending, GameView, Lifeline, Pace, Purpose, RungState, RungView, Verdict};

/// Right answers in a row that are worth a word.
const STREAKS: [usize; 3] = [3, 7, 9];

pub(super) fn remark(game: &GameView, beat: Beat, news: News) -> Remark {
    let remark = facts_of(game);
    match (beat, news) {
        (Beat::Question, News::Help(lifeline)) => on_help(remark, game, lifeline),
        (Beat::Question, _) if game.chosen().is_some() => {
            let is_his_turn = game.tension > 1 && game.number.is_multiple_of(2);
            remark.or_if(is_his_turn || game.staging.closeness > 0, asking::DOUBT)
        }
        (Beat::Question, News::Question) => on_question(remark, game),
        (Beat::Question, News::Nothing) => remark,
        (Beat::Suspense, _) => remark
            .or_if(game.staging.closeness == CLOSEST, asking::LAST_SUSPENSE)
            .or_if(game.staging.is_drawn_out(), asking::SUSPENSE),
        (Beat::Verdict, _) => on_verdict(remark, game),
        (Beat::Over, _) => on_parting(remark, game).owed(),
    }
}

fn facts_of(game: &GameView) -> Remark {
    let (unit, outlook) = (&game.unit, game.outlook.as_ref());
    let letter = game.chosen().map(|letter| letter.to_string());
    Remark::default()
        .with_text("name", &game.player)
        .with_text("category", game.board.category.as_deref().unwrap_or(""))
        .with("number", game.number)
        .with("length", game.length)
        .with("streak", streak(&game.ladder))
        .with("letter", letter.unwrap_or_default())
        .with("lifeline", unused(game).next().map_or("", in_words))
        .with_amount("held", game.score, unit)
        .with_amount("prize", outlook.map_or(0, |one| one.if_right), unit)
        .with_amount("safe", outlook.map_or(0, |one| one.if_missed), unit)
}

fn on_question(remark: Remark, game: &GameView) -> Remark {
    if game.number == 1 {
        return remark
            .or_if(game.purpose == Purpose::Practice, asking::PRACTICE)
            .or_if(
                matches!(game.purpose, Purpose::Challenge { .. }),
                asking::CHALLENGE,
            )
            .or_if(game.clock.is_some(), asking::WELCOME_WITH_CLOCK)
            .or(asking::WELCOME)
            .owed();
    }
    if game.staging.closeness == CLOSEST {
        return remark.or(asking::TOP_PRIZE).owed();
    }
    if game.staging.entrance.is_some() {
        let at_risk = game
            .outlook
            .as_ref()
            .map_or(0, |one| game.score - one.if_missed);
        let has_none_left = !game.lifelines.is_empty() && unused(game).count() == 0;
        let is_odd = game.number % 2 == 1;
        return remark
            .or_if(at_risk == 0 && was_net(game), asking::FREE_SHOT)
            .or_if(unused(game).count() == 1 && !is_odd, asking::ONE_LIFELINE)
            .or_if(has_none_left && !is_odd, asking::NO_LIFELINES)
            .or_if(at_risk > 0 && is_odd, asking::AT_RISK)
            .or(asking::HIGH_STAKES);
    }
    // Against the clock he lets the player read, and elsewhere he picks his moments.
    let has_time = game.pace == Pace::Explained && game.clock.is_none();
    let is_net = game.ladder.iter().any(|rung| rung.current && rung.net);
    let names_category = has_time && game.board.category.is_some() && game.number % 4 == 3;
    remark
        .or_if(game.number == game.length, asking::LAST)
        .or_if(is_net, asking::NET_AHEAD)
        .or_if(names_category, asking::CATEGORY)
}

fn on_help(remark: Remark, game: &GameView, lifeline: Lifeline) -> Remark {
    let was_the_last = game.lifelines.len() > 1 && unused(game).count() == 0;
    remark
        .or_if(was_the_last, helping::THE_LAST)
        .or_if(game.number <= 2, helping::SO_SOON)
        .or(match lifeline {
            Lifeline::Fifty => helping::FIFTY,
            Lifeline::Time => helping::TIME,
            Lifeline::Friend => helping::FRIEND,
            Lifeline::Audience => helping::AUDIENCE,
            Lifeline::Swap => helping::SWAP,
        })
}

fn on_verdict(remark: Remark, game: &GameView) -> Remark {
    let Some(reveal) = &game.reveal else {
        return remark;
    };
    let ending = game.outcome.as_ref().map(|outcome| outcome.ending);
    let is_at_summit = game.staging.closeness > 0;
    match reveal.verdict {
        Verdict::Right if game.staging.closeness == CLOSEST => {
            remark.or(verdicts::TOP_PRIZE).owed()
        }
        Verdict::Right if reveal.won_net => remark.or(verdicts::NET).owed(),
        Verdict::Right => {
            let previous = game.ladder.iter().find(|one| one.number + 1 == game.number);
            let is_back = previous.is_some_and(|rung| rung.state == RungState::Missed);
            let was_helped = game.friend.is_some() || game.audience.is_some();
            remark
                .or_if(is_at_summit, verdicts::HIGH_STAKES)
                .or_if(was_helped, verdicts::HELPED)
                .or_if(is_back, verdicts::COMEBACK)
                .or_if(STREAKS.contains(&streak(&game.ladder)), verdicts::STREAK)
                .or_if(game.tension == 1, verdicts::EASY)
                .or(verdicts::RIGHT)
        }
        Verdict::Wrong if ending == Some(Ending::Missed) => {
            let has_net = game
                .ladder
                .iter()
                .any(|one| one.net && one.state == RungState::Won);
            remark
                .or_if(game.number == 1, verdicts::OUT_AT_ONCE)
                .or_if(is_at_summit, verdicts::OUT_AT_THE_SUMMIT)
                .or_if(unused(game).count() > 1, verdicts::OUT_WITH_LIFELINES)
                .or_if(has_net, verdicts::OUT_WITH_A_NET)
                .or(verdicts::WRONG)
                .owed()
        }
        Verdict::Wrong => remark
            .or_if(ending.is_none(), verdicts::PLAYING_ON)
            .or(verdicts::WRONG),
        Verdict::TimedOut => remark.or(verdicts::TIMED_OUT),
        Verdict::Unanswered => remark.or(verdicts::WALKING_AWAY),
        Verdict::Swapped | Verdict::Annulled => remark,
    }
}

fn on_parting(remark: Remark, game: &GameView) -> Remark {
    let Some(outcome) = &game.outcome else {
        return remark;
    };
    match outcome.ending {
        _ if game.purpose != Purpose::Contest => remark.or(parting::STUDIED),
        Ending::Won => remark.or(parting::WON),
        _ if outcome.cheque.is_some() => remark.or(parting::PAID),
        _ if game.score > 0 => remark.or(parting::SCORED),
        _ => remark.or(parting::EMPTY_HANDED),
    }
}

fn unused(game: &GameView) -> impl Iterator<Item = Lifeline> {
    let left = game.lifelines.iter().filter(|one| !one.used);
    left.map(|one| one.lifeline)
}

/// The right answers in a row, up to the last question that was settled.
fn streak(ladder: &[RungView]) -> usize {
    let settled = ladder
        .iter()
        .rev()
        .skip_while(|rung| rung.state == RungState::Ahead);
    settled
        .take_while(|rung| rung.state == RungState::Won)
        .count()
}

/// Whether the question before this one was a safety net.
fn was_net(game: &GameView) -> bool {
    let mut rungs = game.ladder.iter();
    rungs.any(|rung| rung.net && rung.number + 1 == game.number)
}

fn in_words(lifeline: Lifeline) -> &'static str {
    match lifeline {
        Lifeline::Fifty => "el 50\u{a0}%",
        Lifeline::Time => "el tiempo extra",
        Lifeline::Friend => "la llamada",
        Lifeline::Audience => "el público",
        Lifeline::Swap => "el cambio",
    }
}
