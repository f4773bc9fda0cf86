// A question at the summit comes in parts: its prize, its text, and its answers one by one.
// Rust gives their times. Each part also waits for the voice, and a skip brings the rest at once.

import { fill, find, stamp } from "../../app/dom.js";
import { amount } from "../../app/format.js";
import { playEffect } from "../../app/sound.js";
import { allSaid, hush } from "../../app/voice.js";
import { read } from "../../parts/emcee.js";
import { spoken } from "../../parts/markup.js";
import { linger } from "../../parts/wait.js";
import { answerInWords } from "./cues.js";

/** @import { Entrance as Times, GameView } from "rust" */

export class Entrance {
  /** @type {AbortController | null} */
  #running = null;
  /** What has not been read aloud yet. @type {string[]} */
  #unread = [];
  /** Resolves when the question is whole on stage. */
  finished = Promise.resolve();

  /**
   * @param {HTMLElement} root
   * @param {() => void} onFinished
   */
  constructor(root, onFinished) {
    this.root = root;
    this.onFinished = onFinished;
  }

  get isRunning() {
    return this.#running !== null;
  }

  /** Call it just after the board is dealt. @type {(game: GameView, times: Times) => void} */
  start(game, times) {
    this.#running = new AbortController();
    this.#unread = [
      spoken(game.question, game.question_markup),
      ...game.answers.map(answerInWords),
    ];
    this.finished = this.#run(game, times, this.#running.signal);
  }

  /** Tells whether there was anything to skip. */
  skip() {
    if (!this.isRunning) return false;
    hush();
    read(this.#unread.join(" "));
    this.cut();
    this.onFinished();
    return true;
  }

  /** For when the game has moved on without it. */
  cut() {
    this.#running?.abort();
    this.#running = null;
    this.root.querySelector(".announcement")?.remove();
    for (const part of this.root.querySelectorAll("[data-veiled]"))
      part.removeAttribute("data-veiled");
  }

  /** @type {(game: GameView, times: Times, signal: AbortSignal) => Promise<void>} */
  async #run(game, { prize_ms, question_ms, option_ms }, signal) {
    const board = find(this.root, ".board");
    const parts = [board, ...board.querySelectorAll("[data-answer]")];
    for (const part of parts) part.toggleAttribute("data-veiled", true);
    find(this.root, ".spot").after(announcement(this.root, game));
    playEffect("stakes");
    await linger(prize_ms, signal, allSaid());

    for (const part of parts) {
      if (signal.aborted) return;
      this.root.querySelector(".announcement")?.remove();
      part.removeAttribute("data-veiled");
      playEffect(part === board ? "question" : "option");
      read(this.#unread.shift() ?? "");
      if (part !== parts.at(-1))
        await linger(part === board ? question_ms : option_ms, signal, allSaid());
    }
    this.cut();
    this.onFinished();
  }
}

/** @type {(root: HTMLElement, game: GameView) => HTMLElement} */
function announcement(root, { number, length, ladder, unit, outlook }) {
  const prize = amount(ladder.find(({ current }) => current)?.amount ?? 0, unit);
  const call = number === length ? "Última pregunta" : `Pregunta ${number} de ${length}`;
  // Only a sudden death has no outlook.
  const words = outlook
    ? { call: `${call} · Por`, prize }
    : { call: "Todo o nada", prize: "Muerte súbita" };
  const panel = fill(stamp(root, "announcement"), words);
  panel.style.setProperty("--letters", String(words.prize.length));
  return panel;
}
