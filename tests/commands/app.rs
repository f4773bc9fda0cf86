//! The app with no window, on a temporary data folder and a clock that only tests can move.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use millonario::catalogue::Importer;
use millonario::clock::Clock;
use millonario::host::Host;
use millonario::settings::SettingsStore;
use packs::{Library, Shelved};
use records::Records;
use serde_json::{Value, json};
use tauri::ipc::{CallbackFn, InvokeBody, InvokeResponseBody};
use tauri::test::{
    INVOKE_KEY, MockRuntime, get_ipc_response, mock_builder, mock_context, noop_assets,
};
use tauri::webview::InvokeRequest;
use tauri::{AppHandle, Listener, Manager, WebviewWindow, WebviewWindowBuilder};
use tokio::runtime::Runtime;

use crate::keys::right_option;

const ORIGIN: &str = if cfg!(windows) {
    "http://tauri.localhost"
} else {
    "tauri://localhost"
};

pub struct App {
    window: WebviewWindow<MockRuntime>,
    pub host: Host,
    folder: PathBuf,
    /// Paused, and so apart from Tauri's own.
    time: Runtime,
    events: Arc<Mutex<Vec<(&'static str, Value)>>>,
}

pub struct Stored {
    pub library: Library,
    pub records: Records,
}

/// How the tests of 1.0.0 ask for a pack.
pub trait Get {
    fn get(&mut self, id: &str) -> Option<Shelved>;
}

impl Get for Library {
    fn get(&mut self, id: &str) -> Option<Shelved> {
        self.load(id).ok()
    }
}

impl App {
    pub fn open(folder: &Path) -> App {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let time = runtime
            .enable_time()
            .start_paused(true)
            .build()
            .expect("a runtime");
        let builder = millonario::commands::register(mock_builder());
        let app = builder.build(mock_context(noop_assets())).expect("an app");
        let settings = SettingsStore::open(app.handle(), folder);
        let host = Host::start(
            app.handle(),
            folder,
            settings,
            Clock::on(time.handle().clone()),
            Some("127.0.0.1:0".to_owned()),
        );
        app.manage(host.clone());

        let events = Arc::new(Mutex::new(Vec::new()));
        for name in ["tick", "game", "notice", "scene"] {
            let events = Arc::clone(&events);
            app.listen_any(name, move |event| {
                let payload = serde_json::from_str(event.payload()).expect("JSON");
                events.lock().expect("unpoisoned").push((name, payload));
            });
        }
        let window = WebviewWindowBuilder::new(&app, "main", Default::default()).build();
        App {
            window: window.expect("a window"),
            host,
            folder: folder.to_owned(),
            time,
            events,
        }
    }

    /// As a double click on the file does.
    pub fn hand_over(&self, file: PathBuf) {
        self.window.state::<Importer>().hold_opened(file);
    }

    pub fn attempt(&self, command: &str, arguments: Value) -> Result<Value, Value> {
        let answer = self.send(command, InvokeBody::Json(arguments));
        answer.map(|body| body.deserialize().expect("JSON"))
    }

    /// As the page of another window would, once it is open.
    pub fn attempt_from(&self, label: &str, command: &str) -> Result<Value, Value> {
        let window = self.window.get_webview_window(label).expect(label);
        let answer = App::send_from(&window, command, InvokeBody::Json(json!({})));
        answer.map(|body| body.deserialize().expect("JSON"))
    }

    pub fn handle(&self) -> &AppHandle<MockRuntime> {
        self.window.app_handle()
    }

    pub fn send(&self, command: &str, body: InvokeBody) -> Result<InvokeResponseBody, Value> {
        App::send_from(&self.window, command, body)
    }

    fn send_from(
        window: &WebviewWindow<MockRuntime>,
        command: &str,
        body: InvokeBody,
    ) -> Result<InvokeResponseBody, Value> {
        let request = InvokeRequest {
            cmd: command.to_owned(),
            callback: CallbackFn(0),
            error: CallbackFn(1),
            url: ORIGIN.parse().expect("a URL"),
            body,
            headers: Default::default(),
            invoke_key: INVOKE_KEY.to_owned(),
        };
        get_ipc_response(window, request)
    }

    pub fn call(&self, command: &str, arguments: Value) -> Value {
        self.attempt(command, arguments).expect(command)
    }

    pub fn lobby(&self) -> Value {
        self.call("lobby", json!({}))
    }

    pub fn start(&self, mode: &str) -> Value {
        self.call(
            "start_game",
            json!({"name": "Ana", "choice": {"mode": mode, "packs": ["general"]}}),
        )
    }

