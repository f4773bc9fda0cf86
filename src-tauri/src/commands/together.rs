//! Setting a match up and playing it.

use room::RoomCue;
use rules::{GuestId, Match, MatchCue};
use serde_json::json;
use tauri::State;

use super::setups::{choice_of_last_match, keep_with_match};
use crate::error::Result;
use crate::host::{Host, Owners};
use crate::lobby::MatchCheck;
use crate::settings::{MatchChoice, SeatChoice};
use crate::updates::{MatchResult, MatchScene};

#[tauri::command]
pub async fn check_match(host: State<'_, Host>, choice: MatchChoice) -> Result<MatchCheck> {
    let owners = host.owners().await?;
    let marks = owners.archive.marks(choice.all_packs()).await;
    let guests = owners.venue.guests().await;
    host.with_packs(move |shelves| Ok(choice.check(guests.as_deref(), shelves, &marks)))
        .await
}

#[tauri::command]
pub async fn start_match(host: State<'_, Host>, choice: MatchChoice) -> Result<MatchScene> {
    begin(host.owners().await?, choice).await
}

/// The last match again, with its names as corrected, without the seats that were removed and with
/// whoever is in the room now.
#[tauri::command]
pub async fn rematch(host: State<'_, Host>) -> Result<MatchScene> {
    let owners = host.owners().await?;
    let mut choice = choice_of_last_match(owners).await?;
    let played = owners
        .together
        .snapshot()?
        .scene()
        .view
        .seats
        .into_iter()
        .enumerate();
    let seats = played
        .filter(|(_, seat)| !seat.removed && seat.guest.is_none())
        .map(|(index, seat)| SeatChoice {
            name: seat.name,
            ..choice.seats.get(index).cloned().unwrap_or_default()
        });
    choice.seats = seats.collect();
    begin(owners, choice).await
}

#[tauri::command]
pub async fn current_match(host: State<'_, Host>) -> Result<MatchScene> {
    Ok(host.owners().await?.together.snapshot()?.scene())
}

/// `id` and `turn` are those of the view acted on.
#[tauri::command]
pub async fn cue_match(
    host: State<'_, Host>,
    id: String,
    turn: usize,
    cue: MatchCue,
) -> Result<MatchScene> {
    let owners = host.owners().await?;
    if let MatchCue::Remove { seat } = cue
        && let Some(guest) = guest_at(owners, &id, seat)
    {
        return direct_room(owners, RoomCue::Remove { guest }).await;
    }
    owners.together.cue(&id, turn, &cue).await
}

#[tauri::command]
pub async fn rename_seat(
    host: State<'_, Host>,
    id: String,
    seat: usize,
    name: String,
) -> Result<MatchScene> {
    let owners = host.owners().await?;
    if let Some(guest) = guest_at(owners, &id, seat) {
        return direct_room(owners, RoomCue::Rename { guest, name }).await;
    }
    let before = owners.together.snapshot()?.scene().view.seats;
    let scene = owners.together.rename(&id, seat, &name).await?;
    // So that the next set-up does not bring the mistake back.
    let mut choice = owners.preferences.current().await?.together;
    if let Some((old, new)) = before.get(seat).zip(scene.view.seats.get(seat))
        && let Some(kept) = choice
            .seats
            .iter_mut()
            .find(|kept| kept.name.trim() == old.name)
    {
        kept.name.clone_from(&new.name);
        owners
            .preferences
            .remember(json!({ "together": choice }))
            .await?;
    }
    Ok(scene)
}

#[tauri::command]
pub async fn match_result(host: State<'_, Host>) -> Result<MatchResult> {
    host.owners().await?.together.result().await
}

fn guest_at(owners: &Owners, id: &str, seat: usize) -> Option<GuestId> {
    let played = owners.together.unfinished()?;
    played.guest_at(seat).filter(|_| played.setup().id == id)
}

/// The room keeps the list of guests, and their seats follow it.
async fn direct_room(owners: &Owners, cue: RoomCue) -> Result<MatchScene> {
    owners.venue.direct(cue).await?;
    Ok(owners.together.snapshot()?.scene())
}

async fn begin(owners: &Owners, choice: MatchChoice) -> Result<MatchScene> {
    let known = owners.preferences.current().await?.known_seats;
    let remembered = json!({"known_seats": choice.remembered_seats(known), "together": choice});
    let marks = owners.archive.marks(choice.all_packs()).await;
    let guests = owners.venue.guests().await;
    let kept = choice.clone();
    let dealt = owners
        .catalogue
        .run(move |shelves| choice.deal(guests.as_deref(), shelves, &marks))
        .await?;
    let scene = put_on_stage(owners, dealt, kept).await?;
    owners.preferences.remember(remembered).await?;
    Ok(scene)
}

/// Begins a match, and stores with it the room and the choice that a rematch starts from.
pub(super) async fn put_on_stage(
    owners: &Owners,
    dealt: Match,
    choice: MatchChoice,
) -> Result<MatchScene> {
    let scene = owners.together.begin(dealt).await?;
    owners.venue.join_match().await;
    keep_with_match(owners, scene.view.id.clone(), choice).await?;
    Ok(scene)
}
