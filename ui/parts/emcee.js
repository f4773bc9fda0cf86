// The presenter: his line on screen and, where reading aloud is on, all that is read.

import * as backend from "../app/backend.js";
import { field, fill, stamp } from "../app/dom.js";
import { settings, watchSettings } from "../app/settings.js";
import { hush, say, voiceTrouble } from "../app/voice.js";
import { fitText } from "./fit-text.js";
import { announce, notify } from "./notices.js";

/**
 * @typedef {object} Moment
 * @property {unknown[]} key Differs whenever there may be something new to say.
 * @property {boolean} [isForSeat] The seat in play has reading aloud for itself.
 * @property {boolean} [isPaused]
 * @property {boolean} [isHurried] A clock leaves no time to say his line.
 * @property {boolean} [isSuspense] His line may run on into the verdict.
 */

/** @type {Moment | null} */
let now = null;
let hasToldOfTrouble = false;

export const isReading = () =>
  settings.sound && (settings.read_aloud || now?.isForSeat === true) && !now?.isPaused;

/** To those who listen. @param {string | Promise<string | null>} words */
export function read(words) {
  if (!isReading()) return;
  say(words);
  voiceTrouble().then((why) => {
    if (why && !hasToldOfTrouble) notify(why);
    hasToldOfTrouble = why !== "";
  });
}

/** To those who listen, and to a screen reader. @param {string} words */
export function tell(words) {
  announce(words);
  read(words);
}

export class Emcee {
  /**
   * @param {HTMLElement} place Is replaced by the strip for his line.
   * @param {import("rust").OnStage} about
   * @param {AbortSignal} signal
   */
  constructor(place, about, signal) {
    this.about = about;
    this.strip = stamp(document, "emcee");
    this.strip.hidden = !settings.presenter_lines;
    place.replaceWith(this.strip);
    watchSettings(() => settings.sound || hush(), signal);
    window.addEventListener("resize", () => this.#fit(), { signal });
    signal.addEventListener("abort", () => {
      now = null;
      hush();
    });
  }

  /** Call it before drawing, so that he speaks before whatever is then told. @param {Moment} moment */
  follow(moment) {
    if (JSON.stringify(moment) === JSON.stringify(now)) return;
    if (!now?.isSuspense || moment.isPaused) hush();
    const isResumed = now?.isPaused;
    now = moment;
    if (this.strip.hidden || moment.isPaused) return;
    const line = backend.emceeLine(this.about).catch(() => null);
    line.then((words) => now === moment && this.#draw(words ?? ""));
    if (!moment.isHurried && !isResumed) read(line);
  }

  /** @param {string} line */
  #draw(line) {
    fill(this.strip, { line }).toggleAttribute("data-speaking", line !== "");
    this.#fit();
  }

  #fit() {
    fitText([field(this.strip, "line")], 0.8);
  }
}

/** The part of a moment that a seat's game gives. @param {import("rust").GameView | null | undefined} game */
export const momentOf = (game) => [
  game?.turn,
  game?.reveal?.verdict,
  game?.answers.findIndex(({ state }) => state === "chosen"),
  game?.lifelines.map(({ used }) => used),
];
