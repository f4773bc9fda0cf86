// A desk for each seat, and empty ones that wait for a name.

import { button, field, fill, find, findAs, onActions, stamp } from "../../app/dom.js";
import { fitText } from "../../parts/fit-text.js";
import { seatBadge } from "../../parts/seats.js";
import { editSeat } from "./seat-dialog.js";

/** @import { Difficulty } from "rust" */
/** @import { Draft } from "./draft.js" */

const FEWEST_ROWS = 2;

export class SeatList {
  /** What the desks were last built for. Other changes leave them, and the focus, in place. */
  #built = "";

  /**
   * @param {HTMLElement} root
   * @param {Draft} draft
   */
  constructor(root, draft) {
    this.root = root;
    this.draft = draft;
    this.list = find(root, ".together-seats");
    draft.addEventListener("change", () => this.#draw());
    draft.addEventListener("check", () => this.#drawFaults());
  }

  fitNames() {
    for (const desk of this.#desks) fitText([field(desk, "seat-name")], 0.7);
  }

  /** @param {number} index */
  focus(index) {
    findAs(this.#desks[index], "button:not([hidden])", HTMLButtonElement).focus();
  }

  get #desks() {
    return [...this.list.querySelectorAll("li:not(.together-vacancy)")];
  }

  #draw() {
    const { format, seats } = this.draft.choice;
    const wanted = JSON.stringify([format, !this.draft.guests, seats.map(({ name }) => name)]);
    if (wanted !== this.#built) this.#build();
    this.#built = wanted;
    this.#desks.forEach((desk, index) => {
      const { name, difficulty, packs, seconds, read_aloud } = seats[index];
      const hasOwn = packs !== null || seconds !== null || read_aloud;
      findAs(desk, "select", HTMLSelectElement).value = difficulty;
      button(desk, "seat-options").toggleAttribute("data-own", hasOwn);
      label(
        button(desk, "seat-options"),
        `Paquetes y reloj de ${name}${hasOwn ? " (propios)" : ""}`,
      );
    });
  }

  #build() {
    const { choice, mostSeats } = this.draft;
    const taken = choice.seats.length;
    const isRoomy = choice.format === "turnos" && taken <= mostSeats;
    const columns = isRoomy ? 2 : 3;
    const places = columns * Math.max(FEWEST_ROWS, Math.ceil(taken / columns));
    const desks = Array.from({ length: places }, (_, index) =>
      index < taken ? this.#desk(index) : this.#vacancy(index),
    );
    this.list.style.setProperty("--columns", String(columns));
    this.list.replaceChildren(...desks);
    for (const own of this.list.querySelectorAll("[data-in-turns]"))
      own.toggleAttribute("hidden", !isRoomy);
    if (this.list.isConnected) this.fitNames();
  }

  /** @param {number} index */
  #desk(index) {
    const { draft, root } = this;
    const { name } = draft.choice.seats[index];
    const desk = fill(stamp(root, "seat"), { "seat-name": name });
    const level = findAs(desk, "select", HTMLSelectElement);
    field(desk, "seat").prepend(seatBadge(index));
    label(level, `Nivel de ${name}`);
    label(button(desk, "remove-seat"), `Quitar a ${name}`);
    level.addEventListener("change", () =>
      draft.changeSeat(index, { difficulty: /** @type {Difficulty} */ (level.value) }),
    );
    onActions(desk, { "seat-options": () => editSeat(root, draft, index) });
    button(desk, "remove-seat").addEventListener("click", ({ detail: clicks }) => {
      // The second of a double click lands on the seat that has moved up.
      if (clicks > 1) return;
      draft.change({ seats: draft.choice.seats.filter((_, at) => at !== index) });
      const next = this.#desks[index] ?? this.#desks.at(-1);
      (next ? button(next, "remove-seat") : field(root, "name")).focus();
    });
    return desk;
  }

  /** @param {number} index */
  #vacancy(index) {
    const vacancy = stamp(this.root, "vacancy");
    vacancy.append(seatBadge(index));
    return vacancy;
  }

  #drawFaults() {
    this.#desks.forEach((desk, index) => {
      const message = this.draft.faultAt(index);
      find(desk, ".fault").textContent = message;
      find(desk, ".together-seat").toggleAttribute("data-faulty", message !== "");
    });
  }
}

/** @type {(control: HTMLElement, text: string) => void} */
function label(control, text) {
  control.title = text;
  control.setAttribute("aria-label", text);
}
