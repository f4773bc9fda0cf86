// The room in a dialog of its own: a large QR code for latecomers, the guests, and its options.

import * as backend from "../../app/backend.js";
import { button, find, findAs, onActions } from "../../app/dom.js";
import { tickOnEnter } from "../choices.js";
import { closeDialog, confirm, openDialog } from "../dialogs.js";
import { Guests } from "./guests.js";
import { drawInvitation } from "./invitation.js";
import { roomPart } from "./templates.js";
import { direct, watchRoom } from "./watch.js";

const EMPTYING = {
  title: "¿Vaciar la sala?",
  detail: "Salen todos y cambia el código, para que entre otro grupo.",
  yes: "Vaciar",
};
const CLOSING = {
  title: "¿Cerrar la sala?",
  detail: "Los móviles se desconectan, y el juego deja de escuchar en la red.",
  yes: "Cerrar",
};

/** A match that is being played needs its room. @type {(isInPlay: boolean, signal?: AbortSignal) => Promise<void>} */
export async function showRoom(isInPlay, signal) {
  const [dialog, invitation] = [roomPart("room-dialog"), roomPart("invitation")];
  const [guests, watching] = [new Guests(), new AbortController()];
  /** @param {"lock" | "give_names"} kind */
  const tick = (kind) => findAs(dialog, `[name=${kind}]`, HTMLInputElement);
  find(dialog, ".room-body").prepend(invitation, guests.panel);
  button(dialog, "empty-room").hidden = button(dialog, "close-room").hidden = isInPlay;

  tickOnEnter(dialog);
  for (const kind of /** @type {const} */ (["lock", "give_names"]))
    tick(kind).addEventListener("change", () => direct({ kind, on: tick(kind).checked }));
  onActions(dialog, {
    "empty-room": async () => (await confirm(EMPTYING)) && direct({ kind: "dismiss_all" }),
    "close-room": async () => (await confirm(CLOSING)) && backend.closeRoom(),
  });

  await watchRoom((room) => {
    if (!room) return closeDialog(dialog);
    drawInvitation(invitation, room);
    guests.draw(room);
    [tick("lock").checked, tick("give_names").checked] = [room.locked, room.namesGiven];
  }, watching.signal);
  await openDialog(dialog, signal);
  watching.abort();
}
