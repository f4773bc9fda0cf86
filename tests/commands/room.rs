//! The room with the real match behind it, on loopback.

use std::net::{Shutdown, TcpStream};
use std::time::Duration;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tempfile::tempdir;
use tokio_tungstenite::tungstenite::{Message, WebSocket, client};

use crate::answers::stored;
use crate::app::*;
use crate::together::{cue, view_of_match};

struct Phone {
    socket: WebSocket<TcpStream>,
    token: Value,
    view: Value,
    views: usize,
}

impl Phone {
    fn enter(room: &Value, request: Value) -> Phone {
        let address = room["address"].as_str().expect("an address");
        let stream = TcpStream::connect(address).expect("an open room");
        stream.set_nodelay(true).expect("a socket");
        let patience = Some(Duration::from_secs(30));
        stream.set_read_timeout(patience).expect("a socket");
        let mut phone = Phone {
            socket: client(format!("ws://{address}/ws"), stream)
                .expect("a handshake")
                .0,
            token: Value::Null,
            view: Value::Null,
            views: 0,
        };
        phone.send(request);
        phone.token = phone.next()["token"].clone();
        phone.until(|view| view.is_object());
        phone
    }

    fn join(room: &Value, name: &str) -> Phone {
        Phone::enter(
            room,
            json!({"type": "join", "code": room["code"], "name": name}),
        )
    }

    /// The old socket is dropped with whatever it had not read.
    fn come_back(&mut self, room: &Value) {
        _ = self.socket.get_ref().shutdown(Shutdown::Both);
        *self = Phone::enter(room, json!({"type": "join", "token": self.token}));
    }

    fn send(&mut self, request: Value) {
        let sent = self.socket.send(Message::text(request.to_string()));
        sent.expect("an open socket");
    }

    fn next(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.socket.read().expect("a message") {
                return serde_json::from_str(&text).expect("JSON");
            }
        }
    }

    fn until(&mut self, holds: impl Fn(&Value) -> bool) {
        while !holds(&self.view) {
            self.view = self.next();
            self.views += 1;
            assert_eq!(self.view["type"], "view", "{}", self.view);
        }
    }

    /// In the pack of `write_pack`, "a" is always right.
    fn answer(&mut self, option: &str) {
        let mut answers = self.view["answers"].as_array().into_iter().flatten();
        let letter = &answers.find(|it| it["text"] == option).expect("an option")["letter"];
        self.send(json!({"type": "answer", "turn": self.view["turn"], "letter": letter}));
    }
}

fn choice(format: &str, length: usize) -> Value {
    json!({"format": format, "packs": ["aula.json"], "length": length.to_string(), "standings": false})
}

fn open(app: &App, names: impl Iterator<Item = String>) -> (Value, Vec<Phone>) {
    let room = app.call("open_room", json!({}));
    let phones = names.map(|name| Phone::join(&room, &name)).collect();
    (room, phones)
}

fn pupils(count: usize) -> impl Iterator<Item = String> {
    (0..count).map(|number| format!("Móvil {number}"))
}

#[test]
fn with_a_hundred_phones_that_drop_at_random_each_acknowledged_answer_is_scored_once() {
    let folder = tempdir().unwrap();
    write_pack(folder.path(), 20);
    let app = App::open(folder.path());
    let (room, mut phones) = open(&app, pupils(100));
    // A team with cards leaves the closing to the host, however slow the machine is.
    let mut choice = choice("todos", 20);
    choice["seats"] = json!([{"name": "Mesa"}]);
    app.call("start_match", json!({"choice": choice}));
    let mut rng = SmallRng::seed_from_u64(13);
    let (mut acknowledged, mut drops) = (Vec::new(), 0);

    for number in 1..=20 {
        for (index, phone) in phones.iter_mut().enumerate() {
            if rng.random_bool(0.1) {
                phone.come_back(&room);
                drops += 1;
            }
            phone.until(|view| view["number"] == number);
            if rng.random_bool(0.05) {
                continue;
            }
            let option = if rng.random_bool(0.6) { "a" } else { "b" };
            phone.answer(option);
            if rng.random_bool(0.15) {
                // Not knowing whether it arrived, it sends its answer again.
                phone.come_back(&room);
                phone.answer(option);
                drops += 1;
            }
            phone.until(|view| view["chosen"].is_string());
            acknowledged.push((index, number, option == "a"));
        }
        cue(&app, kind("reveal"));
        cue(&app, kind("continue"));
    }

    assert!(drops > 400 && acknowledged.len() > 1800);
    for (index, phone) in phones.iter_mut().enumerate() {
        phone.until(|view| view["phase"] == "end");
        let right = acknowledged.iter().filter(|it| it.0 == index && it.2);
        assert_eq!(phone.view["score"], 100 * right.count(), "phone {index}");
    }
    let answers = "SELECT * FROM answers WHERE chosen IS NOT NULL ORDER BY turn, seat";
    let kept = stored(folder.path(), "seat - 1, turn, verdict = 'right'", answers);
    let given = acknowledged
        .iter()
        .map(|&(phone, turn, right)| json!([phone, turn, u8::from(right)]));
    assert_eq!(kept, given.collect::<Value>());
}

