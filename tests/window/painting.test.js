// With no graphics card every painted pixel costs time, so a small change must paint a small area.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./support/desktop.js";
import { answer, QUICK, startGame } from "./support/player.js";
import { Screen } from "./support/screen.js";
import { suite } from "./support/suite.js";

const { desktop, launch } = await suite("1366x768", { watchable: true });
const screen = new Screen(desktop);
after(() => screen.close());

async function launchUncomposited() {
  const app = await launch({ settings: QUICK, env: { WEBKIT_DISABLE_COMPOSITING_MODE: "1" } });
  // The pixel that is redrawn for the driver would stretch every painted area to its corner.
  await app.waitFor("body > canvas:not(.stage)");
  await app.evaluate(() => document.querySelector("body > canvas:not(.stage)").remove());
  return app;
}

/** The least of three tries, since something else may be painted during one. */
async function leastPainted(change) {
  const shares = [];
  const attempt = async () => {
    shares.push(await screen.sharePaintedDuring(change));
    return shares.filter(Boolean).length === 3;
  };
  await until("something to be painted", attempt);
  return Math.min(...shares.filter(Boolean));
}

test("pressing a button and letting it go paints little but the button", async () => {
  const app = await launchUncomposited();
  const wasteful = [];
  async function press(selector) {
    const button = await app.element(selector);
    await app.settle();
    const share = await leastPainted(async () => {
      for (const isDown of [true, false]) {
        await app.evaluate((one, on) => one.toggleAttribute("data-pressed", on), button, isDown);
        await sleep(150);
      }
    });
    if (share > 0.1) wasteful.push(`${selector}: ${Math.round(share * 100)} %`);
  }

  await press("[data-action=settings]");
  await startGame(app, "escalera");
  await press("[data-answer=B]");
  await press("[data-lifeline=fifty]");
  await press("[data-action=abandon]");
  await answer(app);
  await until("the confetti to end", async () => !(await app.has(".confetti")));
  await press("[data-action=continue]");
  await app.act("abandon");
  await app.act("confirm", "result");
  await press("[data-action=turn-over]");
  await app.act("turn-over");
  await press("[data-action=hide-question]");
  await press("[data-action=play-again]");
  assert.deepEqual(wasteful, []);
});

test("a question's entrance leaves the top of the stage unpainted", async () => {
  const app = await launchUncomposited();
  await startGame(app, "escalera");
  await answer(app);
  await until("the confetti to end", async () => !(await app.has(".confetti")));
  // The entrance is held halfway, and then moved on a frame at a time.
  await app.evaluate(async () => {
    const board = document.querySelector(".board");
    const dealt = new Promise((done) =>
      new MutationObserver(() => board.isConnected || done()).observe(board.parentElement, {
        childList: true,
      }),
    );
    document.querySelector("[data-action=continue]").click();
    await dealt;
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = 150;
    }
  });
  const share = await leastPainted(async () => {
    await app.evaluate(() => {
      for (const animation of document.getAnimations()) animation.currentTime += 16;
    });
    await sleep(150);
  });
  assert.ok(share < 0.4, `${Math.round(share * 100)} % of the screen was painted`);
});
