//! Playing something again: a named set-up, or the last match with the next group.

use room::RoomCue;
use rules::{NameFault, PlayerName, name_key};
use serde_json::json;
use tauri::State;

use crate::error::{ErrorKind, Result};
use crate::host::{Host, Owners};
use crate::lobby::{NamedSetup, SetupChoice, SetupKind};
use crate::settings::{MatchChoice, Settings};

const MOST_SETUPS: usize = 100;

/// Those of `current`'s kind: the ready ones, made for its packs and seats, and then the saved ones.
#[tauri::command]
pub async fn setups(host: State<'_, Host>, current: SetupChoice) -> Result<Vec<NamedSetup>> {
    let kind = current.kind().id();
    let saved = host.with_records(move |records| Ok(records.setups(kind)?));
    let saved = saved.await?;
    host.with_packs(move |shelves| Ok(NamedSetup::list(&current, saved, &shelves.listing().packs)))
        .await
}

/// Replaces any of its kind that has that name.
#[tauri::command]
pub async fn save_setup(host: State<'_, Host>, name: String, setup: SetupChoice) -> Result<()> {
    let (name, kind) = (
        named(&name, "Ponle un nombre para guardarla.")?,
        setup.kind().id(),
    );
    if NamedSetup::is_ready(&name) {
        return Err(
            ErrorKind::Name.because("Ese nombre es de una que viene con el juego: elige otro.")
        );
    }
    host.with_records(move |records| {
        let mut others = records.setups::<SetupChoice>(kind)?;
        others.retain(|(other, _)| name_key(other) != name_key(&name));
        if others.len() >= MOST_SETUPS {
            let message = format!("Ya hay {MOST_SETUPS} guardadas: borra antes alguna.");
            return Err(ErrorKind::Choice.because(message));
        }
        Ok(records.save_setup(kind, &name, &setup)?)
    })
    .await
}

#[tauri::command]
pub async fn delete_setup(host: State<'_, Host>, kind: SetupKind, name: String) -> Result<()> {
    host.with_records(move |records| Ok(records.delete_setup(kind.id(), &name)?))
        .await
}

/// Makes the last match's choice the one that "Jugar juntos" opens with, for another group.
/// Numbered teams stay, and the last group's own names and phones do not.
#[tauri::command]
pub async fn next_group(host: State<'_, Host>, name: String) -> Result<Settings> {
    let owners = host.owners().await?;
    let mut choice = choice_of_last_match(owners).await?;
    choice.group = named(&name, "Escribe el nombre del grupo.")?;
    choice.seats.retain(|seat| is_numbered_team(&seat.name));
    if owners.venue.view().await.is_some() {
        owners.venue.direct(RoomCue::DismissAll).await?;
    }
    let changes = json!({ "together": choice });
    owners.preferences.remember(changes).await
}

/// A disk that fails is told of by the match's own saving, and is no reason not to play.
pub(super) async fn keep_with_match(
    owners: &Owners,
    id: String,
    choice: MatchChoice,
) -> Result<()> {
    let kept = owners.archive.run(move |keeper| {
        _ = keeper
            .records
            .keep_match_choice(&id, choice.group.trim(), &choice);
        Ok(())
    });
    kept.await
}

/// The settings stand in for a choice that was not kept.
pub(super) async fn choice_of_last_match(owners: &Owners) -> Result<MatchChoice> {
    let id = owners.together.snapshot()?.live.setup().id.clone();
    let kept = owners
        .archive
        .run(move |keeper| Ok(keeper.records.match_choice(&id)?));
    match kept.await {
        Ok(Some(choice)) => Ok(choice),
        _ => Ok(owners.preferences.current().await?.together),
    }
}

fn named(typed: &str, if_blank: &str) -> Result<String> {
    match PlayerName::new(typed) {
        Err(NameFault::Blank) => Err(ErrorKind::Name.because(if_blank)),
        name => Ok(name?.as_str().to_owned()),
    }
}

fn is_numbered_team(name: &str) -> bool {
    let key = name_key(name);
    key.strip_prefix("equipo ")
        .is_some_and(|number| number.parse::<u32>().is_ok())
}
