//! Opening and closing.

use std::sync::Arc;

use room::Room;
use tokio::net::{TcpListener, TcpStream};

use crate::support::{ANY_PORT, Party, Quiz};

#[tokio::test]
async fn the_url_has_the_address_and_the_code_and_leads_to_the_page() {
    let party = Party::open().await;
    let room = party.room.view();
    assert!((1000..10_000).contains(&room.code.parse::<u32>().unwrap()));
    let path = format!("/?code={}", room.code);
    assert_eq!(room.url, format!("http://{}{path}", party.address));
    assert!(room.qr.starts_with("<svg"));
    assert_eq!(party.get(&path).await.status, 200);
}

#[tokio::test]
async fn a_port_in_use_gets_a_message_that_names_it() {
    let other = TcpListener::bind(ANY_PORT).await.unwrap();
    let address = other.local_addr().unwrap();
    let opened = Room::open(Some(address), None, Arc::new(Quiz::default())).await;
    let message = opened.err().unwrap().to_string();
    assert!(message.contains(&format!("usando el puerto {}.", address.port())));
}

#[tokio::test]
async fn closing_tells_every_phone_and_frees_the_port() {
    let party = Party::open().await;
    let (mut ana, mut stranger) = (party.guest("Ana").await, party.phone().await);
    party.room.close().await;
    assert!(TcpStream::connect(party.address).await.is_err());
    ana.is_sent_away("closed").await;
    stranger.is_sent_away("closed").await;
    assert_eq!(party.quiz.connected(), ["Ana"]);
}

#[tokio::test]
async fn dropping_the_room_closes_it() {
    let party = Party::open().await;
    let mut ana = party.guest("Ana").await;
    let address = party.address;
    drop(party);
    ana.is_sent_away("closed").await;
    assert!(TcpStream::connect(address).await.is_err());
}
