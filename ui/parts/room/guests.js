// Who is in the room, the host's powers over each, and what to check when nobody arrives.

import * as backend from "../../app/backend.js";
import { button, field, fill, find, onActions } from "../../app/dom.js";
import { isolated } from "../../app/format.js";
import { closeDialog, openDialog, promptName } from "../dialogs.js";
import { roomPart } from "./templates.js";
import { direct } from "./watch.js";

/** @import { GuestView, RoomView } from "rust" */

/** Time enough for the first person to find the camera and type a name. */
const PATIENCE_MS = 40_000;

export class Guests {
  panel = roomPart("guests");
  /** Kept from view to view, so that only an arrival makes an entrance. @type {Map<number, HTMLElement>} */
  #chips = new Map();
  /** @type {RoomView | null} */
  #room = null;
  #drawnCalls = "";
  #helpTimer = setTimeout(() => this.#showHelp(true), PATIENCE_MS);

  constructor() {
    /** @param {HTMLElement} pressed */
    const guestOf = (pressed) => Number(pressed.closest("li")?.dataset.guest);
    onActions(this.panel, {
      "room-help": () => this.#showHelp(find(this.panel, ".guests-help").hidden === true),
      "use-address": ({ dataset }) => direct({ kind: "use_address", ip: dataset.ip ?? "" }),
      "hand-over": (pressed) => direct({ kind: "hand_over", guest: guestOf(pressed) }),
      "deny-claim": (pressed) => direct({ kind: "deny_claim", guest: guestOf(pressed) }),
      readmit: (pressed) => direct({ kind: "readmit", guest: guestOf(pressed) }),
      guest: (pressed) => {
        const guest = this.#room?.guests.find(({ id }) => id === guestOf(pressed));
        return guest && offerPowers(guest);
      },
    });
  }

  /** @param {RoomView} room */
  draw(room) {
    const { guests, locked } = room;
    const isFirstArrival = guests.length > 0 && !this.#room?.guests.length;
    this.#room = room;
    const count = guests.length ? `${guests.length} en la sala` : "Esperando…";
    fill(this.panel, { "guest-count": locked ? `${count} · completa` : count });
    this.#drawChips(guests);
    this.#drawCalls(room);
    if (isFirstArrival) this.#showHelp(false);
  }

  /** @param {GuestView[]} guests */
  #drawChips(guests) {
    const gone = new Map(this.#chips);
    for (const { id, name, connected } of guests) {
      const chip = this.#chips.get(id) ?? this.#addChip(id);
      gone.delete(id);
      fill(chip, { "seat-name": name });
      button(chip, "guest").toggleAttribute("data-away", !connected);
    }
    for (const [id, chip] of gone) {
      chip.remove();
      this.#chips.delete(id);
    }
  }

  /** The newest first, where they can see that they are in. @param {number} id */
  #addChip(id) {
    const chip = roomPart("guest");
    chip.dataset.guest = String(id);
    this.#chips.set(id, chip);
    find(this.panel, ".guests-list").prepend(chip);
    return chip;
  }

  /** @param {RoomView} room */
  #drawCalls({ claims, expelled, otherAddresses }) {
    const calls = JSON.stringify([claims, expelled, otherAddresses]);
    if (calls === this.#drawnCalls) return;
    this.#drawnCalls = calls;
    /** @type {(template: string, id: number, words: string) => HTMLElement} */
    const row = (template, id, words) => {
      const item = fill(roomPart(template), { words });
      item.dataset.guest = String(id);
      return item;
    };
    find(this.panel, ".guests-calls").replaceChildren(
      ...claims.map(({ id, name }) => row("claim", id, claimInWords(name))),
      ...expelled.map(({ id, name, barred }) =>
        row("expelled", id, `${isolated(name)} ${barred ? "no puede volver" : "está fuera"}.`),
      ),
    );
    const addresses = otherAddresses.map(({ ip, adapter }) => {
      const offer = Object.assign(roomPart("address"), { textContent: `${ip} · ${adapter}` });
      offer.dataset.ip = ip;
      return offer;
    });
    const lead = addresses.length ? ["O prueba otra dirección de este ordenador:"] : [];
    field(this.panel, "other-addresses").replaceChildren(...lead, ...addresses);
  }

  /** @param {boolean} isShown */
  #showHelp(isShown) {
    clearTimeout(this.#helpTimer);
    find(this.panel, ".guests-help").hidden = !isShown;
    find(this.panel, ".guests-none").hidden = isShown || Boolean(this.#room?.guests.length);
    button(this.panel, "room-help").setAttribute("aria-expanded", String(isShown));
  }
}

/** @param {string} name */
export const claimInWords = (name) => `${isolated(name)} pide su sitio desde otro dispositivo.`;

/** @param {GuestView} who */
async function offerPowers({ id: guest, name }) {
  const dialog = fill(roomPart("guest-dialog"), { title: name });
  for (const power of ["rename", "remove", "bar"])
    onActions(dialog, { [`${power}-guest`]: () => closeDialog(dialog, power) });
  const kind = await openDialog(dialog);
  if (kind === "remove" || kind === "bar") await direct({ kind, guest });
  else if (kind === "rename")
    await promptName("Corregir el nombre", name, (name) => backend.cueRoom({ kind, guest, name }));
}
