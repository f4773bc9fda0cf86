// What the parts of the screen share: the packs, the one that is open, and the view on show.

import { button, field, find } from "../../app/dom.js";
import { fetchLobby } from "../../app/settings.js";
import { PackResults } from "./results.js";
import { UndoStack } from "./undo.js";
import { mayDiscard } from "./unsaved.js";

/** @import { Lobby, PackInfo } from "rust" */
/** @typedef {"questions" | "editor" | "paste" | "import"} View */

/** Outlasts the screen, so that coming back finds the same pack open. */
let openId = "";

export class Desk {
  /** @type {View} */
  view = "questions";
  /** Each redraws one part after the packs have changed. @type {(() => unknown)[]} */
  watchers = [];
  undoable = new UndoStack(() => this.#drawUndo());
  results = new PackResults(this);

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   * @param {Lobby} lobby
   */
  constructor(root, signal, lobby) {
    this.root = root;
    this.signal = signal;
    this.lobby = lobby;
  }

  /** @returns {PackInfo} */
  get pack() {
    const { packs } = this.lobby;
    return packs.find(({ id }) => id === openId) ?? packs.find((one) => !one.built_in) ?? packs[0];
  }

  /** Reads the packs again and redraws. @param {string} [id] The pack to have open. */
  async refresh(id = this.pack.id) {
    this.lobby = await fetchLobby();
    openId = id;
    this.#drawUndo();
    await Promise.all(this.watchers.map((redraw) => redraw()));
  }

  #drawUndo() {
    button(this.root, "undo").hidden = !this.undoable.has(this.pack.id);
  }

  /** @param {View} view */
  show(view, { hidesShelf = view === "import" } = {}) {
    this.view = view;
    for (const one of this.root.querySelectorAll("[data-view]"))
      one.toggleAttribute("hidden", one.getAttribute("data-view") !== view);
    find(this.root, ".shelf").hidden = hidesShelf;
  }

  /** Goes back to the list of questions, unless the user would rather keep what they typed. */
  async leaveWork() {
    if (!(await mayDiscard())) return false;
    const wasInView = document.activeElement?.closest("[data-view]");
    if (this.view === "questions") return true;
    this.show("questions");
    if (wasInView) this.focusPack();
    return true;
  }

  focusPack() {
    field(this.root, "pack-name").focus();
  }
}

/**
 * Wraps a change so that a second click or key, while the first is under way, does nothing.
 * @template {unknown[]} Arguments
 * @param {(...given: Arguments) => Promise<unknown>} change
 * @returns {(...given: Arguments) => Promise<void>}
 */
export function oneAtATime(change) {
  let isRunning = false;
  return async (...given) => {
    if (isRunning) return;
    isRunning = true;
    try {
      await change(...given);
    } finally {
      isRunning = false;
    }
  };
}
