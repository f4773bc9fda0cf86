// A seat's own game inside a match, played on the set as a game for one is.

import { Contestant } from "../question/contestant.js";
import { GameSet } from "../question/game-set.js";

/** @import { Cue, GameView, MatchBeat, MatchView } from "rust" */

/** The room is giving its help, and the seat waits. @type {MatchBeat[]} */
const HELPED = ["hands", "poll", "dialling", "call"];

export class HotSeat {
  /** The view that each game on the set came in, which its cues must name. @type {WeakMap<GameView, MatchView>} */
  #sources = new WeakMap();

  /**
   * @param {HTMLElement} root
   * @param {import("./match.js").Send} send
   * @param {AbortSignal} signal
   */
  constructor(root, send, signal) {
    this.send = send;
    this.set = new GameSet(root, signal);
    this.contestant = new Contestant(this.set, (game, cue) => this.#deliver(game, cue), signal);
  }

  /** @type {(view: MatchView, game: GameView) => void} */
  draw(view, game) {
    const { beat } = view;
    this.#sources.set(game, view);
    this.set.isIdle = HELPED.includes(beat);
    this.contestant.follow({
      game,
      beat: beat === "suspense" || beat === "verdict" ? beat : "question",
      waiting: beat === "suspense",
      paused: view.paused,
    });
  }

  /** @type {(game: GameView, cue: Cue) => Promise<void>} */
  async #deliver(game, cue) {
    // Nothing in a match follows a verdict by itself, so there is nothing to hold.
    if (cue.kind === "release") this.set.drawControls();
    else if (cue.kind !== "hold") await this.send(cue, this.#sources.get(game));
  }
}
