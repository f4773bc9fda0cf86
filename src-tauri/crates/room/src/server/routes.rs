//! The three things that can be asked for: the page, a picture and the WebSocket.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};

use super::pictures::{self, Pictures};
use super::{Caller, page};
use crate::connection;
use crate::hall::Hall;
use crate::limits::MESSAGE_BYTES;

const FOREIGN: &str = "Esta sala solo atiende en su propia dirección: usa la de la pantalla.";

pub(super) fn router(hall: Arc<Hall>) -> Router {
    let pictures = Arc::new(Pictures::new(hall.desk.clone()));
    Router::new()
        .route("/ws", get(upgrade).with_state(hall))
        .route("/pictures/{file}", get(pictures::get).with_state(pictures))
        .fallback_service(get(page::get))
        .layer(middleware::from_fn(guard))
}

async fn upgrade(
    State(hall): State<Arc<Hall>>,
    Extension(caller): Extension<Caller>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES)
        // The default buffers are of 128 KiB, for each phone.
        .read_buffer_size(MESSAGE_BYTES)
        .write_buffer_size(0)
        .on_upgrade(|socket| connection::attend(socket, caller.ticket, hall))
}

async fn guard(Extension(caller): Extension<Caller>, request: Request, next: Next) -> Response {
    let own = authority(caller.dialled);
    let mut response = if is_for(&own, request.headers()) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, FOREIGN).into_response()
    };
    // Older Safari does not count a page's own WebSocket as 'self'.
    let policy = format!(
        "default-src 'self'; connect-src 'self' ws://{own}; img-src 'self' data:; \
         object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let headers = response.headers_mut();
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, policy.as_str()),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // The same address may serve another version of the game tomorrow.
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        headers.extend(HeaderValue::from_str(value).ok().map(|value| (name, value)));
    }
    response
}

/// As a browser writes it, without the port that goes unsaid.
fn authority(address: SocketAddr) -> String {
    let whole = address.to_string();
    whole.strip_suffix(":80").unwrap_or(&whole).to_owned()
}

/// Keeps out a web page open on some device of the network, even one whose name resolves to this
/// machine. A browser names the origin of every WebSocket; other programs need not.
fn is_for(own: &str, headers: &HeaderMap) -> bool {
    let origin = format!("http://{own}");
    headers.get(header::HOST).is_some_and(|host| host == own)
        && (headers.get_all(header::ORIGIN).iter()).all(|it| it == origin.as_str())
}
