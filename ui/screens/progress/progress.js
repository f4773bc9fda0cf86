import * as backend from "../../app/backend.js";
import { findAs, latestOnly, onActions, showOnlyAbout } from "../../app/dom.js";
import { isolated } from "../../app/format.js";
import { onKeys } from "../../app/input.js";
import { show } from "../../app/router.js";
import { fetchOverview, settings } from "../../app/settings.js";
import { openStoredReview } from "../../parts/review/stored.js";
import { makeWayForGame } from "../../parts/unfinished.js";
import { drawCharts } from "./charts.js";
import { drawSummary } from "./summary.js";

/** @import { PlayerProgress } from "rust" */

/** @type {import("../../app/router.js").Mount} */
export async function mount(root, signal) {
  const picker = findAs(root, "select", HTMLSelectElement);
  let [{ modes }, shown] = await Promise.all([fetchOverview(), backend.progress(null)]);
  let section = "summary";

  /** @param {PlayerProgress} progress */
  function draw(progress) {
    shown = progress;
    const { player, players } = progress;
    const names = players.includes(player) ? players : [player, ...players];
    picker.replaceChildren(...names.map((name) => new Option(name, name, false, name === player)));
    picker.hidden = player === "";
    drawSummary(root, progress, modes);
    drawCharts(root, progress);
    turnTo(section);
  }

  /** @param {string} wanted */
  function turnTo(wanted) {
    section = wanted;
    // What there is to win is worth reading before the first game.
    const hasContent = section === "badges" || shown.players.includes(shown.player);
    showOnlyAbout(root, hasContent ? section : "nothing");
    for (const tab of root.querySelectorAll(".tab"))
      tab.setAttribute("aria-pressed", String(tab.getAttribute("value") === section));
  }

  const makeWay = async () => makeWayForGame((await fetchOverview()).unfinished);
  const refresh = latestOnly(() => backend.progress(picker.value), draw);
  picker.addEventListener("change", refresh);
  onActions(root, {
    section: (tab) => turnTo(tab.getAttribute("value") ?? section),
    review: ({ dataset: { id, detail = "" } }) =>
      openStoredReview(Number(id), { title: `Mejor partida de ${isolated(shown.player)}`, detail }),
    "new-game": async () => (await makeWay()) && show(settings.skip_intro ? "name" : "intro"),
    practice: async () => {
      if (!(await makeWay())) return;
      await backend.startPractice(shown.player);
      await show("question");
    },
  });
  onKeys({ escape: () => show("menu") }, signal);
  draw(shown);
  return undefined;
}
