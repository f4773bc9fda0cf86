//! The system's voice on Linux, whose webview has none in Spanish. It goes through Speech
//! Dispatcher's own client, so the game neither needs it installed nor loads it until it is asked to.

use std::process::Stdio;
use std::sync::atomic::{AtomicUsize, Ordering};

use tokio::process::Command;
use tokio::sync::Notify;

/// From -100 to 100. At its usual 100 it clips, and drowns the music.
const VOLUME: &str = "--volume=-10";

#[derive(Default)]
pub struct Voice {
    hushed: Notify,
    speaking: AtomicUsize,
}

impl Voice {
    pub async fn speaks_spanish(&self) -> bool {
        let listed = client().arg("--list-synthesis-voices").output().await;
        listed.is_ok_and(|listed| lists_spanish(&String::from_utf8_lossy(&listed.stdout)))
    }

    /// Resolves when it has been said or hushed, and with false if it could not be said. With no
    /// audio device it never ends by itself.
    pub async fn say(&self, text: &str) -> bool {
        let mut client = client();
        client.args(["--wait", "--language=es", VOLUME, "--", text]);
        self.speaking.fetch_add(1, Ordering::Relaxed);
        let was_said = tokio::select! {
            ended = client.status() => ended.is_ok_and(|status| status.success()),
            () = self.hushed.notified() => true,
        };
        self.speaking.fetch_sub(1, Ordering::Relaxed);
        was_said
    }

    pub async fn hush(&self) {
        if self.speaking.load(Ordering::Relaxed) > 0 {
            self.hushed.notify_waiters();
            // A new text takes the place of the last. Cancelling would empty a screen reader's queue too.
            _ = client().arg(" ").status().await;
        }
    }
}

fn client() -> Command {
    let mut client = Command::new("spd-say");
    client.arg("--application-name=millonario");
    client.stdin(Stdio::null()).kill_on_drop(true);
    client
}

/// Each row has a name, a language and a variant.
fn lists_spanish(voices: &str) -> bool {
    let mut languages = voices
        .lines()
        .filter_map(|row| row.split_whitespace().nth_back(1));
    languages.any(|language| language.split(['-', '_']).next() == Some("es"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_voice_whose_language_is_spanish_counts() {
        let others = "NAME LANGUAGE VARIANT\nEstonian et none\nes en-GB none\n";
        assert!(!lists_spanish(others));
        assert!(lists_spanish("Spanish (Latin America)   es-419   none"));
    }
}
