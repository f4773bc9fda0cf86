// A match's report: what was missed most, every question, and the grid of pupils.

import * as backend from "../../app/backend.js";
import { button, fill, find, onActions, showOnlyAbout } from "../../app/dom.js";
import { counted, isolated } from "../../app/format.js";
import { onKeys } from "../../app/input.js";
import { show } from "../../app/router.js";
import { notifySaved } from "../../parts/notices.js";
import { setUpGrid } from "./grid.js";
import { drawQuestions } from "./questions.js";
import { offerReview } from "./review.js";
import { drawSummary } from "./summary.js";
import { takeVisit } from "./visit.js";

/** @type {import("../../app/router.js").Mount} */
export async function mount(root, signal) {
  const { report, from } = takeVisit();
  const { about, summary, pupils, questions } = report;
  const title = [about.group, about.packs].filter(Boolean).map(isolated).join(" · ");
  const sizes = [
    counted(pupils.length, "jugador", "jugadores"),
    counted(questions.length, "pregunta"),
  ];
  fill(root, { title, detail: [about.format_title, ...sizes, about.date].join(" · ") });
  find(root, ".report-about h2").title = title;
  drawSummary(root, report);

  /** The long ones wait until they are asked for. @type {Record<string, (() => unknown) | undefined>} */
  const undrawn = {
    questions: () => drawQuestions(root, report, signal),
    pupils: () => setUpGrid(root, report, signal),
  };
  /** @param {string} section */
  function open(section) {
    showOnlyAbout(root, section);
    for (const tab of root.querySelectorAll("[data-section]"))
      tab.setAttribute("aria-pressed", String(tab.getAttribute("data-section") === section));
    undrawn[section]?.();
    undrawn[section] = undefined;
  }
  const hasAnswers = summary.counts.asked > 0;
  open(hasAnswers ? "summary" : "nothing");
  find(root, ".tabs").hidden = !hasAnswers;
  button(root, "review-missed").hidden = summary.missed_by_any === 0;

  const back = () => show(from);
  onActions(root, {
    back,
    section: ({ dataset }) => open(dataset.section ?? ""),
    "export-report": async () => notifySaved(await backend.exportReport(about.game)),
    "review-missed": () => offerReview(root, report),
  });
  onKeys({ escape: back }, signal);
  // A rematch may be asked for in the presenter's window.
  backend.on(
    "match",
    ({ view }) => view.id !== about.game && view.beat !== "over" && show("match"),
    signal,
  );
  return undefined;
}
