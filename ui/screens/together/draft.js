// The choices on the screen, and what Rust last said of them.

import * as backend from "../../app/backend.js";
import { latestOnly } from "../../app/dom.js";
import { isSameName } from "../../app/format.js";

/** @import { Lobby, MatchCheck, MatchChoice, MatchFault, RoomView, SeatChoice } from "rust" */

/** Choices not yet played, kept while the player goes to write a pack. @type {MatchChoice | null} */
let unplayed = null;

/** For when the settings have a newer choice, or the draft may hold a name that is gone. */
export function forgetDraft() {
  unplayed = null;
}

/** Sends `change` as soon as the choice changes, and `check` when Rust has judged it. */
export class Draft extends EventTarget {
  /** @type {MatchCheck} */
  checked = { sentences: [], faults: [] };
  /** None while it is closed. @type {RoomView | null} */
  room = null;

  #check = latestOnly(
    () => backend.checkMatch(this.choice),
    (checked) => {
      this.checked = checked;
      this.dispatchEvent(new Event("check"));
    },
  );

  /** @param {Lobby} lobby */
  constructor(lobby) {
    super();
    this.lobby = lobby;
    const last = unplayed ?? lobby.settings.together;
    /** @type {MatchChoice} */
    this.choice = { ...last, seats: last.seats.map((seat) => this.#lessDeletedPacks(seat)) };
  }

  /** @param {Partial<MatchChoice>} changed */
  change(changed) {
    this.choice = { ...this.choice, ...changed };
    unplayed = this.choice;
    this.dispatchEvent(new Event("change"));
    return this.#check();
  }

  /** Takes a saved choice whole. @param {MatchChoice} choice */
  adopt(choice) {
    const seats = choice.seats.map((seat) => this.#lessDeletedPacks(seat));
    return this.change({ ...choice, seats });
  }

  /** @type {(index: number, changed: Partial<SeatChoice>) => Promise<void>} */
  changeSeat(index, changed) {
    const { seats } = this.choice;
    return this.change({
      seats: seats.map((seat, at) => (at === index ? { ...seat, ...changed } : seat)),
    });
  }

  /**
   * Seats a name with the choices that it last played with.
   * @param {string} typed
   * @returns {Promise<string | undefined>} Why it cannot be seated.
   */
  async seat(typed) {
    const name = typed.trim();
    const known = this.lobby.settings.known_seats.find((seat) => isSameName(seat.name, name));
    const fresh = /** @type {const} */ ({
      difficulty: "normal",
      packs: null,
      seconds: null,
      read_aloud: false,
    });
    const seat = this.#lessDeletedPacks({ ...(known ?? fresh), name });
    const index = this.choice.seats.length;
    const trial = await backend.checkMatch({ ...this.choice, seats: [...this.choice.seats, seat] });
    const refusal = trial.faults.find(({ field }) =>
      field === "seats" ? index >= this.mostSeats : isName(field, index),
    );
    if (!refusal) this.change({ seats: [...this.choice.seats, seat] });
    return refusal?.message;
  }

  async play() {
    await backend.startMatch(this.choice);
    unplayed = null;
  }

  get format() {
    const { formats } = this.lobby;
    return formats.find(({ id }) => id === this.choice.format) ?? formats[0];
  }

  /** Those who would play from the room; none if it has no part in the match. */
  get guests() {
    return this.format.takes_phones ? (this.room?.guests ?? null) : null;
  }

  get isShort() {
    return this.guests === null && this.choice.seats.length < 2;
  }

  get mostSeats() {
    return this.format.most_seats;
  }

  /** "Equipo 3", or whichever is the first number free. */
  get nextTeam() {
    for (let number = 1; ; number++) {
      const name = `Equipo ${number}`;
      if (!this.choice.seats.some((seat) => isSameName(seat.name, name))) return name;
    }
  }

  /** The message for a part of the screen, or for a seat by its index. @param {"seats" | "packs" | "rules" | number} place */
  faultAt(place) {
    return this.checked.faults.find(({ field }) => placeOf(field) === place)?.message ?? "";
  }

  /** @param {SeatChoice} seat */
  #lessDeletedPacks(seat) {
    const packs = seat.packs?.filter((id) => this.lobby.packs.some((pack) => pack.id === id));
    return { ...seat, packs: packs?.length ? packs : null };
  }
}

/** @param {MatchFault["field"]} field */
export function placeOf(field) {
  if (typeof field === "string") return field;
  return "name" in field ? field.name : field.seat;
}

/** @type {(field: MatchFault["field"], index: number) => boolean} */
const isName = (field, index) =>
  typeof field !== "string" && "name" in field && field.name === index;
