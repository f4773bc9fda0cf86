// The one module that reads aloud, with a Spanish voice of the system. If it cannot, the game goes
// on without it.

import * as backend from "./backend.js";
import { duckForVoice } from "./sound.js";
import { IS_MAC, IS_WEBKITGTK } from "./system.js";

/**
 * @typedef {object} Engine
 * @property {() => Promise<boolean>} speaksSpanish
 * @property {(text: string) => Promise<boolean>} say Resolves when it ends, with false if it failed.
 * @property {() => unknown} hush
 */

/** With no audio device an engine may never report back, so each text has this long. */
const PATIENCE_MS = { start: 4000, letter: 200 };
const VOICES_LOAD_MS = 10_000;

const HOW_TO_INSTALL = IS_WEBKITGTK
  ? "Instala speech-dispatcher y speech-dispatcher-espeak-ng."
  : IS_MAC
    ? "Añádela en Ajustes del Sistema › Accesibilidad › Contenido leído."
    : "Añádela en Configuración de Windows › Hora e idioma › Voz.";
const NO_VOICE = `No hay ninguna voz en español. ${HOW_TO_INSTALL}`;
const NO_DEVICE = "La voz no encuentra por dónde sonar. Conecta unos altavoces o unos auriculares.";

/** Only those on this computer, and of the player's own country if there is one. */
function spanishVoice() {
  const voices = speechSynthesis.getVoices();
  const spanish = voices.filter(({ lang, localService }) => localService && /^es\b/.test(lang));
  return spanish.find(({ lang }) => lang === navigator.language) ?? spanish[0];
}

/** @type {Engine} */
const WEBVIEW = {
  async speaksSpanish() {
    if (!window.speechSynthesis) return false;
    if (speechSynthesis.getVoices().length === 0)
      await new Promise((done) => {
        speechSynthesis.onvoiceschanged = done;
        setTimeout(done, VOICES_LOAD_MS);
      });
    return spanishVoice() !== undefined;
  },
  say: (text) =>
    new Promise((resolve) => {
      const voice = spanishVoice();
      const utterance = new SpeechSynthesisUtterance(text);
      Object.assign(utterance, { voice, lang: voice?.lang ?? "es" });
      utterance.onend = () => resolve(true);
      utterance.onerror = ({ error }) => resolve(error === "interrupted" || error === "canceled");
      speechSynthesis.speak(utterance);
    }),
  hush: () => window.speechSynthesis?.cancel(),
};

/** @type {Engine} */
const engine = IS_WEBKITGTK
  ? { speaksSpanish: backend.hasVoice, say: backend.say, hush: backend.hush }
  : WEBVIEW;

/** Why there is no voice; empty if there is one. @type {Promise<string> | null} */
let trouble = null;
/** Resolves when all that was asked for has been said. @type {Promise<unknown>} */
let queue = Promise.resolve();
/** Of what is in the queue. */
let wanted = new AbortController();
let waiting = 0;

/** Tries the voice once, or `afresh`. Resolves with why there is none, or with "". */
export function voiceTrouble({ afresh = false } = {}) {
  if (afresh || !trouble) trouble = tryVoice();
  return trouble;
}

/** After whatever is being said. @param {string | Promise<string | null>} words */
export function say(words) {
  const { signal } = wanted;
  if (waiting++ === 0) duckForVoice(true);
  queue = queue.then(async () => {
    const [text, why] = await Promise.all([words, voiceTrouble()]);
    if (text && !why && !signal.aborted && !(await utter(forTheEar(text))))
      trouble = Promise.resolve(NO_DEVICE);
    if (--waiting === 0) duckForVoice(false);
  });
}

export function hush() {
  if (waiting === 0) return;
  wanted.abort();
  wanted = new AbortController();
  queue = Promise.all([queue, engine.hush()]);
}

/** Also waits for what is asked for meanwhile, such as the question once more. */
export async function allSaid() {
  do await queue;
  while (waiting > 0);
}

async function tryVoice() {
  if (!(await engine.speaksSpanish())) return NO_VOICE;
  return (await utter(" ")) ? "" : NO_DEVICE;
}

/** @param {string} text */
async function utter(text) {
  const patience = PATIENCE_MS.start + PATIENCE_MS.letter * text.length;
  const late = new Promise((resolve) => setTimeout(resolve, patience, false));
  const wasSaid = await Promise.race([engine.say(text), late]);
  if (!wasSaid) await engine.hush();
  return wasSaid;
}

/** Voices read "32 000 €" as two numbers and a sign. @param {string} text */
const forTheEar = (text) =>
  text
    .replace(/(\d)\u00a0(?=\d{3})/g, "$1")
    .replace(/(000000)\u00a0(?=[$€])/g, "$1 de\u00a0")
    .replaceAll("\u00a0€", " euros")
    .replaceAll("\u00a0$", " dólares");
