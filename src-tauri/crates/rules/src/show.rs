//! A game as it is staged: the wait before a verdict, how long the verdict stays, and when the
//! next question comes by itself.

use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::stopwatch::Stopwatch;
use crate::{Action, ClockView, Ending, Game, GameView, Moment, Pace, Refusal, Reply};

/// How long a verdict stays where what follows comes by itself.
const RIGHT_VERDICT: Duration = Duration::from_secs(2);
const OTHER_VERDICT: Duration = Duration::from_secs(3);

/// Where the staging of a question stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    Question,
    /// The answer is final, and its verdict is held back.
    Suspense,
    Verdict,
    /// Time for the end screen.
    Over,
}

/// What a page can tell the show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Cue {
    /// Cuts short a wait that would end by itself.
    Skip,
    /// The player is being asked something: nothing follows the verdict until `Release`. A
    /// question's clock runs on.
    Hold,
    Release,
    /// Stops the clock too, and so is only for a mode that is not ranked.
    Pause,
    Resume,
    #[serde(untagged)]
    Play(Action),
}

#[derive(Clone, Debug)]
pub struct Show {
    game: Game,
    beat: Beat,
    /// The game's own time, in which all its moments are.
    stopwatch: Stopwatch,
    /// When the beat began.
    since: Moment,
    /// False while a program plays in its own time, through [`Show::play`].
    is_paced: bool,
    is_held: bool,
    /// What is on stage during the suspense: the game just before its verdict.
    veiled: Option<Game>,
}

