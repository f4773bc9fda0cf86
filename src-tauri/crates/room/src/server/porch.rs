//! The connections that have no seat. When there are too many, an old one makes way for the new:
//! refusing the new would let one device that holds them all keep everybody out.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use tokio::sync::watch;

use crate::hall::lock;
use crate::limits::STRANGERS;

/// The oldest first.
#[derive(Clone, Default)]
pub(crate) struct Porch(Arc<Mutex<Vec<Stranger>>>);

#[derive(Clone)]
struct Stranger {
    ip: IpAddr,
    turned_away: watch::Sender<bool>,
}

/// A place in the porch, which dropping gives up.
pub(crate) struct Ticket {
    porch: Porch,
    stranger: Stranger,
}

impl Porch {
    pub fn enter(&self, ip: IpAddr) -> Ticket {
        let mut strangers = lock(&self.0);
        if strangers.len() >= STRANGERS {
            let place = oldest_of_busiest_address(&strangers);
            strangers.remove(place).turned_away.send_replace(true);
        }
        let turned_away = watch::Sender::default();
        let stranger = Stranger { ip, turned_away };
        strangers.push(stranger.clone());
        let porch = self.clone();
        Ticket { porch, stranger }
    }
}

fn oldest_of_busiest_address(strangers: &[Stranger]) -> usize {
    let mut counts = HashMap::<IpAddr, usize>::new();
    for stranger in strangers {
        *counts.entry(stranger.ip).or_default() += 1;
    }
    let most = counts.values().max();
    let is_busiest = |stranger: &Stranger| counts.get(&stranger.ip) == most;
    strangers.iter().position(is_busiest).unwrap_or_default()
}

impl Ticket {
    pub fn ip(&self) -> IpAddr {
        self.stranger.ip
    }

    pub async fn turned_away(&self) {
        let mut turned_away = self.stranger.turned_away.subscribe();
        // The ticket holds a sender, so it cannot have gone.
        let _ = turned_away.wait_for(|&it| it).await;
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let own = &self.stranger.turned_away;
        lock(&self.porch.0).retain(|stranger| !stranger.turned_away.same_channel(own));
    }
}
