import { fill, find, findAs, onActions } from "../../app/dom.js";
import { onKeys } from "../../app/input.js";
import { show } from "../../app/router.js";
import {
  changeSettings,
  fetchOverview,
  previewSettings,
  settings,
  toggleSetting,
  watchSettings,
} from "../../app/settings.js";
import { playEffect } from "../../app/sound.js";
import { IS_MAC } from "../../app/system.js";
import { openBin } from "./bin.js";
import { openNames } from "./names.js";
import { followPin } from "./pin.js";
import { followVoice } from "./voice.js";

const SWITCHES = /** @type {const} */ ([
  "sound",
  "fullscreen",
  "skip_intro",
  "presenter_lines",
  "read_aloud",
  "large_text",
]);
const VOLUMES = /** @type {const} */ (["music_volume", "effects_volume"]);

/** @type {import("../../app/router.js").Mount} */
export async function mount(root, signal) {
  const [lobby] = await Promise.all([fetchOverview(), followPin(root, signal)]);
  fill(root, { version: lobby.version, folder: lobby.data_folder });
  // F11 belongs to the system there, and this is the shortcut in the menu bar.
  if (IS_MAC) fill(root, { "fullscreen-key": "⌃⌘F" });

  /** @param {string} name */
  const slider = (name) => findAs(root, `#${name}`, HTMLInputElement);
  watchSettings(() => {
    for (const name of SWITCHES)
      find(root, `#${name}`).setAttribute("aria-checked", String(settings[name]));
    for (const name of VOLUMES) {
      Object.assign(slider(name), { value: settings[name], disabled: !settings.sound });
      slider(name).style.setProperty("--filled", `${settings[name]}%`);
      fill(root, { [name]: `${settings[name]} %` });
    }
  }, signal);

  for (const name of VOLUMES) {
    const volume = () => ({ [name]: slider(name).valueAsNumber });
    slider(name).addEventListener("input", () => previewSettings(volume()));
    slider(name).addEventListener("change", () => changeSettings(volume()));
  }
  slider("effects_volume").addEventListener("change", () => playEffect("chosen"));
  onActions(root, {
    "toggle-fullscreen": () => toggleSetting("fullscreen"),
    "toggle-intro": () => toggleSetting("skip_intro"),
    "toggle-lines": () => toggleSetting("presenter_lines"),
    "toggle-text": () => toggleSetting("large_text"),
    names: () => openNames(root),
    bin: () => openBin(root),
  });
  followVoice(root, signal);
  onKeys({ escape: () => show("menu") }, signal);
  return undefined;
}
