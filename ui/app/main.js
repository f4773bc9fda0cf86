// Start-up, and what works the same on every screen.

import { emblemLoaded } from "../parts/emblem.js";
import { notify } from "../parts/notices.js";
import { paintStage, setUpStage } from "../parts/pictures.js";
// The router would ask for it a round trip later.
import "../screens/menu/menu.js";
import { followArrows } from "./arrows.js";
import * as backend from "./backend.js";
import { onActions, painted } from "./dom.js";
import { followDrag } from "./drop.js";
import { reportErrors } from "./errors.js";
import { guardInput } from "./guards.js";
import { controlAt, takesLetters } from "./input.js";
import { followLock } from "./lock.js";
import { followOpenedFiles } from "./opened.js";
import { load, loadAll, prepare, show } from "./router.js";
import { previewSettings, toggleSetting } from "./settings.js";
import { playEffect, startSound } from "./sound.js";

/** The menu is on screen by then, so the work that follows cannot hold it up. */
const MENU_SETTLES_MS = 400;
const PRESSED_MS = 130;

/** Answers a click in the very next frame, whatever Rust takes. @param {Element | null} control */
function acknowledge(control) {
  if (!control?.matches("button, input:is([type=checkbox], [type=radio])")) return;
  playEffect("click");
  control.setAttribute("data-pressed", "");
  setTimeout(() => control.removeAttribute("data-pressed"), PRESSED_MS);
}

reportErrors();
guardInput();
followArrows();
onActions(document.body, {
  menu: () => show("menu"),
  "toggle-sound": () => toggleSetting("sound"),
});
document.addEventListener("click", ({ target }) => acknowledge(controlAt(target)));
document.addEventListener("keydown", (event) => {
  const isPlain = !(event.ctrlKey || event.altKey || event.metaKey || takesLetters(event.target));
  if (event.key.toLowerCase() === "m" && isPlain) toggleSetting("sound");
  if (event.key === "F11") {
    event.preventDefault();
    toggleSetting("fullscreen");
  }
});

backend.on("notice", (message) => notify(message, { lasting: true }));
backend.on("file_drag", followDrag);
backend.on("fullscreen", (fullscreen) => previewSettings({ fullscreen }));
// The first command makes Rust tell what it found at start-up.
await Promise.all([backend.listen("notice"), load("menu"), setUpStage(), emblemLoaded]);
await show("menu");
paintStage();
followLock();
await painted();
await prepare();
followOpenedFiles();
setTimeout(() => {
  startSound();
  loadAll();
  // The first look at the packs, which tells of any that is damaged.
  backend.damagedPacks();
}, MENU_SETTLES_MS);
