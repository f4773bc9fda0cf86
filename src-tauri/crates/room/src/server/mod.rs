//! Accepting connections, and the HTTP that comes before a WebSocket.

mod page;
mod pictures;
mod porch;
mod routes;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};

pub(crate) use porch::{Porch, Ticket};

use crate::hall::Hall;
use crate::limits::{GUESTS, REQUEST_BYTES, REQUEST_TIME, STRANGERS};

/// With room for the app's own files.
const OPEN_FILES: usize = 2 * (GUESTS + STRANGERS);
const AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(100);

/// What a request's handler knows of its connection.
#[derive(Clone)]
struct Caller {
    /// The address that it dialled, whichever of the machine's that is.
    dialled: SocketAddr,
    ticket: Arc<Ticket>,
}

pub(crate) fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    // macOS starts an app with 256, fewer than a full room needs.
    if let Err(error) = rlimit::increase_nofile_limit(OPEN_FILES as u64) {
        log::warn!("Could not raise the limit on open files: {error}");
    }
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4(),
        SocketAddr::V6(_) => TcpSocket::new_v6(),
    }?;
    // So that a killed app gets its port back at once. On Windows it would let two share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // A whole hall scans the code at the same moment.
    socket.listen(STRANGERS as u32)
}

pub(crate) async fn serve(listener: TcpListener, hall: &Arc<Hall>) {
    let router = routes::router(hall.clone());
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let ticket = Arc::new(hall.porch.enter(peer.ip()));
                tokio::spawn(answer(stream, ticket, router.clone(), hall.clone()));
            }
            Err(error) => {
                log::debug!("Could not accept a connection: {error}");
                tokio::time::sleep(AFTER_FAILED_ACCEPT).await;
            }
        }
    }
}

/// Answers requests until the connection ends or becomes a WebSocket.
async fn answer(
    stream: TcpStream,
    ticket: Arc<Ticket>,
    router: Router,
    hall: Arc<Hall>,
) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let caller = Caller {
        dialled: stream.local_addr()?,
        ticket: ticket.clone(),
    };
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(caller.clone());
        router.call(request)
    });
    let requests = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(REQUEST_TIME)
        .max_buf_size(REQUEST_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    tokio::select! {
        biased;
        () = hall.closed() => Ok(()),
        () = ticket.turned_away() => Ok(()),
        outcome = requests => outcome.map_err(io::Error::other),
    }
}
