// The podium is revealed place by place, from the third. A click, Enter or the presenter shows all of it.

import * as backend from "../../app/backend.js";
import { field, fill, find } from "../../app/dom.js";
import { playBuildUp, playEffect, playMusic } from "../../app/sound.js";
import { allSaid, hush } from "../../app/voice.js";
import { read } from "../../parts/emcee.js";
import { lightStage } from "../../parts/pictures.js";
import { linger, onSkip } from "../../parts/wait.js";

const CALLS = ["Y en primer lugar…", "En segundo lugar…", "En tercer lugar…"];
const CALL_MS = 900;
const DRUM_ROLL_MS = 2400;
const APPLAUSE_MS = 900;

/** Resolves when the winner is on show, or the screen is left. @type {(root: HTMLElement, left: AbortSignal) => Promise<void>} */
export async function holdCeremony(root, left) {
  const podium = find(root, ".podium");
  const steps = [...root.querySelectorAll(".podium-places .placing:nth-child(-n + 3)")];
  for (const part of [podium, ...steps]) part.toggleAttribute("data-veiled", true);
  const skipped = new AbortController();
  const { signal } = skipped;
  const skip = () => {
    skipped.abort();
    hush();
    return true;
  };
  onSkip(skip, signal);
  backend.on("ceremony", (isRunning) => isRunning || skip(), signal);
  // In order, even if it is skipped at once.
  const told = backend.setCeremony(true);
  signal.addEventListener("abort", () => told.then(() => backend.setCeremony(false)));
  left.addEventListener("abort", () => {
    skipped.abort();
    lightStage({});
    playMusic("menu");
  });
  lightStage({ tension: 3, closeness: 3, isCentred: true });
  playMusic("tension-3");

  for (const place of [3, 2, 1]) {
    const tied = steps.filter((step) => step.matches(`[data-place="${place}"]`));
    if (tied.length === 0 || signal.aborted) continue;
    fill(root, { call: CALLS[place - 1] });
    read(CALLS[place - 1]);
    if (place === 1) playBuildUp(DRUM_ROLL_MS);
    await linger(place === 1 ? DRUM_ROLL_MS : CALL_MS, signal, allSaid());
    if (place === 1 || signal.aborted) continue;
    for (const step of tied) step.removeAttribute("data-veiled");
    playEffect("place");
    read(tied.map((step) => field(step, "seat-name").textContent).join(", "));
    await linger(APPLAUSE_MS, signal, allSaid());
  }
  if (left.aborted) return;
  skipped.abort();
  lightStage({ isGolden: true, isCentred: true });
  for (const part of [podium, ...steps]) part.removeAttribute("data-veiled");
}
