//! The socket, and the limits that hold whether or not it has a seat.

use std::error::Error;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, sleep, timeout};

use super::wire::{Reply, Request};
use crate::allowance::Allowance;
use crate::limits::{HEARTBEAT, MESSAGE_BURST, MESSAGE_INTERVAL, MISSED_HEARTBEATS, SEND_TIME};
use crate::refusal::Refusal;
use crate::server::Ticket;

/// Closing a socket with input unread resets it, which can lose the last words on their way.
const LINGER: Duration = Duration::from_secs(1);

pub(super) struct Link {
    socket: WebSocket,
    allowance: Allowance,
    heartbeat: Interval,
    /// Counted, not timed, so that nobody is dropped because the host's laptop dozed.
    missed_heartbeats: u8,
}

pub(super) enum Event {
    Heartbeat,
    Received(Option<Result<Message, axum::Error>>),
}

pub(super) enum Ending {
    /// Closed, dead or not reading: there is nobody to tell.
    Lost,
    Refused(Refusal),
}

impl From<Refusal> for Ending {
    fn from(refusal: Refusal) -> Ending {
        Ending::Refused(refusal)
    }
}

impl Link {
    pub fn new(socket: WebSocket) -> Link {
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Link {
            socket,
            allowance: Allowance::new(MESSAGE_BURST, MESSAGE_INTERVAL),
            heartbeat,
            missed_heartbeats: 0,
        }
    }

    /// Apart from `read` because this may be cancelled and lose nothing.
    pub async fn next(&mut self) -> Event {
        tokio::select! {
            biased;
            received = self.socket.recv() => Event::Received(received),
            _ = self.heartbeat.tick() => Event::Heartbeat,
        }
    }

    /// What the phone asked for, if the event was a request that could be understood.
    pub async fn read(&mut self, event: Event) -> Result<Option<Request>, Ending> {
        let message = match event {
            Event::Heartbeat => return self.beat().await.map(|()| None),
            Event::Received(None) => return Err(Ending::Lost),
            Event::Received(Some(received)) => received.map_err(ending_for)?,
        };
        self.missed_heartbeats = 0;
        if !self.allowance.spend() {
            return Err(Refusal::Flood.into());
        }
        let request = match message {
            Message::Text(text) => serde_json::from_str(text.as_str()).ok(),
            Message::Binary(_) => None,
            // The library answers these, and the socket ends after a close.
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return Ok(None),
        };
        if request.is_none() {
            self.refuse(Refusal::Malformed).await?;
        }
        Ok(request)
    }

    pub async fn send(&mut self, reply: &Reply<'_>) -> Result<(), Ending> {
        let json = serde_json::to_string(reply).map_err(|error| {
            log::error!("Could not write a message for a phone: {error}");
            Ending::Lost
        })?;
        self.write(Message::text(json)).await
    }

    pub async fn refuse(&mut self, refusal: Refusal) -> Result<(), Ending> {
        let (reason, message) = (refusal.reason(), refusal.to_string());
        self.send(&Reply::Refused { reason, message }).await
    }

    /// Says why, if there is anyone to hear it and the porch has room to wait in.
    pub async fn end(mut self, ending: Ending, ticket: &Ticket) {
        let Ending::Refused(refusal) = ending else {
            return;
        };
        let farewell = async {
            if self.refuse(refusal).await.is_ok() && self.write(Message::Close(None)).await.is_ok()
            {
                sleep(LINGER).await;
            }
        };
        tokio::select! {
            biased;
            () = farewell => {}
            () = ticket.turned_away() => {}
        }
    }

    async fn beat(&mut self) -> Result<(), Ending> {
        if self.missed_heartbeats >= MISSED_HEARTBEATS {
            return Err(Ending::Lost);
        }
        self.missed_heartbeats += 1;
        self.write(Message::Ping(Default::default())).await
    }

    async fn write(&mut self, message: Message) -> Result<(), Ending> {
        match timeout(SEND_TIME, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Ending::Lost),
        }
    }
}

fn ending_for(error: axum::Error) -> Ending {
    use tungstenite::Error::{Capacity, Protocol, Utf8};
    use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;

    match error.source().and_then(|cause| cause.downcast_ref()) {
        Some(Capacity(_)) => Refusal::TooBig.into(),
        Some(Protocol(ResetWithoutClosingHandshake)) => Ending::Lost,
        Some(Protocol(_) | Utf8(_)) => Refusal::Malformed.into(),
        _ => Ending::Lost,
    }
}
