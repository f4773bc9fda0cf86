//! Reloads, sleeping phones, lost storage and a killed app.

use room::limits::{GRACE, HEARTBEAT};
use room::{RoomCue, RoomError};
use serde_json::json;

use crate::support::{Party, Phone, seconds_until, skip};

/// A room that Ana has left, and her token.
async fn without_ana() -> (Party, String) {
    let party = Party::open().await;
    let token = party.guest("Ana").await.token;
    let mut stranger = party.phone().await;
    seconds_until(&mut [&mut stranger], || party.quiz.connected().is_empty()).await;
    (party, token)
}

async fn claim_for_ana(party: &Party) -> Phone {
    let mut phone = party.phone().await;
    phone.send(party.join_as("ana")).await;
    assert_eq!(phone.refusal().await, "claimed");
    assert_eq!(party.room.view().claims[0].name, "Ana");
    phone
}

#[tokio::test]
async fn a_reload_returns_to_the_same_answer_and_the_desk_never_sees_it() {
    let party = Party::open().await;
    let mut ana = party.guest("Ana").await;
    party.plays_on(&mut ana).await;
    let announcements = party.quiz.state().announcements;
    ana.socket.close(None).await.unwrap();
    assert_eq!(ana.next().await, None);

    let mut ana = party.come_back(&ana.token).await;
    assert_eq!(ana.is_seated().await["chosen"], "B");
    skip(GRACE * 2).await;
    party.plays_on(&mut ana).await;
    assert_eq!(party.quiz.state().announcements, announcements);
}

#[tokio::test]
async fn the_newest_connection_wins_and_the_old_one_is_told() {
    let party = Party::open().await;
    let mut old = party.guest("Ana").await;
    let mut new = party.come_back(&old.token).await;
    new.is_seated().await;
    old.is_sent_away("replaced").await;
    skip(GRACE * 2).await;
    party.plays_on(&mut new).await;
    assert_eq!(party.quiz.connected(), ["Ana"]);
}

#[tokio::test]
async fn a_socket_that_dies_silently_is_noticed_and_its_guest_can_return() {
    let party = Party::open().await;
    let (asleep, mut luis) = (party.guest("Ana").await, party.guest("Luis").await);
    let seconds = seconds_until(&mut [&mut luis], || party.quiz.connected() == ["Luis"]).await;
    assert!(seconds <= 25, "{seconds}");
    party.come_back(&asleep.token).await.is_seated().await;
    assert_eq!(party.quiz.connected(), ["Ana", "Luis"]);
}

#[tokio::test]
async fn a_phone_that_only_listens_stays_by_answering_the_sockets_pings() {
    let party = Party::open().await;
    let mut ana = party.guest("Ana").await;
    for turn in 1..=10 {
        skip(HEARTBEAT).await;
        party.ask_next();
        assert_eq!(ana.expect("view").await["turn"], turn);
    }
    assert_eq!(party.quiz.connected(), ["Ana"]);
}

#[tokio::test]
async fn the_host_hands_a_seat_to_another_device_and_the_old_one_loses_it() {
    let (party, old_token) = without_ana().await;
    party.direct(RoomCue::Lock { on: true });
    let guest = party.id("Ana");
    let mut tablet = claim_for_ana(&party).await;
    party.direct(RoomCue::HandOver { guest });
    assert_eq!(tablet.is_seated().await["name"], "Ana");
    assert_eq!(party.id("Ana"), guest);
    assert!(party.room.view().claims.is_empty());
    assert_eq!(party.come_back(&old_token).await.refusal().await, "token");
    party.plays_on(&mut tablet).await;
}

#[tokio::test]
async fn a_claim_ends_when_it_is_denied_or_the_owner_returns() {
    let (party, token) = without_ana().await;
    let guest = party.id("Ana");
    let mut phone = claim_for_ana(&party).await;
    party.direct(RoomCue::DenyClaim { guest });
    assert_eq!(phone.refusal().await, "denied");

    let mut phone = claim_for_ana(&party).await;
    party.come_back(&token).await.is_seated().await;
    assert_eq!(phone.refusal().await, "denied");
    let late = party.room.direct(RoomCue::HandOver { guest });
    assert!(matches!(late, Err(RoomError::NoClaim)));
}

#[tokio::test]
async fn a_claim_is_withdrawn_by_leaving_or_by_joining_as_someone_else() {
    let (party, _) = without_ana().await;
    drop(claim_for_ana(&party).await);
    party.until(|room| room.claims.is_empty()).await;

    let mut phone = claim_for_ana(&party).await;
    phone.send(party.join_as("Ana B.")).await;
    phone.is_seated().await;
    assert!(party.room.view().claims.is_empty());
}

#[tokio::test]
async fn typing_ones_own_name_again_needs_no_claim() {
    let (party, token) = without_ana().await;
    let mut join = party.join_as("Ana");
    join["token"] = json!(token);
    let mut phone = party.phone().await;
    phone.send(join).await;
    phone.is_seated().await;
    assert_eq!(party.room.guests().len(), 1);
}

#[tokio::test]
async fn a_saved_room_reopens_with_its_address_code_and_seats() {
    let party = Party::open().await;
    let (ana, luis) = (party.guest("Ana").await, party.guest("Luis").await);
    let guest = party.id("Luis");
    party.direct(RoomCue::Bar { guest });
    let saved = serde_json::to_string(&party.room.saved()).unwrap();
    party.room.close().await;

    let again = Party::reopen(Some(serde_json::from_str(&saved).unwrap())).await;
    assert_eq!(again.room.view().url, party.room.view().url);
    assert_eq!(again.quiz.state().guests.len(), 1);
    assert!(again.quiz.connected().is_empty());
    again.come_back(&ana.token).await.is_seated().await;
    assert_eq!(again.id("Ana"), party.id("Ana"));
    assert_eq!(again.come_back(&luis.token).await.refusal().await, "barred");
    again.guest("Eva").await;
    assert!(again.id("Eva") > guest);
}
