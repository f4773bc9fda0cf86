// The page's copy of the settings. Rust keeps the real ones.

import * as backend from "./backend.js";
import { configureSound } from "./sound.js";

/** @import { Overview, Settings } from "rust" */

/** @type {Settings} Set by the first `fetchOverview`, before any screen is shown. */
export let settings;

const changes = new EventTarget();
/** Changes go to Rust one after another, so that the last one made is the one kept. */
let sending = Promise.resolve();

/** What the screens around a game show, with the settings as they now are. */
export const fetchOverview = () => withSettings(backend.overview);

/** The overview and the packs, for which it may have to wait. */
export const fetchLobby = () => withSettings(backend.lobby);

/** @type {<Fetched extends Overview>(fetch: () => Promise<Fetched>) => Promise<Fetched>} */
async function withSettings(fetch) {
  await sending;
  const before = settings;
  const fetched = await fetch();
  // A change made during the wait is newer than what came.
  if (settings === before) previewSettings(fetched.settings);
  return fetched;
}

/** Takes effect at once, but is not kept. @param {Partial<Settings>} changed */
export function previewSettings(changed) {
  settings = { ...settings, ...changed };
  document.body.dataset.sound = settings.sound ? "on" : "off";
  document.documentElement.toggleAttribute("data-large-text", settings.large_text);
  configureSound(settings);
  changes.dispatchEvent(new Event("change"));
}

/** @param {Partial<Settings>} changed */
export function changeSettings(changed) {
  previewSettings(changed);
  const sent = sending.then(() => backend.changeSettings(changed));
  sending = Promise.allSettled([sent]).then(() => {});
  return sent;
}

/** @param {"sound" | "fullscreen" | "skip_intro" | "presenter_lines" | "read_aloud" | "large_text"} name */
export const toggleSetting = (name) => changeSettings({ [name]: !settings[name] });

/** Calls `draw` now and after every change. @type {(draw: () => void, signal: AbortSignal) => void} */
export function watchSettings(draw, signal) {
  changes.addEventListener("change", draw, { signal });
  draw();
}
