import * as backend from "../../app/backend.js";
import { button, find, findAs, latestOnly, onActions, setText, showFault } from "../../app/dom.js";
import { isolated } from "../../app/format.js";
import { onKeys } from "../../app/input.js";
import { show } from "../../app/router.js";
import { fetchOverview } from "../../app/settings.js";
import { notify } from "../../parts/notices.js";
import { openStoredReview } from "../../parts/review/stored.js";
import { makeWayForGame } from "../../parts/unfinished.js";
import { drawChallenge } from "./panels.js";

/** @import { TodaysChallenge } from "rust" */

/** @type {import("../../app/router.js").Mount} */
export async function mount(root, signal) {
  const name = findAs(root, "input", HTMLInputElement);
  let { settings, unfinished } = await fetchOverview();
  const underWay = unfinished?.purpose.kind === "challenge" ? unfinished.player : null;
  name.value = underWay ?? settings.player_name;
  let shown = await backend.challenge(name.value);
  const isResuming = () => unfinished !== null && name.value.trim() === underWay;

  /** @param {TodaysChallenge} challenge */
  function draw(challenge) {
    shown = challenge;
    drawChallenge(root, challenge);
    setText(button(root, "start"), isResuming() ? "Continuar el reto" : "Jugar");
  }
  const refresh = latestOnly(() => backend.challenge(name.value), draw);

  async function start() {
    if (isResuming()) return show("question");
    // The date may have changed since the screen was drawn.
    await refresh();
    if (shown.own) return;
    try {
      await backend.setPlayerName(name.value);
      if (!(await makeWayForGame(unfinished))) return;
      unfinished = null;
      await backend.startChallenge(name.value);
      await show("question");
    } catch (error) {
      if (!backend.isCommandError(error) || error.kind !== "name") throw error;
      showFault(name, error.message);
      name.focus();
    }
  }

  name.addEventListener("input", () => {
    showFault(name);
    refresh();
  });
  find(root, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  onActions(root, {
    copy: async () => {
      await navigator.clipboard.writeText(shown.share ?? "");
      notify("Resultado copiado. Pégalo donde quieras: no desvela ninguna respuesta.");
    },
    review: () =>
      shown.own &&
      openStoredReview(shown.own.id, {
        title: `Reto de ${isolated(shown.own.player)}`,
        detail: shown.date,
      }),
  });
  onKeys({ escape: () => show("menu") }, signal);
  draw(shown);
  return undefined;
}
