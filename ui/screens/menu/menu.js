import * as backend from "../../app/backend.js";
import { button, fill, find, onActions, stamp } from "../../app/dom.js";
import { listed } from "../../app/format.js";
import { show } from "../../app/router.js";
import { fetchOverview, previewSettings, settings, watchSettings } from "../../app/settings.js";
import { playMusic } from "../../app/sound.js";
import { promptName } from "../../parts/dialogs.js";
import { emblemFor } from "../../parts/emblem.js";
import { makeWayForGame } from "../../parts/unfinished.js";

/** @type {import("../../app/router.js").Mount} */
export async function mount(root, signal) {
  let { unfinished, unfinished_match: match, room_is_open } = await fetchOverview();
  const resumes = [];
  if (unfinished) {
    const { mode_title, number } = unfinished;
    resumes.push(drawResume(root, "resume", `${mode_title} · pregunta ${number}`));
  }
  if (match) {
    const what = `${match.title} · ${listed(match.players)}`;
    resumes.push(drawResume(root, unfinished ? "resume-match" : "resume", what));
  }
  find(root, ".menu-unfinished").append(...resumes);
  find(root, ".menu").dataset.unfinished = String(resumes.length);
  button(root, "new-game").classList.toggle("gold", resumes.length === 0);
  (resumes[0] ?? button(root, "new-game")).dataset.autofocus = "";
  const resumed = unfinished ? "question" : "match";
  watchSettings(() => fill(root, { player: settings.player_name }), signal);
  find(root, ".menu-title").prepend(emblemFor("menu-emblem"));
  if (room_is_open) {
    // Not at the top, so that a launch does not wait for it.
    const { roomSign } = await import("../../parts/room/sign.js");
    find(root, ".menu").append(roomSign(false, signal));
  }

  async function newGame() {
    if (!(await makeWayForGame(unfinished))) return;
    unfinished = null;
    await show(settings.skip_intro ? "name" : "intro");
  }

  onActions(root, {
    "new-game": newGame,
    resume: () => show(resumed),
    "resume-match": () => show("match"),
    together: () => show("together"),
    settings: () => show("settings"),
    ranking: () => show("ranking"),
    packs: () => show("packs"),
    challenge: () => show("challenge"),
    progress: () => show("progress"),
    help: () => show("help"),
    quit: backend.quit,
    "player-name": () =>
      promptName("Nombre del jugador", settings.player_name, async (name) => {
        previewSettings(await backend.setPlayerName(name));
      }),
  });
  return () => playMusic("menu");
}

/** @type {(root: HTMLElement, action: string, what: string) => HTMLElement} */
function drawResume(root, action, what) {
  const resume = fill(stamp(root, "resume"), { unfinished: what });
  resume.dataset.action = action;
  return resume;
}
