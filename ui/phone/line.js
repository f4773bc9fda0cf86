// The WebSocket to the room, which opens itself again however it is lost.

const BEAT_MS = 2000;
/** A phone that has slept may keep a dead socket, with no `close` event. */
const MISSED_BEATS = 3;

/**
 * @typedef {{ type: "pong" }
 *   | { type: "door", namesGiven: boolean }
 *   | { type: "joined", token: string }
 *   | { type: "refused", reason: string, message: string }
 *   | { type: "view" } & import("rust").PhoneView} Reply
 */

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  #missed = 0;
  #isWanted = false;

  /** @param {{ opened: () => void, heard: (reply: Reply) => void, lost: () => void }} listener */
  constructor(listener) {
    this.listener = listener;
    setInterval(() => this.#beat(), BEAT_MS);
    const wake = () => this.#isWanted && !document.hidden && this.open();
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("online", wake);
    window.addEventListener("pageshow", ({ persisted }) => persisted && wake());
  }

  open() {
    this.close();
    [this.#isWanted, this.#missed] = [true, 0];
    const socket = new WebSocket(`ws://${location.host}/ws`);
    this.#socket = socket;
    socket.onopen = this.listener.opened;
    socket.onclose = () => {
      this.#missed = MISSED_BEATS;
      this.listener.lost();
    };
    socket.onmessage = ({ data }) => {
      this.#missed = 0;
      this.listener.heard(JSON.parse(data));
    };
  }

  close() {
    this.#isWanted = false;
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
  }

  /** @param {object} request */
  send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  #beat() {
    if (!this.#isWanted) return;
    if (this.#missed++ < MISSED_BEATS) return this.send({ type: "ping" });
    this.listener.lost();
    this.open();
  }
}
