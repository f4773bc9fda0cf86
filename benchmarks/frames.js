// Frames per second while things move, at 1366×768 with the sound on.

import { setTimeout as sleep } from "node:timers/promises";
import { lastMatch, playTurn, startMatch } from "../tests/window/support/host.js";
import { answer, climb, leapTo, letterFor, startGame } from "../tests/window/support/player.js";
import { median, withApp } from "./measure.js";

/** @import { App } from "../tests/window/support/app.js" */

/**
 * Counts animation frames from the first one in which `selector` matches.
 * @param {App} app
 * @param {{ click?: string, selector: string, milliseconds: number }} moment
 * @returns {Promise<number>}
 */
function frameRate(app, moment) {
  return app.evaluate(async ({ click, selector, milliseconds }) => {
    const frame = () => new Promise(requestAnimationFrame);
    if (click) document.querySelector(click).click();
    do await frame();
    while (!document.querySelector(selector));
    const start = performance.now();
    let count = 0;
    for (; performance.now() - start < milliseconds; count++) await frame();
    return (1000 * count) / (performance.now() - start);
  }, moment);
}

/** @type {import("./main.js").Part} */
export async function frames(desktop, report) {
  /** @type {Record<string, number[]>} */
  const rates = {};
  /** @type {(app: App, name: string, click: string | undefined, selector: string, milliseconds: number) => Promise<void>} */
  const measure = async (app, name, click, selector, milliseconds) => {
    rates[name] = [...(rates[name] ?? []), await frameRate(app, { click, selector, milliseconds })];
  };
  await withApp(desktop, {}, async (app) => {
    for (let round = 0; round < 3; round++) {
      await startGame(app, "contrarreloj");
      await sleep(1000);
      await measure(app, "the running clock", undefined, ".clock", 2000);
      for (let question = 0; question < 2; question++) {
        await measure(
          app,
          "a right answer",
          `[data-answer=${await letterFor(app)}]`,
          ".verdict",
          1200,
        );
        await measure(app, "a question arriving", undefined, "[data-answer]:enabled", 450);
      }
      await climb(app, 8);
      await measure(app, "the cheque under confetti", undefined, ".result", 4000);
      await app.act("menu", "menu");

      await startGame(app, "escalera");
      await sleep(1000);
      await measure(app, "the audience's bars", "[data-lifeline=audience]", ".audience", 900);
      await leapTo(app, 11);
      await app.hurry();
      await answer(app);
      await measure(
        app,
        "a prize announced, and its question",
        "[data-action=continue]",
        ".announcement",
        7000,
      );
      await measure(
        app,
        "the top prize",
        `[data-answer=${await letterFor(app)}]`,
        ".verdict",
        4000,
      );
      await app.act("continue", "result");
      await app.act("menu", "menu");
    }
  });
  await withApp(
    desktop,
    { settings: { ...lastMatch("turnos", ["Ana", "Leo", "Sol"]), sound: true } },
    async (app) => {
      await startMatch(app);
      for (let round = 0; round < 3; round++) {
        for (const rightly of [true, false, false]) await playTurn(app, rightly);
        await app.act("pause");
        await app.act("end-match");
        await measure(
          app,
          "the podium's winner",
          "dialog [data-action=confirm]",
          ".podium .confetti",
          4000,
        );
        await app.act("rematch", "question");
      }
    },
  );
  for (const [name, some] of Object.entries(rates))
    report(`Frame rate, ${name}`, `${median(some).toFixed(0)} fps`);
}