impl Show {
    pub fn new(game: Game, now: Moment) -> Show {
        let paused_at = game.progress().paused_at;
        let stopwatch = paused_at.map_or(Stopwatch::running_from(now), Stopwatch::stopped_at);
        Show {
            beat: game.reply().map_or(Beat::Question, |_| Beat::Verdict),
            game,
            stopwatch,
            since: stopwatch.read(now),
            is_paced: false,
            is_held: false,
            veiled: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn beat(&self) -> Beat {
        self.beat
    }

    /// Whether [`Cue::Skip`] would do anything.
    pub fn is_waiting(&self) -> bool {
        self.length_of_beat().is_some()
    }

    /// What the room may see, which in the suspense is not yet the verdict.
    pub fn view(&self, now: Moment) -> GameView {
        self.view_of(self.on_stage(), now)
    }

    /// The game as it stands, with its verdict even in the suspense.
    pub fn unstaged_view(&self, now: Moment) -> GameView {
        self.view_of(&self.game, now)
    }

    pub fn clock(&self, now: Moment) -> Option<ClockView> {
        Some(
            self.stopwatch
                .show(self.game.clock(self.stopwatch.read(now))?),
        )
    }

    pub fn can_pause(&self) -> bool {
        !self.game.setup().mode.is_ranked() && self.on_stage().ending().is_none()
    }

    pub fn is_paused(&self) -> bool {
        !self.stopwatch.is_running()
    }

    /// An action with no staging: its verdict shows at once, and stays until the next action.
    pub fn play(
        &self,
        turn: usize,
        action: Action,
        now: Moment,
        rng: &mut impl Rng,
    ) -> Result<Show, Refusal> {
        let mut next = self.clone();
        next.is_paced = false;
        next.set_running(true, now);
        let now = next.stopwatch.read(now);
        next.adopt(next.game.step(turn, action, now, rng)?, now);
        Ok(next)
    }

    pub fn cue(
        &self,
        turn: usize,
        cue: Cue,
        now: Moment,
        rng: &mut impl Rng,
    ) -> Result<Show, Refusal> {
        let mut next = self.clone();
        next.is_paced = true;
        let (real_time, now) = (now, self.stopwatch.read(now));
        match cue {
            // These are about the player, and so hold for whichever question is up.
            Cue::Hold => next.is_held = true,
            Cue::Release => (next.is_held, next.since) = (false, now),
            Cue::Pause if !self.can_pause() => return Err(Refusal::NoPause),
            Cue::Pause | Cue::Resume => next.set_running(cue == Cue::Resume, real_time),
            _ if self.is_paused() => return Err(Refusal::Paused),
            _ if turn != self.game.turn() => return Err(Refusal::OtherQuestion),
            Cue::Skip if self.is_waiting() => next.go_on(now, rng)?,
            Cue::Skip => return Err(Refusal::NothingToSkip),
            Cue::Play(_) if self.beat == Beat::Suspense => return Err(Refusal::AlreadyAnswered),
            Cue::Play(Action::Continue) if self.beat == Beat::Verdict => next.go_on(now, rng)?,
            Cue::Play(action) => next.adopt(self.game.step(turn, action, now, rng)?, now),
        }
        Ok(next)
    }

    /// When something next happens by itself: a second passes on the clock, or a wait ends.
    pub fn next_wake(&self, now: Moment) -> Option<Moment> {
        let tick = || self.game.next_tick(self.stopwatch.read(now));
        self.stopwatch.when(self.end_of_wait().or_else(tick)?)
    }

    /// The show after what is due by now, or none if nothing is.
    pub fn wake(&self, now: Moment, rng: &mut impl Rng) -> Option<Show> {
        let (mut next, now) = (self.clone(), self.stopwatch.read(now));
        if self.is_paused() {
            return None;
        } else if self.end_of_wait().is_some_and(|end| now >= end) {
            next.go_on(now, rng).ok()?;
        } else {
            let timed_out = self.game.step(self.game.turn(), Action::TimeOut, now, rng);
            next.adopt(timed_out.ok()?, now);
        }
        Some(next)
    }

    fn on_stage(&self) -> &Game {
        self.veiled.as_ref().unwrap_or(&self.game)
    }

    fn view_of(&self, game: &Game, now: Moment) -> GameView {
        GameView {
            clock: self.clock(now),
            ..game.view(self.stopwatch.read(now))
        }
    }

    fn set_running(&mut self, is_running: bool, now: Moment) {
        self.stopwatch = self.stopwatch.set(is_running, now);
        self.game
            .set_paused((!is_running).then(|| self.stopwatch.read(now)));
    }

    fn length_of_beat(&self) -> Option<Duration> {
        match (self.beat, self.game.rules().pace, self.game.reply()) {
            (Beat::Suspense, ..) => Some(self.game.staging().suspense()),
            (Beat::Verdict, Pace::Brisk, Some(Reply::Right)) => Some(RIGHT_VERDICT),
            (Beat::Verdict, Pace::Brisk, _) => Some(OTHER_VERDICT),
            _ => None,
        }
    }

    fn end_of_wait(&self) -> Option<Moment> {
        // Once the game is over there is nothing left to ask the player.
        let is_held = self.is_held && self.beat == Beat::Verdict && self.game.ending().is_none();
        let length = self.length_of_beat().filter(|_| self.is_paced && !is_held);
        Some(self.since + length?)
    }

    fn go_on(&mut self, now: Moment, rng: &mut impl Rng) -> Result<(), Refusal> {
        if self.beat == Beat::Suspense {
            self.begin(Beat::Verdict, now);
        } else if self.game.ending().is_some() {
            self.begin(Beat::Over, now);
        } else {
            let turn = self.game.turn();
            self.adopt(self.game.step(turn, Action::Continue, now, rng)?, now);
        }
        Ok(())
    }

    fn adopt(&mut self, game: Game, now: Moment) {
        let before = std::mem::replace(&mut self.game, game);
        let is_drawn_out = self.is_paced && self.game.rules().pace == Pace::Explained;
        // Leaving reveals nothing new, unless it is by walking away from an open question.
        let has_left = before.reply().is_some() || self.game.ending() == Some(Ending::Abandoned);
        match (self.game.reply(), self.game.given()) {
            (None, _) => self.begin(Beat::Question, now),
            _ if has_left => self.begin(Beat::Over, now),
            (_, letter @ Some(_)) if is_drawn_out => {
                self.begin(Beat::Suspense, now);
                self.veiled = Some(before.awaiting_verdict(letter));
            }
            _ => self.begin(Beat::Verdict, now),
        }
    }

    fn begin(&mut self, beat: Beat, now: Moment) {
        (self.beat, self.since, self.veiled) = (beat, now, None);
    }
}