    pub fn attempt_play(&self, update: &Value, action: Value) -> Result<Value, Value> {
        let game = &update["game"];
        self.attempt(
            "play",
            json!({"game": game["id"], "turn": game["turn"], "action": action}),
        )
    }

    pub fn play(&self, update: &Value, action: Value) -> Value {
        self.attempt_play(update, action).expect("a legal action")
    }

    /// The action that answers the question on screen, found as a player would: by its text.
    pub fn answer(&self, update: &Value, rightly: bool) -> Value {
        let game = &update["game"];
        let right = right_option(&self.folder, &game["question"]);
        let mut answers = game["answers"].as_array().into_iter().flatten();
        let answer =
            answers.find(|one| one["state"] == "open" && (one["text"] == right) == rightly);
        json!({"kind": "answer", "letter": answer.expect("an answer")["letter"]})
    }

    /// Answers rightly so many times, going on to the next question where there is one.
    pub fn climb(&self, update: Value, questions: usize) -> Value {
        (0..questions).fold(update, |update, _| {
            let update = self.play(&update, self.answer(&update, true));
            self.attempt_play(&update, kind("continue"))
                .unwrap_or(update)
        })
    }

    /// Opens the data folder beside the app, for what a test cannot ask of the commands.
    pub fn with_session<T>(&self, job: impl FnOnce(&mut Stored) -> T) -> T {
        job(&mut Stored {
            library: Library::open(&self.folder.join("packs")),
            records: Records::open(&self.folder).expect("records").0,
        })
    }

    pub fn ranking(&self, mode: &str) -> Value {
        self.call(
            "ranking",
            json!({"table": {"mode": mode}, "search": "", "page": 0}),
        )
    }

    /// Moves the clock a second at a time. The timer's jobs run on another runtime, so after each
    /// second this waits for the event, if any, that a running clock owes.
    pub fn pass_seconds(&self, seconds: u64) {
        for _ in 0..seconds {
            let clock = self.call("current_game", json!({}))["game"]["clock"].clone();
            let owed = self.event_count() + usize::from(clock["running"] == true);
            self.time.block_on(async {
                tokio::time::advance(Duration::from_secs(1)).await;
                let patience = std::time::Instant::now() + Duration::from_secs(20);
                while self.event_count() < owed {
                    assert!(
                        std::time::Instant::now() < patience,
                        "the timer sent nothing"
                    );
                    tokio::task::yield_now().await;
                }
            });
        }
    }

    /// Moves the clock without letting the timer run, as if it were late.
    pub fn jump_seconds(&self, seconds: u64) {
        let _inside = self.time.enter();
        let advance = std::pin::pin!(tokio::time::advance(Duration::from_secs(seconds)));
        _ = advance.poll(&mut std::task::Context::from_waker(std::task::Waker::noop()));
    }

    /// The payloads of the events of that name so far.
    pub fn events(&self, name: &str) -> Vec<Value> {
        let events = self.events.lock().expect("unpoisoned");
        events
            .iter()
            .filter(|event| event.0 == name)
            .map(|event| event.1.clone())
            .collect()
    }

    /// All that the player has been told, as one text.
    pub fn notices(&self) -> String {
        self.lobby();
        self.events("notice")
            .iter()
            .filter_map(Value::as_str)
            .collect()
    }

    /// Of the events that the clock sends.
    fn event_count(&self) -> usize {
        self.events("tick").len() + self.events("game").len()
    }
}

impl Drop for App {
    /// A mock app is never freed, so its files are let go of here, as they are when a process ends.
    fn drop(&mut self) {
        let nowhere = tempfile::tempdir().expect("a folder");
        let let_go = self.host.with_records(move |records| {
            *records = Records::open(nowhere.path())?.0;
            Ok(())
        });
        tauri::async_runtime::block_on(let_go).expect("the archive");
    }
}

pub fn kind(kind: &str) -> Value {
    json!({ "kind": kind })
}

pub fn lifeline(lifeline: &str) -> Value {
    json!({"kind": "lifeline", "lifeline": lifeline})
}

/// Writes a player's pack of so many questions, and gives its id.
pub fn write_pack(folder: &Path, questions: usize) -> &'static str {
    let question = |number| {
        let category = if number % 2 == 0 { "Pares" } else { "Impares" };
        json!({"text": format!("¿Pregunta {number}?"), "options": ["a", "b", "c", "d"], "answer": "A", "category": category})
    };
    let pack = json!({"format": 1, "name": "Aula", "questions": (1..=questions).map(question).collect::<Value>()});
    std::fs::create_dir_all(folder.join("packs")).expect("a folder");
    std::fs::write(folder.join("packs/aula.json"), pack.to_string()).expect("a file");
    "aula.json"
}
