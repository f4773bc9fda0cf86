//! The reports of matches, and going over what was missed in one.

use records::{MissedBy, PastMatches, Report};
use rules::PlayerName;
use tauri::State;

use super::together::put_on_stage;
use crate::catalogue::Rows;
use crate::error::Result;
use crate::host::Host;
use crate::lobby::Review;
use crate::updates::{MatchScene, Update};

#[tauri::command]
pub async fn past_matches(
    host: State<'_, Host>,
    search: String,
    rows: Rows,
) -> Result<PastMatches> {
    host.with_records(move |records| Ok(records.past_matches(&search, rows.from, rows.length())?))
        .await
}

/// `game` is the id that the match had on stage.
#[tauri::command]
pub async fn match_report(host: State<'_, Host>, game: String) -> Result<Report> {
    host.with_records(move |records| Ok(records.report(&game)?))
        .await
}

#[tauri::command]
pub async fn review_alone(
    host: State<'_, Host>,
    game: String,
    missed: MissedBy,
    name: String,
) -> Result<Update> {
    let player = PlayerName::new(&name)?;
    let report = match_report(host.clone(), game).await?;
    let dealt = host.with_packs(move |shelves| Review::of(&report, missed, shelves)?.alone(player));
    host.owners().await?.solo.begin(dealt.await?).await
}

#[tauri::command]
pub async fn review_together(
    host: State<'_, Host>,
    game: String,
    missed: MissedBy,
) -> Result<MatchScene> {
    let (owners, id) = (host.owners().await?, game.clone());
    let report = match_report(host.clone(), game).await?;
    let played = host.with_records(move |records| Ok(records.match_choice(&id)?));
    let played = played.await?.unwrap_or_default();
    let guests = owners.venue.guests().await;
    let dealt = host.with_packs(move |shelves| {
        Review::of(&report, missed, shelves)?.together(played, guests.as_deref())
    });
    let (dealt, choice) = dealt.await?;
    put_on_stage(owners, dealt, choice).await
}
