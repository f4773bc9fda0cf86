// Following the room, and giving it the host's cues.

import * as backend from "../../app/backend.js";
import { notify } from "../notices.js";

/** @import { RoomCue, RoomView } from "rust" */

/**
 * Calls `draw` with the room as it is and at each change, and with none while it is closed.
 * @type {(draw: (room: RoomView | null) => void, signal?: AbortSignal) => Promise<void>}
 */
export async function watchRoom(draw, signal) {
  let hasHeard = false;
  /** @param {RoomView | null} room */
  const hear = (room) => {
    hasHeard = true;
    draw(room);
  };
  backend.on("room", hear, signal);
  const room = await backend.currentRoom();
  if (!hasHeard && !signal?.aborted) draw(room);
}

/** Unlike a late click in a game, a refusal here has a cause that the host cannot see. @param {RoomCue} cue */
export async function direct(cue) {
  try {
    await backend.cueRoom(cue);
  } catch (error) {
    if (!backend.isCommandError(error)) throw error;
    notify(error.message);
  }
}
