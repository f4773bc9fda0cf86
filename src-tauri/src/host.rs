//! Opens the data folder, and hands the commands its owners. No owner waits for another's work.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use packs::pictures::{Pictures, Unused};
use records::{Records, Trouble};
use rules::{Match, Show};
use tauri::async_runtime::spawn_blocking;
use tauri::{AppHandle, Manager, Runtime};
use tokio::sync::SetOnce;

use crate::archive::{Archive, Keeper};
use crate::catalogue::{Catalogue, Shelves};
use crate::clock::Clock;
use crate::error::Result;
use crate::events::Outbox;
use crate::lock::Lock;
use crate::settings::{Preferences, SettingsStore};
use crate::stage::{Stage, solo};
use crate::venue::{MatchDesk, Venue};

const PACKS_FOLDER: &str = "packs";
const PICTURES_FOLDER: &str = "pictures";

#[derive(Clone)]
pub struct Host(Arc<SetOnce<Result<Owners>>>);

pub struct Owners {
    /// The game for one.
    pub solo: Stage<Show>,
    /// A match has a stage of its own, so that a paused one outlasts someone's game.
    pub together: Stage<Match>,
    pub venue: Venue,
    pub catalogue: Catalogue,
    pub pictures: Pictures,
    pub preferences: Preferences,
    pub archive: Archive,
    pub outbox: Outbox,
    pub folder: PathBuf,
}

impl Host {
    /// Returns at once: the data folder is opened in the background while the window appears.
    pub fn start<R: Runtime>(
        app: &AppHandle<R>,
        folder: &Path,
        settings: SettingsStore,
        clock: Clock,
        room_address: Option<String>,
    ) -> Host {
        // Not in the background: the first command must find it.
        app.manage(Lock::read(folder, clock.clone()));
        let host = Host(Arc::default());
        let (opened, folder, outbox) = (Arc::clone(&host.0), folder.to_owned(), Outbox::new(app));
        spawn_blocking(move || {
            _ = opened.set(Owners::open(folder, settings, clock, room_address, outbox))
        });
        host
    }

    /// Waits only while the data folder is being opened.
    pub async fn owners(&self) -> Result<&Owners> {
        let owners = self.0.wait().await.as_ref().map_err(Clone::clone)?;
        // A page that sends a command is listening.
        owners.outbox.release_notices();
        Ok(owners)
    }

    /// Runs a job in the catalogue.
    pub async fn with_packs<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Shelves) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.owners().await?.catalogue.run(job).await
    }

    /// Runs a job in the archive.
    pub async fn with_records<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Records) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let archive = &self.owners().await?.archive;
        archive.run(|keeper| job(&mut keeper.records)).await
    }

    /// Closes the room, lets the writes under way finish, and tries once more any that failed. Then
    /// clears the pictures that nothing uses.
    pub async fn close(&self) {
        let Ok(owners) = self.owners().await else {
            return;
        };
        owners.venue.close().await;
        let (pictures, packs) = (owners.pictures.clone(), owners.folder.join(PACKS_FOLDER));
        let clear = move |records: &mut Records| {
            // Records in memory cannot tell what those on the disk need.
            if records.is_lasting()
                && let Err(error) = pictures.close(|unused| spare_used(unused, records, &packs))
            {
                log::warn!("unused pictures stay: {error}");
            }
            Ok(())
        };
        _ = self.with_records(clear).await;
    }
}

fn spare_used(unused: &mut Unused, records: &Records, packs: &Path) -> io::Result<()> {
    let spared = records.texts_with_pictures(|text| unused.spare_those_in(text));
    spared.map_err(io::Error::other)?;
    unused.spare_those_in_folder(packs)
}

impl Owners {
    fn open(
        folder: PathBuf,
        mut settings: SettingsStore,
        clock: Clock,
        room_address: Option<String>,
        outbox: Outbox,
    ) -> Result<Owners> {
        let (records, trouble) = Records::open(&folder)?;
        if matches!(trouble, Some(Trouble::Newer)) {
            settings.freeze();
        } else if settings.is_frozen() {
            outbox.notify(
                "Los ajustes son de una versión más reciente de Millonario y no se tocarán: \
                 los cambios que hagas no se guardarán.",
            );
        }
        if let Some(trouble) = trouble {
            outbox.notify(trouble);
        }
        let mut keeper = Keeper::new(records, outbox.clone());
        let show = solo::recover(&mut keeper, &outbox, clock.now());
        let saved_match = keeper.records.saved_match();
        let saved_match = saved_match
            .map_err(|error| outbox.notify(error))
            .unwrap_or_default();
        let archive = Archive::start(keeper);
        let pictures = Pictures::open(&folder.join(PICTURES_FOLDER));
        let together = Stage::start(saved_match, clock.clone(), archive.clone(), outbox.clone());
        let desk = MatchDesk::new(together.clone(), pictures.clone());
        Ok(Owners {
            together,
            venue: Venue::new(room_address, desk, archive.clone(), outbox.clone()),
            solo: Stage::start(show, clock, archive.clone(), outbox.clone()),
            catalogue: Catalogue::new(folder.join(PACKS_FOLDER), pictures.clone(), outbox.clone()),
            pictures,
            preferences: Preferences::new(settings, outbox.clone()),
            archive,
            outbox,
            folder,
        })
    }
}
