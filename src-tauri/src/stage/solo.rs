//! The game for one, on the stage.

use std::time::SystemTime;

use rules::{Action, Cue, Game, Moment, Refusal, Reply, Setup, Show};

use super::{Performance, Snapshot, Stage};
use crate::archive::{Keeper, Saving};
use crate::error::{ErrorKind, Result};
use crate::events::{Event, Outbox};
use crate::updates::{Scene, Standing, Tick, Update};

impl Stage<Show> {
    pub fn unfinished(&self) -> Option<Game> {
        let show = self.snapshot().ok()?.live;
        is_unfinished(&show).then(|| show.game().clone())
    }

    /// Lets a caller find out before it deals.
    pub fn require_free(&self) -> Result<()> {
        require_free(self.snapshot().ok().map(|snapshot| snapshot.live).as_ref())
    }

    pub async fn begin(&self, setup: Setup) -> Result<Update> {
        let begun = self.change(|show, now| {
            require_free(show)?;
            Ok(Show::new(Game::new(setup, now), now))
        });
        self.update_of(begun.await?).await
    }

    pub async fn play(&self, game: &str, turn: usize, action: Action) -> Result<Update> {
        let played = self.change(|show, now| {
            Ok(named(show, game)?.play(turn, action, now, &mut rand::rng())?)
        });
        self.update_of(played.await?).await
    }

    pub async fn cue(&self, game: &str, turn: usize, cue: Cue) -> Result<Scene> {
        let cued = self
            .change(|show, now| Ok(named(show, game)?.cue(turn, cue, now, &mut rand::rng())?));
        Ok(cued.await?.scene())
    }

    /// Leaves whichever question is current, for those who have no view to name one from.
    pub async fn abandon(&self) -> Result<Update> {
        let left = self.change(|show, now| {
            let show = show.ok_or(Refusal::GameOver)?;
            Ok(show.play(show.game().turn(), Action::Abandon, now, &mut rand::rng())?)
        });
        self.update_of(left.await?).await
    }

    pub async fn update(&self) -> Result<Update> {
        self.update_of(self.snapshot()?).await
    }

    async fn update_of(&self, snapshot: Snapshot<Show>) -> Result<Update> {
        let archive = &self.0.archive;
        archive.run(move |keeper| Ok(snapshot.update(keeper))).await
    }
}

impl Snapshot<Show> {
    pub fn scene(&self) -> Scene {
        Scene {
            revision: self.revision,
            game: self.live.view(self.now),
            beat: self.live.beat(),
            waiting: self.live.is_waiting(),
            can_pause: self.live.can_pause(),
            paused: self.live.is_paused(),
        }
    }

    fn update(&self, keeper: &Keeper) -> Update {
        let game = self.live.game();
        let standing = game
            .ending()
            .and_then(|_| keeper.records.standing(game).ok()?);
        let achievements = game
            .ending()
            .and_then(|_| keeper.records.new_badges(game).ok());
        Update {
            achievements: achievements.unwrap_or_default(),
            revision: self.revision,
            game: self.live.unstaged_view(self.now),
            saved: keeper.is_saved(&game.setup().id),
            standing: standing.map(|(place, games)| Standing { place, games }),
        }
    }
}

impl Performance for Show {
    fn next_wake(&self, now: Moment) -> Option<Moment> {
        Show::next_wake(self, now)
    }

    fn wake(&self, now: Moment) -> Option<Show> {
        Show::wake(self, now, &mut rand::rng())
    }

    fn tick(snapshot: &Snapshot<Show>) -> Option<Event> {
        Some(Event::Tick(Tick {
            revision: snapshot.revision,
            clock: snapshot.live.clock(snapshot.now)?,
        }))
    }

    fn record(snapshot: &Snapshot<Show>, before: Option<&Show>, keeper: &mut Keeper) -> Vec<Event> {
        let (game, before) = (snapshot.live.game(), before.map(Show::game));
        let mut events = vec![Event::Scene(Box::new(snapshot.scene()))];
        if before != Some(game) {
            keeper.save(saving(game));
        }
        let was_running = before.is_some_and(|before| before.clock(snapshot.now).is_some());
        if was_running && game.reply() == Some(Reply::TimedOut) {
            events.push(Event::Game(Box::new(snapshot.update(keeper))));
        }
        events
    }
}

/// Takes up the saved game. One that has timed out for good goes to the ranking instead.
pub fn recover(keeper: &mut Keeper, outbox: &Outbox, now: Moment) -> Option<Show> {
    let mut last = None;
    while !last.as_ref().is_some_and(is_unfinished) && !keeper.is_behind() {
        let saved = keeper.records.saved_game();
        let Ok(Some(game)) = saved.map_err(|error| outbox.notify(error)) else {
            break;
        };
        if game.ending().is_some() {
            outbox.notify(timed_out_while_closed(&game));
        }
        keeper.save(saving(&game));
        last = Some(Show::new(game, now));
    }
    last
}

fn saving(game: &Game) -> Saving {
    let (kept, now) = (game.clone(), SystemTime::now());
    Saving {
        game: game.setup().id.clone(),
        bound_for: game.ending().map(|_| "el ranking"),
        write: Box::new(move |records| records.save(&kept, now)),
    }
}

fn is_unfinished(show: &Show) -> bool {
    show.game().ending().is_none()
}

fn require_free(show: Option<&Show>) -> Result<()> {
    if show.is_some_and(is_unfinished) {
        return Err(ErrorKind::Refused.because("Termina o abandona antes la partida en curso."));
    }
    Ok(())
}

fn named<'a>(show: Option<&'a Show>, game: &str) -> Result<&'a Show> {
    let show = show.filter(|show| show.game().setup().id == game);
    Ok(show.ok_or(Refusal::GameOver)?)
}

fn timed_out_while_closed(game: &Game) -> String {
    let (player, unit) = (game.setup().player.as_str(), game.rules().stakes.unit());
    format!(
        "El juego se cerró con el reloj en marcha: la partida de {player} terminó con {} {unit}.",
        game.score()
    )
}
