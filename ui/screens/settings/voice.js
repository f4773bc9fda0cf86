// The switch for reading aloud, which tries the voice and says why if there is none.

import { field, onActions } from "../../app/dom.js";
import { settings, toggleSetting, watchSettings } from "../../app/settings.js";
import { hush, say, voiceTrouble } from "../../app/voice.js";

const USUAL = "Preguntas, respuestas y explicaciones, con la voz del sistema";
const MUTED = "No se oirá mientras el sonido esté apagado.";
const SAMPLE = "Así leeré las preguntas.";

/** @type {(root: HTMLElement, signal: AbortSignal) => void} */
export function followVoice(root, signal) {
  const hint = field(root, "voice-hint");
  let trouble = "";
  const draw = () => {
    const fault = settings.read_aloud ? trouble || (settings.sound ? "" : MUTED) : "";
    hint.textContent = fault || USUAL;
    hint.toggleAttribute("data-fault", fault !== "");
    if (!settings.sound || !settings.read_aloud) hush();
  };
  /** Afresh, since the player may be back from installing one. */
  const check = async () => {
    trouble = settings.read_aloud ? await voiceTrouble({ afresh: true }) : "";
    draw();
  };
  watchSettings(draw, signal);
  check();
  onActions(root, {
    "toggle-voice": async () => {
      await toggleSetting("read_aloud");
      await check();
      if (settings.read_aloud && settings.sound && !signal.aborted) say(SAMPLE);
    },
  });
}
