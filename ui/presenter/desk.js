// The presenter's desk: draws each view, and turns clicks and keys into cues.

import * as backend from "../app/backend.js";
import { button, field, find, onActions } from "../app/dom.js";
import { isDialogOpen, onKeys } from "../app/input.js";
import { fitText } from "../parts/fit-text.js";
import { onFormulasReady } from "../parts/markup.js";
import { DEAF_MS, sendCue } from "../parts/match/cues.js";
import { hostControls } from "../parts/match/host.js";
import { roomSign } from "../parts/room/sign.js";
import { CUES, drawControls } from "./controls.js";
import { AllAtOnce, Programme, Turns } from "./formats.js";
import { drawKey, drawPlay, raceKey } from "./key.js";
import { drawScores } from "./scores.js";
import { drawClock, drawStatus } from "./status.js";

/** @import { MatchCue, MatchView, PresenterScene, Tick } from "rust" */
/** @typedef {(cue: MatchCue, seen?: MatchView) => Promise<unknown>} Send */

const FORMATS = { turnos: Turns, todos: AllAtOnce, programa: Programme };

/** In rem. What does not fit at this size scrolls. */
const SMALLEST_TEXT = 0.8;

export class Desk {
  /** @type {PresenterScene | undefined} */
  #scene;
  /** @type {Turns | AllAtOnce | undefined} */
  #format;
  /** Aborted when another match begins. */
  #match = new AbortController();
  #isCeremony = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.drawHost = hostControls(field(root, "host"), this.send);
    button(root, "pause").before(roomSign(true));
    for (const kind of CUES)
      onActions(root, { [kind.replace("_", "-")]: () => this.send({ kind }) });
    onActions(root, {
      rematch: backend.rematch,
      "show-podium": () => backend.setCeremony(false),
      "close-presenter": backend.closePresenter,
      seats: (toggle) =>
        toggle.setAttribute(
          "aria-expanded",
          String(toggle.getAttribute("aria-expanded") !== "true"),
        ),
    });
  }

  /** @type {Send} */
  send = async (cue, seen = this.#scene?.view.stage) => {
    if (seen) await sendCue(seen, cue);
  };

  /** @param {PresenterScene} scene */
  draw(scene) {
    if (this.#scene && scene.revision <= this.#scene.revision) return;
    const { root } = this;
    const { stage: view, next } = scene.view;
    const current = scene.view.current ?? raceKey(scene.view);
    if (view.id !== this.#scene?.view.stage.id) this.#begin(view);
    this.#scene = scene;

    const isOver = view.beat === "over";
    root.hidden = false;
    button(root, "pause").hidden = isOver || view.paused;
    field(root, "host").hidden = field(root, "coming").hidden = isOver;
    drawStatus(root, view);
    const waiting = view.programme
      ? "La silla está libre."
      : "La pregunta saldrá cuando el jugador esté listo.";
    drawKey(field(root, "current"), current, isOver ? "El escenario muestra el podio." : waiting);
    drawPlay(field(root, "current"), view);
    drawKey(field(root, "next"), next, "No hay otra prevista.");
    drawScores(field(root, "scores"), scene.view);
    this.drawHost(view);
    this.#drawControls(view);
    this.#format?.draw(scene.view);
    this.#fit();
    onFormulasReady(root, () => this.#fit());
  }

  /** @param {Tick} tick */
  tick({ revision, clock }) {
    if (revision === this.#scene?.revision) drawClock(this.root, clock);
  }

  /** @param {boolean} isRunning */
  followCeremony(isRunning) {
    this.#isCeremony = isRunning;
    if (this.#scene) this.#drawControls(this.#scene.view.stage);
  }

  /** @param {MatchView} view */
  #begin({ format }) {
    this.#match.abort();
    this.#match = new AbortController();
    const { signal } = this.#match;
    this.#format = new FORMATS[format](this.root, this.send, signal);
    const togglePause = () =>
      this.send({ kind: this.#scene?.view.stage.paused ? "resume" : "pause" });
    onKeys({ escape: togglePause }, signal);
  }

  #fit() {
    for (const name of ["current", "coming"]) fitText([field(this.root, name)], SMALLEST_TEXT);
  }

  /** @param {MatchView} view */
  #drawControls(view) {
    const strip = field(this.root, "controls");
    if (!drawControls(strip, view, this.#isCeremony)) return;
    const heading = find(this.root, "h1");
    const usual = strip.querySelector("button.gold");
    if (!isDialogOpen()) heading.focus();
    setTimeout(() => {
      if (usual instanceof HTMLElement && !isDialogOpen()) usual.focus();
    }, DEAF_MS);
  }
}
