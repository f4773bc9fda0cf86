//! One phone's WebSocket, on a task of its own: at the door, and then in its seat. Whatever it
//! waits for, it waits alone.

mod codes;
mod door;
mod link;
mod seat;
mod wire;

use std::sync::Arc;

use axum::extract::ws::WebSocket;

pub(crate) use codes::CodeQueues;
use link::{Ending, Link};

use crate::hall::Hall;
use crate::limits::GRACE;
use crate::refusal::Refusal;
use crate::register::{Pass, Register};
use crate::server::Ticket;

pub(crate) async fn attend(socket: WebSocket, ticket: Arc<Ticket>, hall: Arc<Hall>) {
    let mut link = Link::new(socket);
    let ip = ticket.ip();
    let mut claim = None;
    let admitted = tokio::select! {
        biased;
        () = hall.closed() => Err(Refusal::Closed.into()),
        () = ticket.turned_away() => Err(Refusal::Busy.into()),
        admitted = door::admit(&mut link, &mut claim, ip, &hall) => admitted,
    };
    if claim.take().is_some() {
        hall.change(Register::drop_abandoned_claims);
    }
    let pass = match admitted {
        Ok(pass) => pass,
        Err(ending) => return link.end(ending, &ticket).await,
    };
    drop(ticket);

    let (guest, line) = (pass.guest, pass.line);
    let ending = sit(&mut link, pass, &hall).await;
    // Without its seat it is a stranger again, and counted as one until it has gone.
    let farewell = async { link.end(ending, &hall.porch.enter(ip)).await };
    let grace = async {
        tokio::select! {
            () = hall.closed() => {}
            () = tokio::time::sleep(GRACE) => hall.change(|register| register.leave(guest, line)),
        }
    };
    tokio::join!(farewell, grace);
}

async fn sit(link: &mut Link, pass: Pass, hall: &Hall) -> Ending {
    let joined = wire::Reply::Joined {
        token: &pass.token,
        name: pass.name.as_str(),
    };
    tokio::select! {
        biased;
        () = hall.closed() => Refusal::Closed.into(),
        why = pass.hung_up => why.map_or(Ending::Lost, Ending::from),
        Err(ending) = seat::play(link, &joined, pass.guest, hall) => ending,
    }
}
