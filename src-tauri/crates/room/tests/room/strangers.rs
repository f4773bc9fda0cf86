//! A phone is a stranger. Whatever one does, Ana plays on.

use futures_util::SinkExt;
use room::limits::{
    FREE_WRONG_CODES, MESSAGE_BURST, MESSAGE_BYTES, REQUEST_BYTES, REQUEST_TIME, STRANGERS,
    WRONG_CODE_DELAY,
};
use serde_json::json;
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Party, Phone, seconds_until, skip};

async fn with_ana() -> (Party, Phone) {
    let party = Party::open().await;
    let ana = party.guest("Ana").await;
    (party, ana)
}

fn wrong_code() -> serde_json::Value {
    json!({"type": "join", "code": "0000", "name": "Eva"})
}

#[tokio::test]
async fn a_malformed_message_or_a_command_of_the_app_is_refused() {
    let (party, mut ana) = with_ana().await;
    let texts = [
        "",
        "hola",
        "null",
        &"[".repeat(2000),
        r#"{"type": "join", "code": {}}"#,
        r#"{"type": "answer", "turn": -1, "letter": "B"}"#,
        r#"{"type": "answer", "turn": 0, "letter": "Z"}"#,
        r#"{"type": "reveal", "turn": 0}"#,
        r#"{"type": "presenter_view"}"#,
        r#"{"kind": "lock", "on": true}"#,
    ];
    for mut phone in [party.phone().await, party.guest("Eva").await] {
        let binary = Message::binary(vec![0xff, 0]);
        for message in texts.map(Message::text).into_iter().chain([binary]) {
            phone.socket.send(message).await.unwrap();
            assert_eq!(phone.refusal().await, "message");
        }
    }
    party.plays_on(&mut ana).await;
}

#[tokio::test]
async fn a_connection_answers_only_once_seated_and_gets_one_seat() {
    let (party, mut ana) = with_ana().await;
    let mut stranger = party.phone().await;
    stranger.answer(0, "A").await;
    assert_eq!(stranger.refusal().await, "message");
    ana.send(party.join_as("Otra")).await;
    assert_eq!(ana.refusal().await, "message");
    assert!(party.quiz.state().chosen.is_empty());
    party.plays_on(&mut ana).await;
    stranger.has_nothing_to_read().await;
}

