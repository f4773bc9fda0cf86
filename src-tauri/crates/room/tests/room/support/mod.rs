//! An open room, and the means to visit it.

mod desk;
mod phone;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use room::{Room, RoomCue, RoomView, SavedRoom};
use rules::GuestId;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time;

pub use desk::{PICTURE, Quiz};
pub use phone::Phone;

/// Turns a hang into a failure. No test waits for it.
pub const PATIENCE: Duration = Duration::from_secs(60);
pub const ANY_PORT: &str = "127.0.0.1:0";

pub struct Party {
    pub room: Room,
    pub quiz: Arc<Quiz>,
    pub address: SocketAddr,
}

pub struct Page {
    pub status: u16,
    /// In lower case.
    pub headers: String,
    pub body: Vec<u8>,
}

impl Party {
    pub async fn open() -> Party {
        Party::reopen(None).await
    }

    pub async fn reopen(saved: Option<SavedRoom>) -> Party {
        // Both ends of every test's sockets are in this process.
        rlimit::increase_nofile_limit(8192).unwrap();
        let quiz = Arc::new(Quiz::default());
        let room = Room::open(ANY_PORT.parse().ok(), saved, quiz.clone());
        let room = room.await.unwrap();
        let address = room.view().address.parse().unwrap();
        Party {
            room,
            quiz,
            address,
        }
    }

    pub async fn phone(&self) -> Phone {
        Phone::connect(self.address).await
    }

    pub fn join_as(&self, name: &str) -> Value {
        json!({"type": "join", "code": self.room.view().code, "name": name})
    }

    pub async fn guest(&self, name: &str) -> Phone {
        let mut phone = self.phone().await;
        phone.send(self.join_as(name)).await;
        phone.is_seated().await;
        phone
    }

    /// A new connection that has sent `token`.
    pub async fn come_back(&self, token: &str) -> Phone {
        let mut phone = self.phone().await;
        phone.send(json!({"type": "join", "token": token})).await;
        phone
    }

    /// The reason why a new phone may not join under `name`.
    pub async fn refuses(&self, name: &str) -> String {
        let mut phone = self.phone().await;
        phone.send(self.join_as(name)).await;
        phone.refusal().await
    }

    pub fn id(&self, name: &str) -> GuestId {
        let mut guests = self.room.guests().into_iter();
        guests.find(|it| it.name.as_str() == name).unwrap().id
    }

    pub fn direct(&self, cue: RoomCue) {
        self.room.direct(cue).unwrap();
    }

    pub fn ask_next(&self) {
        self.quiz.ask_next();
        self.room.refresher().refresh();
    }

    /// Checks that the phone gets the next question, and that its answer is acknowledged.
    pub async fn plays_on(&self, phone: &mut Phone) {
        self.ask_next();
        let turn = self.quiz.state().turn;
        while phone.expect("view").await["turn"] != turn {}
        phone.answer(turn, "B").await;
        assert_eq!(phone.expect("view").await["chosen"], "B");
    }

    pub async fn until(&self, holds: impl Fn(&RoomView) -> bool) {
        let mut changes = self.room.changes();
        while !holds(&self.room.view()) {
            let change = time::timeout(PATIENCE, changes.changed()).await;
            change.unwrap().unwrap();
        }
    }

    pub async fn get(&self, path: &str) -> Page {
        let host = self.address;
        self.request(&format!("GET {path} HTTP/1.1\r\nHost: {host}"))
            .await
    }

    /// Sends a request's head just as it is written.
    pub async fn request(&self, head: &str) -> Page {
        let mut stream = TcpStream::connect(self.address).await.unwrap();
        let request = format!("{head}\r\nConnection: close\r\n\r\n");
        stream.write_all(request.as_bytes()).await.unwrap();
        let mut response = Vec::new();
        // A request that was not read to its end is answered, and then reset.
        let _ = stream.read_to_end(&mut response).await;
        let end = response.windows(4).position(|it| it == b"\r\n\r\n");
        let body = response.split_off(end.unwrap() + 4);
        let headers = String::from_utf8(response).unwrap().to_lowercase();
        Page {
            status: headers[9..12].parse().unwrap(),
            headers,
            body,
        }
    }
}

/// Moves the room's clock on. It then runs again, or it would leap whenever a socket is awaited.
pub async fn skip(duration: Duration) {
    time::pause();
    time::advance(duration).await;
    time::resume();
}

/// Lets seconds go by until `holds`, while the `awake` phones keep talking. Returns how many.
pub async fn seconds_until(awake: &mut [&mut Phone], holds: impl Fn() -> bool) -> u64 {
    for seconds in 0..60 {
        for phone in awake.iter_mut() {
            phone.has_nothing_to_read().await;
        }
        if holds() {
            return seconds;
        }
        skip(Duration::from_secs(1)).await;
    }
    panic!("a minute went by");
}
