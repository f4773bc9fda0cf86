//! The benchmark's baseline: the least that an axum server can do with a room's messages.
//!
//! A message that starts with "!" is sent to everybody, and becomes the reply to any other.
//! It listens on loopback, and prints its port.

use axum::Router;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::watch::Sender;

#[tokio::main]
async fn main() -> std::io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("{}", listener.local_addr()?.port());
    let upgrade = async |State(view): State<Sender<Utf8Bytes>>, upgrade: WebSocketUpgrade| {
        // As in the room. The default is zeroed before every read, which would flatter the game.
        let upgrade = upgrade.read_buffer_size(room::limits::MESSAGE_BYTES);
        upgrade.on_upgrade(|socket| async { _ = echo(socket, view).await })
    };
    let router = Router::new().route("/ws", get(upgrade).with_state(Sender::default()));
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    axum::serve(listener, router).await
}

async fn echo(mut socket: WebSocket, view: Sender<Utf8Bytes>) -> Option<()> {
    let mut changes = view.subscribe();
    loop {
        tokio::select! {
            received = socket.recv() => {
                let text = received?.ok()?.into_text().ok()?;
                if let Some(for_all) = text.strip_prefix('!') {
                    view.send_replace(for_all.into());
                    continue;
                }
            }
            _ = changes.changed() => {}
        }
        let reply = view.borrow().clone();
        socket.send(Message::Text(reply)).await.ok()?;
    }
}