#[test]
fn from_its_answer_to_the_reveal_a_phone_gets_two_views_however_many_play() {
    let folder = tempdir().unwrap();
    write_pack(folder.path(), 3);
    let app = App::open(folder.path());
    let (_, mut phones) = open(&app, pupils(40));
    app.call("start_match", json!({"choice": choice("todos", 3)}));
    for phone in &mut phones {
        phone.until(|view| view["can_answer"] == true);
        phone.views = 0;
        phone.answer("a");
        phone.until(|view| view["chosen"].is_string());
    }
    for phone in &mut phones {
        phone.until(|view| view["phase"] == "reveal");
        assert!(phone.views <= 2, "{}", phone.views);
    }
}

#[test]
fn a_match_left_with_its_room_closed_gets_back_its_address_code_and_phones() {
    let folder = tempdir().unwrap();
    write_pack(folder.path(), 3);
    let app = App::open(folder.path());
    let (room, mut phones) = open(&app, pupils(1));
    app.call("start_match", json!({"choice": choice("todos", 3)}));
    phones[0].until(|view| view["can_answer"] == true);
    phones[0].answer("a");
    phones[0].until(|view| view["phase"] == "reveal");
    app.call("close_room", json!({}));
    assert_eq!(view_of_match(&app)["paused"], true);
    assert_eq!(app.call("current_room", json!({})), Value::Null);
    drop(app);

    let app = App::open(folder.path());
    assert_eq!(app.lobby()["room_is_open"], false);
    assert_eq!(app.call("open_room", json!({}))["url"], room["url"]);
    phones[0].come_back(&room);
    assert_eq!(phones[0].view["score"], 100);
}

#[test]
fn the_hosts_powers_over_a_seat_reach_its_phone_and_the_room() {
    let folder = tempdir().unwrap();
    write_pack(folder.path(), 3);
    let app = App::open(folder.path());
    let (_, mut phones) = open(&app, pupils(2));
    let id = app.call("start_match", json!({"choice": choice("todos", 3)}))["view"]["id"].clone();
    app.call("rename_seat", json!({"id": id, "seat": 0, "name": "Ana"}));
    phones[0].until(|view| view["name"] == "Ana");
    assert_eq!(
        cue(&app, json!({"kind": "remove", "seat": 1}))["seats"][1]["removed"],
        true
    );
    assert_eq!(
        app.call("current_room", json!({}))["expelled"][0]["name"],
        "Móvil 1"
    );

    cue(&app, kind("end"));
    let seats = app.call("rematch", json!({}))["view"]["seats"].clone();
    assert_eq!(seats.as_array().map(Vec::len), Some(1));
    assert_eq!(seats[0]["name"], "Ana");
}

#[test]
fn a_set_up_that_needs_phones_says_what_it_lacks() {
    let folder = tempdir().unwrap();
    write_pack(folder.path(), 20);
    let app = App::open(folder.path());
    let refusal = |choice: Value| {
        let error = app.attempt("start_match", json!({"choice": choice}));
        error.unwrap_err()["message"].to_string()
    };
    assert!(refusal(choice("programa", 3)).contains("abre la sala"));
    let (room, _) = open(&app, pupils(0));
    assert!(refusal(choice("todos", 3)).contains("no ha entrado nadie"));
    let _phone = Phone::join(&room, "Ana");
    let mut by_speed = choice("todos", 3);
    by_speed["by_speed"] = json!(true);
    assert!(refusal(by_speed.clone()).contains("hace falta un reloj"));
    (by_speed["seconds"], by_speed["seats"]) = (json!(20), json!([{"name": "Mesa"}]));
    assert!(refusal(by_speed).contains("solo se juega con móviles"));
}

#[test]
fn the_next_group_finds_the_room_empty_and_the_last_ones_result_stands() {
    let folder = tempdir().unwrap();
    write_pack(folder.path(), 3);
    let app = App::open(folder.path());
    let (_, _phones) = open(&app, pupils(2));
    app.call("start_match", json!({"choice": choice("todos", 3)}));
    let placings = cue(&app, kind("end"))["placings"].take();
    app.call("next_group", json!({"name": "3.º B"}));
    assert_eq!(app.call("current_room", json!({}))["guests"], json!([]));
    assert_eq!(view_of_match(&app)["placings"], placings);
}

#[test]
fn a_class_too_large_for_cards_reviews_what_it_missed_on_its_phones() {
    let folder = tempdir().unwrap();
    write_pack(folder.path(), 3);
    let app = App::open(folder.path());
    let (_, mut phones) = open(&app, pupils(13));
    app.call("start_match", json!({"choice": choice("todos", 3)}));
    let all_answer = |phones: &mut [Phone], length: usize, option: &str| {
        for phone in phones {
            phone.until(|view| view["length"] == length && view["can_answer"] == true);
            phone.answer(option);
            phone.until(|view| view["chosen"].is_string());
        }
    };
    all_answer(&mut phones, 3, "b");
    let game = cue(&app, kind("end"))["id"].take();

    app.call("review_together", json!({"game": game, "missed": "most"}));
    all_answer(&mut phones, 1, "a");
    assert_eq!(view_of_match(&app)["round"]["reveal"]["verdict"], "right");
}
