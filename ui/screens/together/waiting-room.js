// "Abrir sala", and the waiting room that the set-up becomes while the room is open.

import * as backend from "../../app/backend.js";
import { button, find, onActions, stamp } from "../../app/dom.js";
import { isSameName } from "../../app/format.js";
import { playEffect } from "../../app/sound.js";
import { notify } from "../../parts/notices.js";
import { showRoom } from "../../parts/room/dialog.js";
import { Guests } from "../../parts/room/guests.js";
import { drawInvitation } from "../../parts/room/invitation.js";
import { roomPart } from "../../parts/room/templates.js";
import { watchRoom } from "../../parts/room/watch.js";

/** @import { RoomView } from "rust" */
/** @import { Draft } from "./draft.js" */

export class WaitingRoom {
  /** @type {{ invitation: HTMLElement, guests: Guests } | null} */
  #onShow = null;

  /**
   * @param {HTMLElement} root
   * @param {Draft} draft
   * @param {AbortSignal} signal
   */
  constructor(root, draft, signal) {
    this.root = root;
    this.draft = draft;
    this.signal = signal;
    this.lastSeats = draft.lobby.settings.together.seats.map(({ name }) => name).join("\n");
    onActions(root, { "open-room": () => this.open(), room: () => showRoom(false, signal) });
    draft.addEventListener("change", () => this.#draw());
    this.ready = watchRoom((room) => this.#follow(room), signal);
  }

  async open() {
    const { draft } = this;
    const room = await backend.openRoom();
    if (!draft.format.takes_phones) draft.change({ format: "todos" });
    this.#standDownLastSeats();
    this.#follow(room);
    button(this.root, "start").focus();
  }

  /** Left from the last match, they would have every question wait for cards that nobody holds. */
  #standDownLastSeats() {
    const { draft, signal } = this;
    const { seats } = draft.choice;
    if (seats.length === 0 || seats.map(({ name }) => name).join("\n") !== this.lastSeats) return;
    draft.change({ seats: [] });
    const offer = { label: "Que jueguen sin móvil", accept: () => draft.change({ seats }) };
    const withdraw = notify("Los de la última partida pueden entrar con su móvil.", { offer });
    signal.addEventListener("abort", withdraw);
  }

  /** @param {RoomView | null} room */
  #follow(room) {
    const { draft } = this;
    const before = draft.room;
    draft.room = room;
    const guests = draft.guests ?? [];
    if (before && guests.length > before.guests.length) playEffect("click");
    // Whoever was typed in and then joins has a phone after all.
    const seats = draft.choice.seats.filter(
      (seat) => !guests.some(({ name }) => isSameName(name, seat.name)),
    );
    if (!before !== !room || seats.length < draft.choice.seats.length) draft.change({ seats });
    else this.#draw();
  }

  #draw() {
    const { root } = this;
    const room = this.draft.guests && this.draft.room;
    find(root, ".together").toggleAttribute("data-waiting", room !== null);
    button(root, "open-room").hidden = room !== null;
    if (!room) {
      this.#onShow?.invitation.remove();
      this.#onShow?.guests.panel.remove();
      this.#onShow = null;
      return;
    }
    this.#onShow ??= this.#raise();
    drawInvitation(this.#onShow.invitation, room);
    this.#onShow.guests.draw(room);
  }

  #raise() {
    const [invitation, guests] = [roomPart("invitation"), new Guests()];
    find(guests.panel, "header").append(stamp(this.root, "room-options"));
    find(this.root, ".together-formats").after(invitation, guests.panel);
    return { invitation, guests };
  }
}
