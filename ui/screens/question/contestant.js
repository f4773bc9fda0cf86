// What the one in the chair can do: each click and key becomes a cue for Rust.

import { onActions, press } from "../../app/dom.js";
import { amount } from "../../app/format.js";
import { onKeys } from "../../app/input.js";
import { allSaid } from "../../app/voice.js";
import { confirm } from "../../parts/dialogs.js";
import { isReading } from "../../parts/emcee.js";
import { LIFELINES } from "../../parts/lifelines.js";
import { onSkip } from "../../parts/wait.js";
import { clearChoices, goOnWithEnter } from "./choices.js";
import { onLifeline, pressLifeline } from "./lifeline-bar.js";
import { readable } from "./set.js";

/** @import { Cue, GameView, Letter, Scene } from "rust" */
/** @import { GameSet } from "./game-set.js" */

/** @type {Letter[]} */
const LETTERS = ["A", "B", "C", "D"];

export class Contestant {
  #isWaiting = false;
  /** Whether Rust would take "shown" now. */
  #isAsking = false;
  /** A question that is whole on stage, until Rust has been told. @type {GameView | null} */
  #unreported = null;
  /** Closes a question to the player that the game has overtaken. */
  #asking = new AbortController();

  /**
   * @param {GameSet} set
   * @param {(seen: GameView, cue: Cue) => Promise<unknown>} deliver Resolves once the reply is drawn.
   * @param {AbortSignal} signal
   */
  constructor(set, deliver, signal) {
    this.set = set;
    this.deliver = deliver;
    set.onAnswer = (letter) => this.#answer(letter, { kind: "answer", letter });
    onLifeline(set.root, (lifeline) => this.send({ kind: "lifeline", lifeline }));
    onActions(set.root, {
      confirm: () => this.#answer(set.chosen, { kind: "confirm" }),
      reconsider: () => this.send({ kind: "reconsider" }),
      "accept-friend": () => set.game?.friend && set.onAnswer(set.game.friend.suggestion),
      continue: () => this.send({ kind: "continue" }),
      "walk-away": () => this.#walkAway(),
    });
    const skipWait = () => this.#isWaiting && Boolean(this.send({ kind: "skip" }));
    onSkip(() => set.entrance.skip() || skipWait(), signal);
    this.#listenToKeys(signal);
    signal.addEventListener("abort", () => this.#asking.abort());
  }

  /** @param {Pick<Scene, "game" | "beat" | "waiting" | "paused">} scene */
  async follow({ game, beat, waiting, paused }) {
    this.#isWaiting = waiting;
    this.#isAsking = beat === "question" && !paused && !this.set.isIdle;
    if (game.outcome) this.#asking.abort();
    const isNew = this.set.draw(game, beat);
    if (paused) this.set.entrance.skip();
    if (isNew && beat === "question") await this.#present(game);
    const unreported = this.#unreported;
    if (!unreported || !this.#isAsking) return;
    this.#unreported = null;
    await this.deliver(unreported, { kind: "shown" });
  }

  /** Keeps the clock waiting for the entrance and the voice, where the rules let it. @param {GameView} game */
  async #present(game) {
    const { entrance, root } = this.set;
    const isHeld = game.clock_waits && (entrance.isRunning || isReading());
    this.#unreported = null;
    await Promise.all([
      isHeld && this.deliver(game, { kind: "presenting" }),
      readable(root),
      entrance.finished,
    ]);
    if (isHeld) await allSaid();
    if (this.set.game?.id === game.id && this.set.game.turn === game.turn) this.#unreported = game;
  }

  /** @param {Cue} cue */
  async send(cue) {
    if (this.set.game) await this.deliver(this.set.game, cue);
  }

  /**
   * Asks before leaving the game. No next question comes behind the dialog.
   * @param {{ title: string, detail: string, yes: string }} words
   */
  async ask(words) {
    // One question at a time: "¿Respuesta definitiva?" makes way.
    clearChoices(this.set.root);
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const [isYes] = await Promise.all([
      confirm({ ...words, no: "Seguir jugando" }, signal),
      this.send({ kind: "hold" }),
    ]);
    if (!isYes && !signal.aborted) await this.send({ kind: "release" });
    return isYes;
  }

  /**
   * @param {Letter | null} letter
   * @param {Cue} cue
   */
  async #answer(letter, cue) {
    this.set.light(letter);
    await this.send(cue).finally(() => this.set.light(null));
  }

  async #walkAway() {
    if (!this.set.game) return;
    const { reveal, score, unit } = this.set.game;
    const prize = score === 0 ? "no te llevas nada" : `te llevas ${amount(score, unit)}`;
    const words = {
      title: "¿Te plantas?",
      detail: `Tu partida termina y ${prize}.`,
      yes: "Me planto",
    };
    // Between questions the choice is already spelt out on the buttons.
    if (reveal || (await this.ask(words))) await this.send({ kind: "walk_away" });
  }

  /** @param {AbortSignal} signal */
  #listenToKeys(signal) {
    const { root } = this.set;
    /** @type {Record<string, () => unknown>} */
    const keys = {
      v: () => press(root, "[data-action=accept-friend]"),
      r: () => press(root, "[data-action=walk-away]"),
      escape: () =>
        press(root, this.set.chosen ? "[data-action=reconsider]" : "[aria-keyshortcuts=Escape]"),
    };
    for (const [index, letter] of LETTERS.entries())
      keys[letter.toLowerCase()] = keys[index + 1] = () => press(root, `[data-answer=${letter}]`);
    for (const [lifeline, { key }] of Object.entries(LIFELINES))
      keys[key.toLowerCase()] = () => pressLifeline(root, lifeline);
    onKeys(keys, signal);
    goOnWithEnter(root, signal);
  }
}
