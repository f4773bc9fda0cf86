//! A guest's connection. It fetches its own view, so a slow phone skips views instead of queueing
//! them, and one phone's answer costs the others nothing.

use std::convert::Infallible;

use rules::{GuestId, PhoneView};

use super::door::door;
use super::link::{Ending, Link};
use super::wire::{Reply, Request};
use crate::hall::Hall;
use crate::refusal::Refusal;

pub(super) async fn play(
    link: &mut Link,
    joined: &Reply<'_>,
    guest: GuestId,
    hall: &Hall,
) -> Result<Infallible, Ending> {
    let mut refreshes = hall.refresher.subscribe();
    link.send(joined).await?;
    let mut shown = view(guest, hall).await;
    link.send(&Reply::View(&shown)).await?;
    loop {
        shown = tokio::select! {
            event = link.next() => {
                let Some(request) = link.read(event).await? else { continue };
                if !obey(request, link, guest, hall).await? {
                    continue;
                }
                view(guest, hall).await
            }
            Ok(()) = refreshes.changed() => {
                let view = view(guest, hall).await;
                if view.says_the_same_as(&shown) {
                    continue;
                }
                view
            }
        };
        link.send(&Reply::View(&shown)).await?;
    }
}

/// True for a cue that the desk took, which a view acknowledges. All else is answered here.
async fn obey(
    request: Request,
    link: &mut Link,
    guest: GuestId,
    hall: &Hall,
) -> Result<bool, Ending> {
    match request {
        Request::Cue(cue) => match hall.desk.act(guest, cue) {
            Ok(()) => return Ok(true),
            Err(message) => link.refuse(Refusal::Cue(message)).await?,
        },
        Request::Ping => link.send(&Reply::Pong).await?,
        Request::Knock => link.send(&door(hall)).await?,
        Request::Join(_) => link.refuse(Refusal::AlreadyJoined).await?,
    }
    Ok(false)
}

async fn view(guest: GuestId, hall: &Hall) -> PhoneView {
    let guest = hall.register().guest(guest);
    match guest {
        Some(guest) => hall.desk.view(&guest),
        // Removed this instant: the word to hang up is on its way.
        None => std::future::pending().await,
    }
}
