//! A phone's end of the WebSocket.

use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async};

use super::PATIENCE;

pub struct Phone {
    pub socket: WebSocketStream<TcpStream>,
    /// Empty until it is seated.
    pub token: String,
}

impl Phone {
    pub async fn connect(address: SocketAddr) -> Phone {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let handshake = client_async(format!("ws://{address}/ws"), stream);
        Phone {
            socket: handshake.await.unwrap().0,
            token: String::new(),
        }
    }

    pub async fn send(&mut self, message: Value) {
        let message = Message::text(message.to_string());
        self.socket.send(message).await.unwrap();
    }

    pub async fn answer(&mut self, turn: usize, letter: &str) {
        self.send(json!({"type": "answer", "turn": turn, "letter": letter}))
            .await;
    }

    /// None once the room has hung up.
    pub async fn next(&mut self) -> Option<Value> {
        loop {
            match timeout(PATIENCE, self.socket.next()).await.unwrap()?.ok()? {
                Message::Text(text) => return Some(serde_json::from_str(&text).unwrap()),
                Message::Close(_) => return None,
                _ => {}
            }
        }
    }

    pub async fn expect(&mut self, kind: &str) -> Value {
        let message = self.next().await.expect("the room hung up");
        assert_eq!(message["type"], kind, "{message}");
        message
    }

    /// Reads the welcome, and returns the first view.
    pub async fn is_seated(&mut self) -> Value {
        let joined = self.expect("joined").await;
        self.token = joined["token"].as_str().unwrap().to_owned();
        self.expect("view").await
    }

    /// The reason of the next message, which must be a refusal with a sentence to show.
    pub async fn refusal(&mut self) -> String {
        let refused = self.expect("refused").await;
        assert!(refused["message"].as_str().unwrap().ends_with('.'));
        refused["reason"].as_str().unwrap().to_owned()
    }

    pub async fn is_sent_away(&mut self, reason: &str) {
        assert_eq!(self.refusal().await, reason);
        assert_eq!(self.next().await, None);
    }

    pub async fn has_nothing_to_read(&mut self) {
        self.send(json!({"type": "ping"})).await;
        self.expect("pong").await;
    }
}
