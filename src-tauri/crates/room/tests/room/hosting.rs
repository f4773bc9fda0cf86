//! The host's powers.

use room::{RoomCue, RoomError};
use rules::{GuestId, NameFault};
use serde_json::json;

use crate::support::Party;

#[tokio::test]
async fn a_new_name_reaches_the_desk_and_the_phone_and_frees_the_old_one() {
    let party = Party::open().await;
    let (mut ana, _luis) = (party.guest("Anna").await, party.guest("Luis").await);
    let guest = party.id("Anna");
    let rename = |name: &str| {
        let name = name.to_owned();
        party.room.direct(RoomCue::Rename { guest, name })
    };
    for taken in ["luís", "La abuela"] {
        let refused = rename(taken);
        assert!(matches!(refused, Err(RoomError::Name(NameFault::Taken))));
    }
    rename("Ana").unwrap();
    assert_eq!(ana.expect("view").await["name"], "Ana");
    assert_eq!(party.quiz.connected(), ["Ana", "Luis"]);
    rename("ANA").unwrap();
    party.guest("Anna").await;
}

#[tokio::test]
async fn a_removed_guest_is_told_and_returns_to_the_same_seat_once_readmitted() {
    let party = Party::open().await;
    let mut ana = party.guest("Ana").await;
    let guest = party.id("Ana");
    party.direct(RoomCue::Remove { guest });
    ana.is_sent_away("removed").await;
    assert!(party.quiz.state().guests.is_empty());
    assert_eq!(party.come_back(&ana.token).await.refusal().await, "removed");

    party.direct(RoomCue::Readmit { guest });
    party.come_back(&ana.token).await.is_seated().await;
    assert_eq!(party.id("Ana"), guest);
}

#[tokio::test]
async fn a_removed_guest_may_start_afresh() {
    let party = Party::open().await;
    let token = party.guest("Batman").await.token;
    let guest = party.id("Batman");
    party.direct(RoomCue::Remove { guest });
    let mut join = party.join_as("Bruno");
    join["token"] = json!(token);
    let mut phone = party.phone().await;
    phone.send(join).await;
    phone.is_seated().await;
    assert_ne!(party.id("Bruno"), guest);
    assert!(party.room.view().expelled.is_empty());
}

#[tokio::test]
async fn nobody_is_readmitted_under_a_name_that_another_has_taken() {
    let party = Party::open().await;
    party.guest("Ana").await;
    let guest = party.id("Ana");
    party.direct(RoomCue::Remove { guest });
    party.guest("Ana").await;
    let refused = party.room.direct(RoomCue::Readmit { guest });
    assert!(matches!(refused, Err(RoomError::Name(NameFault::Taken))));
}

#[tokio::test]
async fn a_barred_device_stays_out_even_without_its_token() {
    let party = Party::open().await;
    let mut phone = party.guest("Pillo").await;
    let guest = party.id("Pillo");
    party.direct(RoomCue::Bar { guest });
    phone.is_sent_away("barred").await;
    assert!(party.room.view().expelled[0].barred);
    assert_eq!(party.refuses("Otro").await, "barred");
    party.direct(RoomCue::Readmit { guest });
    party.come_back(&phone.token).await.is_seated().await;
}

#[tokio::test]
async fn a_bar_spares_the_others_behind_the_same_address() {
    let party = Party::open().await;
    let (_ana, barred) = (party.guest("Ana").await, party.guest("Pillo").await);
    let guest = party.id("Pillo");
    party.direct(RoomCue::Bar { guest });
    party.guest("Luis").await;
    let mut join = party.join_as("Otro");
    join["token"] = json!(barred.token);
    let mut phone = party.phone().await;
    phone.send(join).await;
    assert_eq!(phone.refusal().await, "barred");
}

#[tokio::test]
async fn dismissing_everybody_forgets_them_and_changes_the_code() {
    let party = Party::open().await;
    let mut ana = party.guest("Ana").await;
    let (old_join, old_id) = (party.join_as("Ana"), party.id("Ana"));
    let old_qr = party.room.view().qr;
    party.direct(RoomCue::DismissAll);
    ana.is_sent_away("dismissed").await;
    assert_ne!(party.room.view().qr, old_qr);

    let mut phone = party.come_back(&ana.token).await;
    assert_eq!(phone.refusal().await, "token");
    phone.send(old_join).await;
    assert_eq!(phone.refusal().await, "code");
    party.guest("Ana").await;
    assert_ne!(party.id("Ana"), old_id);
}

#[tokio::test]
async fn a_cue_about_nobody_or_a_foreign_address_changes_nothing() {
    let party = Party::open().await;
    let before = party.room.saved();
    let guest = GuestId(u32::MAX);
    let ip = [192, 0, 2, 1].into();
    for cue in [
        RoomCue::Remove { guest },
        RoomCue::Readmit { guest },
        RoomCue::HandOver { guest },
        RoomCue::UseAddress { ip },
    ] {
        assert!(party.room.direct(cue).is_err());
    }
    assert_eq!(party.room.saved(), before);
}
