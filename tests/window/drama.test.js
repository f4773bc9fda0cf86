// The summit of a game, the presenter's lines and the two endings.
// Runs in Chromium too.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { until } from "./support/desktop.js";
import { ENGINE } from "./support/engine.js";
import { answerDialog } from "./support/files.js";
import { endEarly, lastMatch, playTurn, podium, startMatch } from "./support/host.js";
import { answer, goOn, holdWaits, leapTo, letterFor, QUICK, startGame } from "./support/player.js";
import { suite } from "./support/suite.js";

const { launch, desktop } = await suite();

/** Notes each different value that `look` gives as the page changes. */
const watch = (app, look) =>
  app.evaluate(`
    window.seen = [];
    const note = (state) => state !== window.seen.at(-1) && window.seen.push(state);
    new MutationObserver(() => note((${look})())).observe(document.body, { subtree: true, attributes: true });
  `);
const seen = (app) => app.evaluate(() => window.seen);

test("above the last net the prize comes first, then the question, then each answer", async () => {
  const app = await launch({ settings: QUICK });
  await startGame(app, "tele");
  await leapTo(app, 10);
  await answer(app);
  await app.waitForText(".verdict[data-golden]", "¡Seguro alcanzado!");
  await watch(app, () => {
    const arrived = document.querySelectorAll(
      ".board:not([data-veiled]) [data-answer]:not([data-veiled])",
    );
    const prize = document.querySelector("[data-field=prize]")?.textContent.replace(/\s/g, " ");
    return (
      prize ?? `${arrived.length}${document.querySelector("[data-answer]:enabled") ? " open" : ""}`
    );
  });
  await app.act("continue");
  await app.waitFor("[data-answer]:enabled");
  assert.deepEqual((await seen(app)).slice(-6), ["30 000 €", "0", "1", "2", "3", "4 open"]);
});

test("Enter skips the entrance and the wait, and the million ends on a cheque that can be saved", async () => {
  const app = await launch({ settings: QUICK });
  await startGame(app, "millon");
  await app.waitForText("[data-field=line]", "Lucía");
  await holdWaits(app);
  await leapTo(app, 15);
  await app.waitForText(".announcement", "1 000 000 $");
  assert.equal(await app.has("[data-answer]:enabled"), false);
  await app.press(Key.ENTER);
  await app.waitFor("[data-answer]:enabled");
  await app.click(`[data-answer=${await letterFor(app)}]`);
  await app.waitFor(".play-skip");
  await app.press(Key.ENTER);
  await app.waitForText(".verdict", "¡Lo has conseguido!");
  await goOn(app);

  const isShown = async (selector) => (await app.element(selector)).isDisplayed();
  assert.deepEqual(
    [await isShown(".cheque[aria-label$='para Lucía']"), await isShown(".review")],
    [true, false],
  );
  // The relay carries no bytes.
  if (ENGINE === "webkit") {
    const path = join(desktop.folder(), "cheque");
    await app.act("save-cheque");
    await answerDialog(desktop, "Guardar como", path);
    await app.waitForText(".notice", "cheque.png");
    const png = readFileSync(`${path}.png`);
    assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 1800]);
    assert.ok(png.length > 100_000, "a blank sheet would be smaller");
    await app.act("dismiss");
  }
  await app.act("turn-over");
  assert.deepEqual([await isShown(".cheque"), await isShown(".review")], [false, true]);
});

test("a clock waits for the entrance, and starts after a pause that cut it short", async () => {
  const rungs = ["1", "2", "3"].map((amount) => ({ amount, net: false }));
  const custom = { base: "escalera", length: "3", seconds: "30", for_points: false, rungs };
  const app = await launch({ settings: { ...QUICK, custom } });
  await startGame(app, "personalizada");
  await holdWaits(app);
  await leapTo(app, 3);
  await app.waitFor(".announcement");
  // Longer than a clock waits for a page that says nothing.
  await new Promise((resolve) => setTimeout(resolve, 3500));
  assert.equal(await app.field("timer"), "30");
  await app.act("pause");
  await app.act("resume");
  await until("the clock to run", async () => Number(await app.field("timer")) < 30);
});

test("where the system asks for less motion, nothing moves from the summit to the cheque", async () => {
  const config = desktop.folder();
  mkdirSync(join(config, "gtk-3.0"));
  writeFileSync(join(config, "gtk-3.0/settings.ini"), "[Settings]\ngtk-enable-animations=false\n");
  const app = await launch({ settings: QUICK, env: { XDG_CONFIG_HOME: config } });
  await app.evaluate(() => {
    window.moved = new Set();
    const note = () => {
      for (const { effect } of document.getAnimations())
        window.moved.add(effect.target.getAttribute("class"));
      if (document.querySelector("[data-counting], .confetti")) window.moved.add("drawn");
      requestAnimationFrame(note);
    };
    note();
  });
  await startGame(app, "millon");
  await leapTo(app, 15);
  await app.waitFor(".announcement");
  await answer(app);
  await goOn(app);
  await app.waitFor(".cheque");
  assert.deepEqual(await app.evaluate(() => [...window.moved]), []);
});

test("the presenter can be turned off, and the text made larger", async () => {
  const app = await launch({ settings: QUICK });
  await app.act("settings", "settings");
  await app.act("toggle-lines");
  await app.act("toggle-text");
  await app.act("menu", "menu");
  await startGame(app, "escalera");
  await answer(app);
  assert.deepEqual(await app.texts(".emcee[hidden]"), [""]);
  const size = () => {
    const option = document.querySelector("[data-field=option]");
    option.style.fontSize = "";
    return Number.parseFloat(getComputedStyle(option).fontSize);
  };
  const large = await app.evaluate(size);
  await app.evaluate(() => document.documentElement.removeAttribute("data-large-text"));
  assert.ok(large > 1.25 * (await app.evaluate(size)));
});

test("a podium is revealed from the third place, once, and not at all if nobody scored", async () => {
  const app = await launch({ settings: lastMatch("turnos", ["Ana", "Leo", "Sol"]) });
  await startMatch(app);
  for (const rightly of [true, true, false, true]) await playTurn(app, rightly);
  await watch(app, () => {
    const shown = document.querySelectorAll(
      ".podium-places > :not([data-veiled]) [data-field=seat-name]",
    );
    return [...shown].map((name) => name.textContent).join();
  });
  await endEarly(app);
  assert.deepEqual(await podium(app), ["Ana 300", "Leo 100", "Sol 0"]);
  await app.waitFor(".podium:not([data-veiled])");
  assert.deepEqual(await seen(app), ["", "Sol", "Leo,Sol", "Ana,Leo,Sol"]);
  await app.act("cheque");
  await app.waitFor("dialog .cheque[aria-label$='para Ana']");
  await app.act("cancel");
  await app.act("report", "report");
  await app.act("back", "podium");
  assert.equal(await app.has("[data-veiled]"), false);

  await app.act("rematch", "question");
  await endEarly(app);
  assert.equal(
    await app.has("[data-veiled], .confetti, [data-action=cheque]:not([hidden])"),
    false,
  );
});
