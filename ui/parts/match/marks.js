// Where the host marks the card that each team holds up: with one click, or by key.

import { fill, find } from "../../app/dom.js";
import { onKeys } from "../../app/input.js";
import { part, seatRow, withCards } from "./templates.js";

/** @import { Letter, MatchCue, MatchView } from "rust" */

const SEAT_KEYS = [..."1234567890QW"];

export class Marks {
  /** @type {MatchView | null} */
  #view = null;
  /** The seat that the next letter goes to; none once the last has been marked. @type {number | undefined} */
  #cursor;
  /** What the rows were built for. */
  #built = "";

  /**
   * @param {HTMLElement} box
   * @param {(cue: MatchCue) => unknown} send
   * @param {AbortSignal} signal Stops the keys.
   */
  constructor(box, send, signal) {
    this.send = send;
    this.list = part("marks");
    box.append(this.list);
    // The focus stays on "Ver la respuesta", so that Enter follows the last click.
    this.list.addEventListener("mousedown", (event) => event.preventDefault());

    /** @type {Record<string, () => unknown>} */
    const keys = { backspace: () => this.#takeBack() };
    for (const [seat, key] of SEAT_KEYS.entries())
      keys[key.toLowerCase()] = () => this.#point(seat);
    for (const letter of /** @type {Letter[]} */ (["A", "B", "C", "D"]))
      keys[letter.toLowerCase()] = () => this.markNext(letter);
    onKeys(keys, signal);
  }

  /** @param {MatchView} view */
  draw(view) {
    const { round, seats, beat } = view;
    this.#view = view;
    if (!round) return;
    const wanted = JSON.stringify([
      view.id,
      round.number,
      withCards(view).map((seat) => seats[seat]),
    ]);
    if (wanted !== this.#built) {
      this.#built = wanted;
      this.list.replaceChildren(...withCards(view).map((seat) => this.#row(view, seat)));
      this.#cursor = withCards(view).find((seat) => round.marks[seat] === null);
    }
    for (const mark of this.list.querySelectorAll("button")) {
      const seat = Number(mark.closest("li")?.dataset.seat);
      mark.disabled = beat !== "marking";
      mark.setAttribute("aria-pressed", String(round.marks[seat] === mark.dataset.mark));
    }
    this.#drawCursor();
  }

  /** Marks the seat that is pointed at, and points at the next. @param {Letter} letter */
  markNext(letter) {
    const isOffered = this.#view?.round?.answers.some((answer) => answer.letter === letter);
    if (isOffered && this.#cursor !== undefined) this.#mark(this.#cursor, letter);
  }

  /** @type {(seat: number, letter: Letter | null) => void} */
  #mark(seat, letter) {
    if (this.#view?.beat !== "marking") return;
    this.send({ kind: "mark", seat, letter });
    this.#cursor = letter ? withCards(this.#view).find((next) => next > seat) : seat;
    this.#drawCursor();
  }

  /** Clears the seat that is pointed at or, if it has no mark, the one before. */
  #takeBack() {
    if (!this.#view) return;
    const cursor = this.#cursor ?? Infinity;
    const before = withCards(this.#view)
      .filter((seat) => seat < cursor)
      .pop();
    const seat = this.#view.round?.marks[cursor] ? cursor : before;
    if (seat !== undefined) this.#mark(seat, null);
  }

  /** @param {number} seat */
  #point(seat) {
    if (!this.#view || !withCards(this.#view).includes(seat)) return;
    this.#cursor = seat;
    this.#drawCursor();
  }

  #drawCursor() {
    for (const row of this.list.querySelectorAll("li")) {
      const isNext = this.#view?.beat === "marking" && row.dataset.seat === String(this.#cursor);
      if (isNext) row.setAttribute("aria-current", "true");
      else row.removeAttribute("aria-current");
    }
  }

  /** @type {(view: MatchView, seat: number) => HTMLElement} */
  #row(view, seat) {
    const { name } = view.seats[seat];
    const row = fill(seatRow(part("marks-row"), view, seat), { "seat-key": SEAT_KEYS[seat] });
    for (const { letter } of view.round?.answers ?? []) {
      const mark = Object.assign(part("mark"), { textContent: letter });
      mark.dataset.mark = letter;
      mark.setAttribute("aria-label", `${letter}, ${name}`);
      // The second click of a double click would take the mark off again.
      mark.addEventListener("click", ({ detail }) => {
        if (detail <= 1)
          this.#mark(seat, this.#view?.round?.marks[seat] === letter ? null : letter);
      });
      find(row, ".marks-letters").append(mark);
    }
    return row;
  }
}
