// The field in which names are typed, and the buttons beside it.

import { button, fill, find, findAs, onActions, showFault } from "../../app/dom.js";
import { announce, notify } from "../../parts/notices.js";

/** @import { Draft } from "./draft.js" */

export class NameEntry {
  /** Names are seated one after another, however fast they are typed. */
  #seating = Promise.resolve(true);

  /**
   * @param {HTMLElement} root
   * @param {Draft} draft
   * @param {AbortSignal} signal
   */
  constructor(root, draft, signal) {
    this.draft = draft;
    this.signal = signal;
    this.input = findAs(root, "#seat-name", HTMLInputElement);
    this.input.addEventListener("input", () => showFault(this.input));
    find(root, ".together-entry").addEventListener("submit", (event) => {
      event.preventDefault();
      this.input.focus();
      this.#seatTyped();
    });
    // With enough seats and no name typed, Enter leads on to "Jugar".
    this.input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || this.input.value !== "" || draft.isShort) return;
      event.preventDefault();
      button(root, "start").focus();
    });
    onActions(root, {
      "add-team": () => this.#seat(() => draft.nextTeam),
      "clear-seats": () => this.#clear(),
    });
    draft.addEventListener("change", () => {
      const label =
        draft.guests || draft.choice.format === "programa" ? "Sin móvil" : "¿Quién juega?";
      fill(root, { "next-team": draft.nextTeam, "entry-label": label });
      button(root, "add-team").setAttribute("aria-label", `Añadir ${draft.nextTeam}`);
      button(root, "clear-seats").disabled = draft.choice.seats.length === 0;
      showFault(this.input);
    });
    // Too many come from the other format. Too few are no fault until "Jugar" is pressed.
    draft.addEventListener("check", () => {
      if (draft.choice.seats.length > draft.mostSeats)
        showFault(this.input, draft.faultAt("seats"));
    });
  }

  /** Seats a name that is still in the field, and resolves with whether none is left there. */
  async finish() {
    await this.#seating;
    return this.input.value.trim() === "" || this.#seatTyped();
  }

  /** @param {string} message */
  complain(message) {
    showFault(this.input, message);
    this.input.focus();
  }

  /** The field is free for the next name at once, and gets back one that is refused. */
  async #seatTyped() {
    const typed = this.input.value;
    this.input.value = "";
    const isSeated = await this.#seat(() => typed);
    if (!isSeated && this.input.value === "") {
      this.input.value = typed;
      this.input.focus();
      this.input.select();
    }
    return isSeated;
  }

  /** @param {() => string} nameNow */
  #seat(nameNow) {
    const seated = this.#seating.then(async () => {
      const name = nameNow();
      const refusal = await this.draft.seat(name);
      if (refusal) showFault(this.input, refusal);
      else announce(`${name} juega.`);
      return !refusal;
    });
    this.#seating = seated.catch(() => false);
    return seated;
  }

  #clear() {
    const { draft } = this;
    const { seats } = draft.choice;
    draft.change({ seats: [] });
    this.input.focus();
    const offer = { label: "Deshacer", accept: () => draft.change({ seats }) };
    const withdraw = notify("Has quitado a todos los jugadores.", { offer });
    draft.addEventListener("change", withdraw, { once: true });
    this.signal.addEventListener("abort", withdraw);
  }
}
