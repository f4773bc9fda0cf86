// Start-up of the phone's page, and what it does with each word from the room.

import { fill } from "../app/dom.js";
import { askForName, hideDoor, kept, onApply, showDoor } from "./door.js";
import { Line } from "./line.js";
import { Seat } from "./seat.js";

const TOAST_MS = 4000;
const READMISSION_MS = 3000;

/** What was typed at the door, until it is settled. @type {object | null} */
let application = null;
let [isExpelled, isClosed, toastTimer] = [false, false, 0];

const line = new Line({ opened, heard, lost });
const seat = new Seat((cue) => line.send(cue));

/** @type {(message: string, isLasting?: boolean) => void} */
function toast(message, isLasting = false) {
  fill(document, { toast: message });
  clearTimeout(toastTimer);
  if (message && !isLasting) toastTimer = setTimeout(() => toast(""), TOAST_MS);
}

function join() {
  if (application || kept.token)
    return line.send({ type: "join", token: kept.token, ...application });
  seat.leave();
  showDoor();
}

function opened() {
  isClosed = false;
  toast("");
  line.send({ type: "knock" });
  join();
}

function lost() {
  if (!isClosed && !isExpelled) toast("Sin conexión con la sala. Reintentando…", true);
}

/** @param {import("./line.js").Reply} reply */
function heard(reply) {
  if (reply.type === "door") askForName(!reply.namesGiven);
  else if (reply.type === "view") seat.draw(reply);
  else if (reply.type === "refused") refused(reply.reason, reply.message);
  else if (reply.type === "joined") {
    [kept.token, application, isExpelled] = [reply.token, null, false];
    hideDoor();
    seat.returned();
  }
}

/** @type {(reason: string, message: string) => void} */
function refused(reason, message) {
  if (["cue", "message", "flood", "too_big", "busy"].includes(reason)) {
    seat.refused();
    return toast(message);
  }
  if (reason === "replaced") {
    // Returning by itself, it would take the seat back and forth for ever.
    line.close();
    return seat.stand(message, [{ id: "return", label: "Jugar aquí", press: () => line.open() }]);
  }
  if (reason === "closed") {
    isClosed = true;
    hideDoor();
    return seat.isOver ? toast(message) : seat.stand(message);
  }
  if (reason === "token" || reason === "dismissed") delete kept.token;
  if (reason !== "claimed") application = null;
  isExpelled = reason === "removed" || reason === "barred";
  seat.leave();
  // A token from another day is nobody's mistake.
  showDoor(reason === "token" ? "" : message, reason);
}

onApply((typed) => {
  [application, isExpelled] = [typed, false];
  join();
});
setInterval(() => isExpelled && join(), READMISSION_MS);
line.open();
