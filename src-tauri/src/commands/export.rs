//! Saving a pack, the template, the ranking, a report, the cards or a cheque as a file. Each command
//! returns the name of the file written, or nothing if the dialog was cancelled.

use packs::export::{self, ExportFormat, ExportLosses};
use packs::pictures::PictureError;
use packs::write_safely;
use records::{PastMatch, RankingEntry, RankingTable};
use tauri::async_runtime::spawn_blocking;
use tauri::ipc::{InvokeBody, Request};
use tauri::{Runtime, State, WebviewWindow};

use super::file_dialogs::ask_to_save;
use super::reports::match_report;
use crate::error::Result;
use crate::host::Host;

/// Drawn by `media/art/cards.py`.
const CARDS: &[u8] = include_bytes!("../../assets/cards.pdf");
/// The one that may be negative, and must still be a number in a spreadsheet.
const SCORE_COLUMN: usize = 5;
const RANKING_HEADER: [&str; 9] = [
    "Puesto",
    "Nombre",
    "Pregunta alcanzada",
    "Aciertos",
    "Preguntas",
    "Resultado",
    "Unidad",
    "Paquetes",
    "Fecha",
];

/// What each format would lose of the pack.
#[tauri::command]
pub async fn export_losses(host: State<'_, Host>, pack: String) -> Result<Vec<ExportLosses>> {
    let pack = host
        .with_packs(move |shelves| Ok(shelves.library.load(&pack)?.pack))
        .await?;
    let pictures = host.owners().await?.pictures.clone();
    let losses = move |format| export::losses(&pack.questions, format, &pictures);
    Ok(spawn_blocking(move || ExportFormat::ALL.map(losses).into()).await?)
}

#[tauri::command]
pub async fn export_pack<R: Runtime>(
    host: State<'_, Host>,
    window: WebviewWindow<R>,
    pack: String,
    format: ExportFormat,
) -> Result<Option<String>> {
    let pack = host
        .with_packs(move |shelves| Ok(shelves.library.load(&pack)?.pack))
        .await?;
    let (name, pictures) = (pack.name.clone(), host.owners().await?.pictures.clone());
    save(&window, &name, format.extension(), move || {
        Ok(export::to_bytes(&pack, format, &pictures)?)
    })
    .await
}

#[tauri::command]
pub async fn export_template<R: Runtime>(window: WebviewWindow<R>) -> Result<Option<String>> {
    let name = "Plantilla de preguntas";
    save(&window, name, "xlsx", || Ok(export::template()?)).await
}

#[tauri::command]
pub async fn export_ranking<R: Runtime>(
    host: State<'_, Host>,
    window: WebviewWindow<R>,
    table: RankingTable,
) -> Result<Option<String>> {
    let (name, entries) = named_table(&host, table).await?;
    save(&window, &name, "csv", || {
        let header = RANKING_HEADER.map(str::to_owned);
        let rows = entries.into_iter().map(ranking_cells);
        Ok(export::csv_bytes(
            std::iter::once(header).chain(rows),
            Some(SCORE_COLUMN),
        ))
    })
    .await
}

#[tauri::command]
pub async fn export_ranking_workbook<R: Runtime>(
    host: State<'_, Host>,
    window: WebviewWindow<R>,
    table: RankingTable,
) -> Result<Option<String>> {
    let (name, entries) = named_table(&host, table).await?;
    save(&window, &name, "xlsx", move || {
        Ok(records::ranking_workbook(&entries)?)
    })
    .await
}

#[tauri::command]
pub async fn export_report<R: Runtime>(
    host: State<'_, Host>,
    window: WebviewWindow<R>,
    game: String,
) -> Result<Option<String>> {
    let report = match_report(host, game).await?;
    let PastMatch {
        date, group, packs, ..
    } = &report.about;
    let day = date.split(' ').next().unwrap_or_default().replace('/', "-");
    let name = format!("Informe {day} {group} {packs}");
    save(&window, &name, "xlsx", move || Ok(report.workbook()?)).await
}

#[tauri::command]
pub async fn export_cards<R: Runtime>(window: WebviewWindow<R>) -> Result<Option<String>> {
    save(&window, "Tarjetas A-D", "pdf", || Ok(CARDS.to_vec())).await
}

/// Its whole payload is the PNG that the page has drawn.
#[tauri::command]
pub async fn export_cheque<R: Runtime>(
    window: WebviewWindow<R>,
    request: Request<'_>,
) -> Result<Option<String>> {
    let InvokeBody::Raw(bytes) = request.body().clone() else {
        return Err(PictureError::NoPicture.into());
    };
    save(&window, "Cheque de Millonario", "png", || Ok(bytes)).await
}

async fn save<R: Runtime>(
    window: &WebviewWindow<R>,
    name: &str,
    extension: &str,
    content: impl FnOnce() -> Result<Vec<u8>> + Send + 'static,
) -> Result<Option<String>> {
    let Some(path) = ask_to_save(window, name, extension).await? else {
        return Ok(None);
    };
    let file = path.file_name().unwrap_or_default().display().to_string();
    spawn_blocking(move || Result::Ok(write_safely(&path, &content()?)?)).await??;
    Ok(Some(file))
}

/// The name of a table's file, and its games.
async fn named_table(host: &Host, table: RankingTable) -> Result<(String, Vec<RankingEntry>)> {
    let name = format!("Ranking {}", table.mode.title());
    host.with_records(move |records| Ok((name, records.whole_table(&table)?)))
        .await
}

fn ranking_cells(entry: RankingEntry) -> [String; RANKING_HEADER.len()] {
    let place = entry.place.map(|place| place.to_string());
    [
        place.unwrap_or_default(),
        entry.player,
        entry.reached.to_string(),
        entry.right_answers.to_string(),
        entry.length.to_string(),
        entry.score.to_string(),
        entry.unit,
        entry.packs,
        entry.date,
    ]
}
