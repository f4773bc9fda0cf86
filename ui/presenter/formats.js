// What only one format has: the seat's answer, lifelines and show of hands, or the teams' cards.

import { field, fill, find, press, stamp } from "../app/dom.js";
import { number } from "../app/format.js";
import { onKeys } from "../app/input.js";
import { LIFELINES } from "../parts/lifelines.js";
import { gameOf } from "../parts/match/game.js";
import { askHands } from "../parts/match/hands.js";
import { Marks } from "../parts/match/marks.js";
import { programmeActions } from "../parts/match/programme-actions.js";
import { withCards } from "../parts/match/templates.js";

/** @import { Letter, LifelineView, PresenterView } from "rust" */
/** @import { Send } from "./desk.js" */

export class Turns {
  /**
   * @param {HTMLElement} root
   * @param {Send} send
   * @param {AbortSignal} signal
   */
  constructor(root, send, signal) {
    this.root = root;
    this.send = send;
    /** @param {Event} event */
    const answer = ({ target }) => {
      const pressed = target instanceof Element ? target.closest("button:enabled") : null;
      const letter = /** @type {Letter | undefined} */ (pressed?.getAttribute("data-answer"));
      if (letter) send({ kind: "answer", letter });
    };
    field(root, "current").addEventListener("click", answer, { signal });

    /** @type {Record<string, () => void>} */
    const keys = { n: () => press(root, "[data-action=pass]") };
    for (const [index, letter] of [..."ABCD"].entries())
      keys[letter.toLowerCase()] = keys[index + 1] = () =>
        press(root, `.desk-play [data-answer=${letter}]`);
    for (const [lifeline, { key }] of Object.entries(LIFELINES))
      keys[key.toLowerCase()] = () => press(root, `[data-lifeline=${lifeline}]`);
    onKeys(keys, signal);
  }

  /** @param {PresenterView} view */
  draw({ stage }) {
    const [{ beat, paused }, game] = [stage, gameOf(stage)];
    const isCounting = beat === "hands" && !paused;
    const lifelines = isCounting ? [] : (game?.lifelines ?? []);
    const [bar, isAsking] = [field(this.root, "lifelines"), beat === "question" && !paused];
    // A button replaced between a press and its release would lose the click.
    const drawn = JSON.stringify([lifelines, isAsking]);
    if (bar.dataset.drawn !== drawn)
      bar.replaceChildren(...lifelines.map((one) => this.#lifeline(one, isAsking)));
    bar.dataset.drawn = drawn;
    const box = field(this.root, "hands");
    if (!game || !isCounting) box.replaceChildren();
    else if (!box.hasChildNodes()) {
      box.append(askHands(game.answers, this.send));
      find(box, "input").focus();
    }
  }

  /** @type {(lifeline: LifelineView, isAsking: boolean) => HTMLElement} */
  #lifeline({ lifeline, usable, used, obstacle }, isAsking) {
    const { short, key, effect } = LIFELINES[lifeline];
    const control = fill(stamp(document, "desk-lifeline"), { "lifeline-name": short, key });
    Object.assign(control, { disabled: !(usable && isAsking), title: obstacle ?? effect });
    control.dataset.lifeline = lifeline;
    control.toggleAttribute("data-used", used);
    control.setAttribute("aria-keyshortcuts", key);
    control.addEventListener("click", () => this.send({ kind: "lifeline", lifeline }));
    return control;
  }
}

/** The contestant is served as a seat in turns is. */
export class Programme extends Turns {
  /**
   * @param {HTMLElement} root
   * @param {Send} send
   * @param {AbortSignal} signal
   */
  constructor(root, send, signal) {
    super(root, send, signal);
    this.followActions = programmeActions(root, send, signal);
  }

  /** @param {PresenterView} view */
  draw(view) {
    super.draw(view);
    this.followActions(view.stage);
  }
}

export class AllAtOnce {
  /**
   * @param {HTMLElement} root
   * @param {Send} send
   * @param {AbortSignal} signal
   */
  constructor(root, send, signal) {
    this.cards = field(root, "cards");
    this.standings = field(root, "standings");
    this.marks = new Marks(this.cards, send, signal);
    signal.addEventListener("abort", () => {
      this.marks.list.remove();
      this.#showCards(false);
    });
  }

  /** While the cards take the scores' place, each row has its own. @param {PresenterView} view */
  draw({ stage, placings }) {
    this.#showCards(stage.round?.reveal === null && withCards(stage).length > 0);
    this.marks.draw(stage.paused ? { ...stage, beat: "question" } : stage);
    for (const { seat, score } of placings) {
      const row = this.cards.querySelector(`[data-seat="${seat}"]`);
      if (!row) continue;
      row.querySelector(".card-score")?.remove();
      const shown = { className: "card-score", textContent: number(score) };
      find(row, ".marks-letters").before(Object.assign(document.createElement("b"), shown));
    }
  }

  /** @param {boolean} areShown */
  #showCards(areShown) {
    this.cards.hidden = !areShown;
    this.standings.hidden = areShown;
  }
}
