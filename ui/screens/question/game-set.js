// One contestant's game, drawn: the board, the lifelines, the clock, the score and the ladder.

import { field, fill, find } from "../../app/dom.js";
import { isDialogOpen } from "../../app/input.js";
import { countUp } from "../../parts/count-up.js";
import { CLOSEST } from "../../parts/light.js";
import { drawUnit } from "../../parts/unit.js";
import { dealBoard, drawAnswers } from "./board.js";
import { clearChoices, drawChoices, offerSkip } from "./choices.js";
import { cue, cueSuspense, LONG_WAIT_MS } from "./cues.js";
import { Entrance } from "./entrance.js";
import { buildLifelines, drawLifelines } from "./lifeline-bar.js";
import { drawPicture } from "./picture.js";
import { raiseSet } from "./set.js";
import { drawSpot } from "./spot.js";

/** @import { Beat, GameView, Letter } from "rust" */

export class GameSet {
  /** The view on stage. @type {GameView | null} */
  game = null;
  /** @type {Beat} */
  #beat = "question";
  /** An answer that is lit, and whose verdict is not on stage yet. @type {Letter | null} */
  #lit = null;
  /** Whether the contestant must wait for the room, with nothing to press. */
  isIdle = false;
  /** @type {(letter: Letter) => void} */
  onAnswer = () => {};

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.root = root;
    this.clock = raiseSet(root, () => this.game, signal);
    this.entrance = new Entrance(root, () => this.drawControls());
    signal.addEventListener("abort", () => this.entrance.cut());
  }

  /** The answer that is lit in amber, if any. */
  get chosen() {
    return this.game?.answers.find(({ state }) => state === "chosen")?.letter ?? null;
  }

  /**
   * @param {GameView} game
   * @param {Beat} beat
   * @returns {boolean} Whether the question is a new one.
   */
  draw(game, beat) {
    const { root } = this;
    const before = game.id === this.game?.id ? this.game : null;
    const isNewQuestion = game.turn !== before?.turn;
    const wasInSuspense = this.#beat === "suspense";
    if (beat === "suspense" && !wasInSuspense) cueSuspense(game.staging);
    [this.game, this.#beat] = [game, beat];
    // A scene from just before an answer may come after its click, and must not put it out.
    if (beat === "suspense") this.#lit = this.chosen;
    else if (isNewQuestion || game.reveal || wasInSuspense) this.#lit = null;

    if (!before) {
      fill(root, { player: game.player });
      buildLifelines(root, game);
    }
    if (isNewQuestion || this.isIdle || beat !== "question" || this.chosen) this.entrance.cut();
    // The host has asked for it from the presenter's window.
    else if (!game.entering) this.entrance.skip();
    drawPicture(root, game);
    if (isNewQuestion) this.#deal(game);
    if (game.score !== before?.score) {
      countUp(field(root, "score"), before?.score ?? game.score, game.score, 700);
      drawUnit(root, game);
    }
    if (game.clock) this.clock.draw(game.clock);
    else if (game.reveal?.verdict === "timed_out") this.clock.runOut();
    else this.clock.stop();
    drawSpot(root, game);
    this.drawControls();
    cue(root, before, game);
    return isNewQuestion;
  }

  /** @param {GameView} game */
  #deal(game) {
    dealBoard(this.root, game, (letter) => this.onAnswer(letter));
    const { entrance, closeness } = game.staging;
    if (!entrance) return;
    find(this.root, ".board").dataset.staged = closeness === CLOSEST ? "top" : "";
    if (game.entering) this.entrance.start(game, entrance);
  }

  /** Between two contestants. */
  clear() {
    this.entrance.cut();
    [this.game, this.#beat, this.#lit] = [null, "question", null];
    this.clock.putAway();
    find(this.root, ".lifelines").replaceChildren();
  }

  /** Lights an answer at once, without waiting for Rust; null once Rust has replied. @param {Letter | null} letter */
  light(letter) {
    if (this.#beat === "suspense" || letter === this.#lit) return;
    this.#lit = letter;
    this.drawControls();
  }

  drawControls() {
    const { root, game } = this;
    if (!game) return;
    const isWaiting = this.#lit !== null || this.isIdle || this.entrance.isRunning;
    const isLongSuspense = this.#beat === "suspense" && game.staging.suspense_ms >= LONG_WAIT_MS;
    drawAnswers(root, game, this.#lit, isWaiting || game.reveal !== null);
    drawLifelines(root, game, isWaiting);
    if (this.entrance.isRunning || isLongSuspense) offerSkip(root);
    else if (isWaiting || isDialogOpen()) clearChoices(root);
    else drawChoices(root, game);
    root.querySelector("[data-action=accept-friend]")?.toggleAttribute("disabled", isWaiting);
    root
      .querySelector("[data-action=abandon]")
      ?.toggleAttribute("disabled", game.outcome !== null || isWaiting);
    const focused = document.activeElement;
    if (!isDialogOpen() && (!root.contains(focused) || focused?.matches(":disabled")))
      field(root, "question").focus();
  }
}
