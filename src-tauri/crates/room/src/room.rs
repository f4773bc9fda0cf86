//! The host's handle on an open room.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::JoinHandle;

use crate::address::addresses_of;
use crate::hall::{Hall, lock};
use crate::register::Register;
use crate::{Desk, Guest, Refresher, RoomCue, RoomError, RoomView, SavedRoom, USUAL_PORT, server};

const NETWORK_CHECK: Duration = Duration::from_secs(10);

/// Dropping it closes the room too, without waiting for the port to be free.
pub struct Room {
    hall: Arc<Hall>,
    serving: Mutex<Option<JoinHandle<()>>>,
}

impl Room {
    /// Listens at `fixed`, or else on the usual port of every address that the machine has.
    /// Port 0 stands for the port of the `saved` room, or for any that is free.
    pub async fn open(
        fixed: Option<SocketAddr>,
        saved: Option<SavedRoom>,
        desk: Arc<dyn Desk>,
    ) -> Result<Room, RoomError> {
        let mut wanted = fixed.unwrap_or((Ipv4Addr::UNSPECIFIED, USUAL_PORT).into());
        if let (0, Some(saved)) = (wanted.port(), &saved) {
            wanted.set_port(saved.address.port());
        }
        let addresses = addresses_of(wanted.ip()).await;
        if addresses.is_empty() {
            return Err(RoomError::NoNetwork);
        }
        let refused = |cause| RoomError::listening(wanted, cause);
        let listener = server::listen(wanted).map_err(refused)?;
        let bound = listener.local_addr().map_err(refused)?;
        let hall = Arc::new(Hall::new(Register::new(saved, bound, addresses), desk));
        let shared = hall.clone();
        let serving = tokio::spawn(async move {
            tokio::select! {
                () = shared.closed() => {}
                () = server::serve(listener, &shared) => {}
                () = follow_network(bound.ip(), &shared) => {}
            }
        });
        let serving = Mutex::new(Some(serving));
        Ok(Room { hall, serving })
    }

    /// Tells every phone, and returns once nothing listens. The desk hears of no guest leaving.
    pub async fn close(&self) {
        self.hall.close();
        let serving = lock(&self.serving).take();
        if let Some(serving) = serving
            && let Err(error) = serving.await
        {
            log::error!("The room's server had failed: {error}");
        }
    }

    pub fn refresher(&self) -> Refresher {
        self.hall.refresher.clone()
    }

    /// Marked whenever `view` or `saved` may have changed.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.hall.changes.subscribe()
    }

    pub fn guests(&self) -> Vec<Guest> {
        self.hall.register().guests()
    }

    pub fn view(&self) -> RoomView {
        self.hall.register().view()
    }

    pub fn saved(&self) -> SavedRoom {
        self.hall.register().saved().clone()
    }

    /// It calls the desk on this thread, so hold no lock that the desk takes.
    pub fn direct(&self, cue: RoomCue) -> Result<(), RoomError> {
        let others = self.hall.desk.other_names();
        self.hall.change(|register| register.direct(cue, &others))?;
        self.hall.changes.send_replace(());
        self.hall.refresher.refresh();
        Ok(())
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.hall.close();
    }
}

/// A host whose phones do not arrive will try another Wi-Fi or a hotspot, with the room open.
async fn follow_network(bound: IpAddr, hall: &Hall) {
    loop {
        tokio::time::sleep(NETWORK_CHECK).await;
        let addresses = addresses_of(bound).await;
        if hall.register().set_addresses(addresses) {
            hall.changes.send_replace(());
        }
    }
}