#[tokio::test]
async fn a_message_of_2_kb_is_read_and_a_longer_one_ends_the_connection() {
    let (party, mut ana) = with_ana().await;
    let ping = |bytes| Message::text(format!("{:bytes$}", r#"{"type":"ping"}"#));
    for bytes in [MESSAGE_BYTES + 1, 30 * MESSAGE_BYTES] {
        let mut phone = party.phone().await;
        phone.socket.send(ping(MESSAGE_BYTES)).await.unwrap();
        phone.expect("pong").await;
        phone.socket.send(ping(bytes)).await.unwrap();
        phone.is_sent_away("too_big").await;
    }
    party.plays_on(&mut ana).await;
}

#[tokio::test]
async fn a_flood_is_cut_off_after_its_burst() {
    let (party, mut ana) = with_ana().await;
    let mut phone = party.guest("Eva").await;
    for _ in 0..1000 {
        let ping = Message::text(r#"{"type":"ping"}"#);
        phone.socket.feed(ping).await.unwrap();
    }
    phone.socket.flush().await.unwrap();
    let mut replies = Vec::new();
    while let Some(reply) = phone.next().await {
        replies.push(reply);
    }
    assert_eq!(replies.pop().unwrap()["reason"], "flood");
    assert!((MESSAGE_BURST as usize - 1..500).contains(&replies.len()));
    party.plays_on(&mut ana).await;
}

#[tokio::test]
async fn wrong_codes_are_slowed_down_however_many_connections_try_them() {
    let (party, mut ana) = with_ana().await;
    let start = Instant::now();
    let mut phones = Vec::new();
    for _ in 0..FREE_WRONG_CODES + 3 {
        let mut phone = party.phone().await;
        phone.send(wrong_code()).await;
        phones.push(phone);
    }
    party.plays_on(&mut ana).await;
    for phone in &mut phones {
        assert_eq!(phone.refusal().await, "code");
    }
    assert!(start.elapsed() >= WRONG_CODE_DELAY * 2);
    // The right code waits its turn, and then gets in from that same address.
    party.guest("Luis").await;
    assert!(start.elapsed() >= WRONG_CODE_DELAY * 3);
}

#[tokio::test]
async fn a_long_queue_of_guesses_is_turned_down_and_holds_up_no_token() {
    let (party, ana) = with_ana().await;
    let mut phones = Vec::new();
    for _ in 0..60 {
        let mut phone = party.phone().await;
        phone.send(wrong_code()).await;
        phones.push(phone);
    }
    let mut ana = party.come_back(&ana.token).await;
    ana.is_seated().await;
    skip(room::limits::LONGEST_CODE_WAIT).await;
    assert_eq!(phones[59].refusal().await, "slow");
    party.guest("Luis").await;
    party.plays_on(&mut ana).await;
}

#[tokio::test]
async fn a_made_up_token_is_refused() {
    let (party, mut ana) = with_ana().await;
    for token in ["", "0123456789abcdef0123456789abcdef", &ana.token[..31]] {
        assert_eq!(party.come_back(token).await.refusal().await, "token");
    }
    party.plays_on(&mut ana).await;
}

#[tokio::test]
async fn a_foreign_host_or_origin_is_forbidden() {
    let (party, mut ana) = with_ana().await;
    let (own, port) = (party.address, party.address.port());
    let upgrade = "Upgrade: websocket\r\nConnection: upgrade\r\nSec-WebSocket-Version: 13\r\n\
        Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
    for headers in [
        format!("Host: otro.example:{port}"),
        format!("Host: otro.example:{port}\r\nOrigin: http://otro.example:{port}"),
        format!("Host: {own}\r\nOrigin: http://otro.example"),
        format!("Host: {own}\r\nOrigin: http://{own}.otro.example"),
        format!("Host: {own}\r\nOrigin: null"),
        "Accept: */*".to_owned(),
    ] {
        for path in ["/", "/ws", "/pictures/a.png"] {
            let head = format!("GET {path} HTTP/1.1\r\n{headers}\r\n{upgrade}");
            assert_eq!(party.request(&head).await.status, 403, "{head}");
        }
    }
    let head = format!("GET / HTTP/1.1\r\nHost: {own}\r\nOrigin: http://{own}");
    assert_eq!(party.request(&head).await.status, 200);
    party.plays_on(&mut ana).await;
}

#[tokio::test]
async fn a_client_that_never_reads_is_dropped() {
    let (party, mut ana) = with_ana().await;
    let mut deaf = party.guest("Eva").await;
    // Enough to fill the system's buffers, so that the room's writing stalls.
    party.quiz.state().question = Some("¿?".repeat(100_000));
    let mut stalled = false;
    while !stalled {
        let before = party.quiz.state().views_made;
        deaf.send(json!({"type": "ping"})).await;
        party.plays_on(&mut ana).await;
        stalled = party.quiz.state().views_made == before + 2;
        skip(room::limits::MESSAGE_INTERVAL).await;
    }
    seconds_until(&mut [&mut ana], || party.quiz.connected() == ["Ana"]).await;
    party.plays_on(&mut ana).await;
}

#[tokio::test]
async fn idle_connections_make_way_for_new_ones_and_never_for_a_guests() {
    let (party, mut ana) = with_ana().await;
    let mut oldest = party.phone().await;
    let mut idle = Vec::new();
    for _ in 0..STRANGERS {
        idle.push(TcpStream::connect(party.address).await.unwrap());
    }
    oldest.is_sent_away("busy").await;
    party.guest("Luis").await;
    party.plays_on(&mut ana).await;
}

#[tokio::test]
async fn a_request_that_is_too_long_or_never_comes_is_ended() {
    let (party, mut ana) = with_ana().await;
    let mut silent = TcpStream::connect(party.address).await.unwrap();
    let (own, filler) = (party.address, "a".repeat(2 * REQUEST_BYTES));
    let head = format!("GET / HTTP/1.1\r\nHost: {own}\r\nCookie: {filler}");
    assert_eq!(party.request(&head).await.status, 431);
    skip(REQUEST_TIME).await;
    assert_eq!(silent.read(&mut [0]).await.unwrap(), 0);
    party.plays_on(&mut ana).await;
}
