//! A connection without a seat, which may try to join as often as it likes.

use std::net::IpAddr;

use tokio::sync::oneshot;

use super::link::{Ending, Link};
use super::wire::{Join, Reply, Request};
use crate::hall::Hall;
use crate::refusal::Refusal;
use crate::register::{Admission, Applicant, Pass, Register, Verdict};

/// The host's answer, while this connection waits for one.
type Claim = Option<oneshot::Receiver<Verdict>>;

pub(super) async fn admit(
    link: &mut Link,
    claim: &mut Claim,
    ip: IpAddr,
    hall: &Hall,
) -> Result<Pass, Ending> {
    loop {
        let outcome = tokio::select! {
            token = verdict(claim) => token.and_then(|token| rejoin(&token, ip, hall)),
            event = link.next() => match link.read(event).await? {
                Some(Request::Join(request)) => {
                    if claim.take().is_some() {
                        hall.change(Register::drop_abandoned_claims);
                    }
                    join(request, ip, hall).await
                }
                Some(Request::Cue(_)) => Err(Refusal::NotJoined),
                Some(Request::Knock) => {
                    link.send(&door(hall)).await?;
                    continue;
                }
                Some(Request::Ping) => {
                    link.send(&Reply::Pong).await?;
                    continue;
                }
                None => continue,
            },
        };
        match outcome {
            Ok(Admission::Seated(pass)) => return Ok(pass),
            Ok(Admission::Claimed(awaited)) => {
                *claim = Some(awaited);
                link.refuse(Refusal::Claimed).await?;
            }
            Err(refusal) => link.refuse(refusal).await?,
        }
    }
}

pub(super) fn door(hall: &Hall) -> Reply<'static> {
    let register = hall.register();
    Reply::Door {
        locked: register.saved().locked,
        names_given: register.saved().names_given,
    }
}

async fn join(request: Join, ip: IpAddr, hall: &Hall) -> Result<Admission, Refusal> {
    let token = request.token.as_deref();
    let Some(code) = request.code else {
        return rejoin(token.ok_or(Refusal::WrongCode)?, ip, hall);
    };
    let is_right = || hall.register().saved().code == code.trim();
    hall.codes.check(ip, is_right).await?;
    let name = request.name.as_deref().unwrap_or_default();
    let others = hall.desk.other_names();
    hall.change(|register| register.join(&Applicant { name, token, ip }, &others))
}

fn rejoin(token: &str, ip: IpAddr, hall: &Hall) -> Result<Admission, Refusal> {
    let pass = hall.change(|register| register.rejoin(token, ip))?;
    Ok(Admission::Seated(pass))
}

/// The seat's new token. With no claim, it never comes.
async fn verdict(claim: &mut Claim) -> Result<String, Refusal> {
    let Some(awaited) = claim else {
        return std::future::pending().await;
    };
    let verdict = awaited.await;
    *claim = None;
    let Verdict(token) = verdict.map_err(|_| Refusal::Denied)?;
    Ok(token)
}
