// The room away from the waiting room: its code in a corner, and the seats that are asked back.

import { fill } from "../../app/dom.js";
import { notify } from "../notices.js";
import { showRoom } from "./dialog.js";
import { claimInWords } from "./guests.js";
import { roomPart } from "./templates.js";
import { direct, watchRoom } from "./watch.js";

/** A button that is hidden while the room is closed. @type {(isInPlay: boolean, signal?: AbortSignal) => HTMLElement} */
export function roomSign(isInPlay, signal) {
  const sign = Object.assign(roomPart("room-sign"), { hidden: true });
  sign.addEventListener("click", () => showRoom(isInPlay, signal));
  /** By guest, what takes the notice of their claim away. @type {Map<number, () => void>} */
  const offered = new Map();

  /** @param {import("rust").ClaimView[]} claims */
  function offer(claims) {
    for (const [guest, withdraw] of offered) {
      if (claims.some(({ id }) => id === guest)) continue;
      withdraw();
      offered.delete(guest);
    }
    for (const { id: guest, name } of claims.filter(({ id }) => !offered.has(id))) {
      const offer = { label: "Devolvérselo", accept: () => direct({ kind: "hand_over", guest }) };
      offered.set(guest, notify(claimInWords(name), { lasting: true, offer }));
    }
  }

  signal?.addEventListener("abort", () => offer([]));
  watchRoom((room) => {
    sign.hidden = !room;
    if (room) fill(sign, { "sign-code": `Sala ${room.code}`, "sign-address": room.address });
    offer(room?.claims ?? []);
  }, signal);
  return sign;
}
