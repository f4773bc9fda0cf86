//! Coming in for the first time.

use std::collections::BTreeSet;

use room::{RoomCue, limits};
use serde_json::json;

use crate::support::Party;

#[tokio::test]
async fn short_accented_and_foreign_names_join_and_are_listed_in_order() {
    let party = Party::open().await;
    let mut phones = Vec::new();
    for name in ["Ana", " José ", "李"] {
        phones.push(party.guest(name).await);
    }
    assert_eq!(party.quiz.connected(), ["Ana", "José", "李"]);
    let tokens: BTreeSet<_> = phones.iter().map(|phone| &phone.token).collect();
    assert_eq!(tokens.len(), 3);
    let shown = serde_json::to_string(&party.room.view()).unwrap();
    assert!(tokens.iter().all(|token| !shown.contains(*token)));
}

#[tokio::test]
async fn a_name_that_will_not_do_is_refused_with_its_cause_and_another_can_be_tried() {
    let party = Party::open().await;
    let _jose = party.guest("José").await;
    let mut phone = party.phone().await;
    for (name, cause) in [
        ("  ", "Escribe tu nombre"),
        (&"a".repeat(31), "demasiado largo"),
        ("a\nb", "saltos de línea"),
        ("JOSE", "ya está en la partida"),
        ("la  Abuela", "ya está en la partida"),
        ("Gilipollas", "no vale"),
    ] {
        phone.send(party.join_as(name)).await;
        let refused = phone.expect("refused").await;
        assert_eq!(refused["reason"], "name");
        assert!(refused["message"].as_str().unwrap().contains(cause));
    }
    phone.send(party.join_as("José M.")).await;
    assert_eq!(phone.is_seated().await["name"], "José M.");
    assert!(party.room.view().claims.is_empty());
}

#[tokio::test]
async fn markup_in_a_name_is_carried_as_it_was_typed() {
    let party = Party::open().await;
    let name = "<img src=x onerror=\"f()\">";
    let _phone = party.guest(name).await;
    assert_eq!(party.room.view().guests[0].name, name);
}

#[tokio::test]
async fn a_locked_room_keeps_newcomers_out_and_lets_its_guests_back() {
    let party = Party::open().await;
    let ana = party.guest("Ana").await;
    party.direct(RoomCue::Lock { on: true });
    assert_eq!(party.refuses("Luis").await, "locked");
    party.come_back(&ana.token).await.is_seated().await;
    party.direct(RoomCue::Lock { on: false });
    party.guest("Luis").await;
}

#[tokio::test]
async fn a_knock_tells_whether_a_name_is_needed() {
    let party = Party::open().await;
    party.direct(RoomCue::GiveNames { on: true });
    let mut phone = party.phone().await;
    phone.send(json!({"type": "knock"})).await;
    let door = json!({"type": "door", "locked": false, "namesGiven": true});
    assert_eq!(phone.expect("door").await, door);
    let code = party.room.view().code;
    phone.send(json!({"type": "join", "code": code})).await;
    let view = phone.is_seated().await;
    assert_eq!(view["name"], party.room.view().guests[0].name);
}

#[tokio::test]
async fn a_full_room_has_a_name_for_everyone_and_refuses_seat_301() {
    let party = Party::open().await;
    party.direct(RoomCue::GiveNames { on: true });
    let mut phones = Vec::new();
    for _ in 0..limits::GUESTS {
        phones.push(party.guest("Tonto").await);
    }
    let names: BTreeSet<_> = (party.room.view().guests.into_iter())
        .map(|guest| guest.name)
        .collect();
    assert_eq!(names.len(), 300);
    assert!(!names.iter().any(|name| room::is_rude(name)));

    assert_eq!(party.refuses("Luis").await, "full");
    party.plays_on(&mut phones[299]).await;
    party.come_back(&phones[0].token).await.is_seated().await;
}
