// How the game copes with a great deal of data.

import { fillAnswers } from "../tests/window/support/history.js";
import { writePack } from "../tests/window/support/player.js";
import { addLargeMatch, listMatches, openSection } from "../tests/window/support/reports.js";
import { fillRanking } from "../tests/window/support/tour.js";
import { against, median, withApp } from "./measure.js";

/** @import { App } from "../tests/window/support/app.js" */
/** @import { Desktop } from "../tests/window/support/desktop.js" */

/** @param {number} count */
export function questions(count) {
  return Array.from({ length: count }, (_, number) => ({
    text: `¿Qué ocurrió en el episodio número ${number} de la historia que vimos en clase?`,
    options: ["Una batalla", "Un tratado", "Una boda real", "Un viaje"].map(
      (option) => `${option} (${number})`,
    ),
    answer: "ABCD"[number % 4],
    level: 1 + (number % 10),
    category: `Tema ${number % 12}`,
    explanation: "Lo cuenta el libro de texto, en el recuadro del final del capítulo.",
  }));
}

/** Milliseconds from a click to the frame after `selector` matches. @type {(app: App, click: string, selector: string) => Promise<number>} */
function timeClick(app, click, selector) {
  const time = async (pressed, awaited) => {
    const start = performance.now();
    document.querySelector(pressed).click();
    while (!document.querySelector(awaited)) await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  };
  return app.evaluate(time, click, selector);
}

/** The median time that a screen takes to open from the menu. @type {(desktop: Desktop, folder: string, action: string, selector: string) => Promise<number>} */
function timeOpening(desktop, folder, action, selector) {
  return withApp(desktop, { folder }, async (app) => {
    const openings = [];
    for (let round = 0; round < 15; round++) {
      openings.push(await timeClick(app, `[data-action=${action}]`, selector));
      await app.act("menu", "menu");
    }
    return median(openings);
  });
}

/** @type {import("./main.js").Part} */
export async function ranking(desktop, report) {
  const times = [];
  for (const games of [100_000, 1000]) {
    const folder = await withApp(desktop, {}, async (app) => app.folder);
    fillRanking(folder, games);
    times.push(await timeOpening(desktop, folder, "ranking", "[data-field=entry]"));
  }
  report(
    "Opening a ranking of 100,000 games, against one of 1,000",
    against(times[0], times[1], "ms"),
  );
}

/** All the answers are one player's, which is the worst case. @type {import("./main.js").Part} */
export async function progress(desktop, report) {
  const times = [];
  for (const answers of [1_000_000, 10_000]) {
    const folder = await withApp(desktop, {}, async (app) => app.folder);
    fillAnswers(folder, answers);
    times.push(await timeOpening(desktop, folder, "progress", "[data-field=trend] li"));
  }
  report(
    "Opening Mi progreso with 1,000,000 answers, against 10,000",
    against(times[0], times[1], "ms"),
  );
}

/** Runs in the page, and gives frames a second. @type {(selector: string, pixels: number[], frames: number) => Promise<number>} */
async function scrollRate(selector, [across, down], frames) {
  const [scroller, start] = [document.querySelector(selector), performance.now()];
  for (let frame = 0; frame < frames; frame++) {
    scroller.scrollBy(across, down);
    await new Promise(requestAnimationFrame);
  }
  return (1000 * frames) / (performance.now() - start);
}

/** @type {import("./main.js").Part} */
export async function reportGrid(desktop, report) {
  await withApp(desktop, {}, async (app) => {
    addLargeMatch(app.folder, 300, 50);
    await listMatches(app);
    const opening = await timeClick(app, "[data-action=report]", ".missed");
    report("Opening a report of 300 seats by 50 questions", `${opening.toFixed(0)} ms`);
    await openSection(app, "pupils", "[data-field=pupil]");
    const rate = (pixels, frames) => app.evaluate(scrollRate, "[data-field=grid]", pixels, frames);
    const [down, across] = [await rate([0, 40], 200), await rate([10, 0], 100)];
    report(
      "Scrolling its grid down, and across",
      `${down.toFixed(0)} and ${across.toFixed(0)} fps`,
    );
  });
}

/** @type {import("./main.js").Part} */
export async function editor(desktop, report) {
  const folder = desktop.folder();
  const pack = writePack(folder, "Muchas", questions(10_000));
  await withApp(desktop, { folder }, async (app) => {
    await app.act("packs", "packs");
    await app.click(`[data-pack="${pack}"]`);
    await app.waitForText("[data-field=question-list]", "episodio");
    const rate = await app.evaluate(scrollRate, "[data-field=question-list]", [0, 40], 200);
    report("Scrolling 10,000 questions in the editor", `${rate.toFixed(0)} fps`);

    const searches = [];
    for (let number = 9001; number <= 9015; number++) {
      searches.push(await app.evaluate(timeSearch, `número ${number}`));
    }
    report(
      "Searching them, from the key to the painted result",
      `${median(searches).toFixed(0)} ms`,
    );
  });
}

/** Runs in the page. @param {string} text */
async function timeSearch(text) {
  const start = performance.now();
  const search = Object.assign(document.querySelector("[data-field=search]"), { value: text });
  search.dispatchEvent(new Event("input", { bubbles: true }));
  const first = () => document.querySelector("[data-field=listed-text]")?.textContent;
  while (!first()?.includes(text)) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}
