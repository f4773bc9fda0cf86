// A player's own side of the results: the daily challenge, practice, and a ranking row's review.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/desktop.js";
import { age } from "./support/history.js";
import { answer, goOn, playOut, QUICK, rankingRows, startGame } from "./support/player.js";
import { suite } from "./support/suite.js";

const { desktop, launch } = await suite();

test("the challenge is played once and copied, and its miss is practised the next day", async () => {
  const app = await launch({ settings: QUICK });
  await app.act("challenge", "challenge");
  await app.act("start", "question");
  await playOut(app, (number) => number !== 7);
  const [missed] = await app.texts("[data-verdict=wrong] h3");
  await app.act("challenge", "challenge");
  assert.ok(await app.has("[data-action=start][hidden]"));
  await app.act("copy");
  await app.waitForText(".notice", "Resultado copiado");
  await app.type("[data-field=name]", "");
  desktop.run("xdotool", "key", "ctrl+v");
  const typed = () => app.evaluate(() => document.querySelector("[data-field=name]").value);
  assert.match(
    await until("a paste", typed),
    /^Millonario · Reto del [\d/]+ 9 de 10 ✅{6}❌✅{3}$/u,
  );

  age(app.folder, 1);
  await app.act("menu", "menu");
  await app.act("progress", "progress");
  assert.deepEqual([await app.field("percent"), await app.field("games")], ["90 %", "1"]);
  await app.act("practice", "question");
  await app.waitForText("[data-field=question]", missed);
  await answer(app);
  await goOn(app);
  await app.act("progress", "progress");
  await app.waitForText("[data-field=waiting]", "3 días");
  assert.deepEqual(await rankingRows(app), []);
});

test("a ranking row opens its game's review, and the table narrows to each player's best", async () => {
  const app = await launch({ settings: QUICK });
  for (const hits of [2, 1]) {
    await startGame(app, "escalera");
    await playOut(app, (number) => number <= hits);
    await app.act("menu", "menu");
  }
  assert.equal((await rankingRows(app)).length, 2);
  await app.click("[data-field=best-only]");
  await app.waitForText("[data-field=page]", "1 partida");
  await app.click("[data-field=entry] th button");
  await app.waitFor("dialog .reviewed");
  const verdicts = () =>
    [...document.querySelectorAll(".reviewed")].map((row) => row.dataset.verdict);
  assert.deepEqual(await app.evaluate(verdicts), ["right", "right", "wrong"]);
});
