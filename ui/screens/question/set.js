// What any question needs on stage, whoever is answering it.

import { find, onActions, painted, press } from "../../app/dom.js";
import { onKeys } from "../../app/input.js";
import { hush } from "../../app/voice.js";
import { emblemFor } from "../../parts/emblem.js";
import { read } from "../../parts/emcee.js";
import { lightStage } from "../../parts/pictures.js";
import { fitBoard } from "./board.js";
import { Clock } from "./clock.js";
import { questionInWords } from "./cues.js";
import { listenToPicture, pictureLoaded } from "./picture.js";
import { fitSpot } from "./spot.js";

/** The answers' entrance in board.css. */
const ENTRANCE_MS = 450;

/**
 * Keeps the texts fitted until the screen is left, and gives the clock.
 * @param {HTMLElement} root
 * @param {() => import("rust").BoardView & { number: number } | null | undefined} onStage
 * @param {AbortSignal} signal
 */
export function raiseSet(root, onStage, signal) {
  const clock = new Clock(root);
  find(root, ".spot").append(emblemFor("spot-emblem"));
  listenToPicture(root, signal);
  const readAgain = () => {
    const board = onStage();
    hush();
    if (board) read(questionInWords(board));
  };
  onActions(root, { "read-again": readAgain });
  onKeys({ o: () => press(root, "[data-action=read-again]:not([hidden])") }, signal);
  const fit = () => {
    if (!root.querySelector("[data-answer]")) return;
    fitBoard(root);
    fitSpot(root);
  };
  window.addEventListener("resize", fit, { signal });
  signal.addEventListener("abort", () => {
    clock.dispose();
    lightStage({});
  });
  return clock;
}

/** Resolves once a new question can be read whole, which is when its clock may start. @param {HTMLElement} root */
export async function readable(root) {
  await pictureLoaded(root);
  await painted();
  await new Promise((resolve) => setTimeout(resolve, ENTRANCE_MS));
}
