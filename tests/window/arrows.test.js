// The arrow keys move the focus as the screen is laid out.
// Runs in Chromium too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { answer, BUILT_IN, letterFor, QUICK, startGame, writePack } from "./support/player.js";
import { suite } from "./support/suite.js";

const { desktop, launch } = await suite();

const { ARROW_LEFT: LEFT, ARROW_RIGHT: RIGHT, ARROW_UP: UP, ARROW_DOWN: DOWN, ENTER } = Key;

/** Presses each key, and gives the answer, mode, action, id or value of what then has the focus. */
async function trail(app, ...keys) {
  const stops = [];
  for (const key of keys) {
    await app.settle();
    await app.press(key);
    stops.push(
      await app.evaluate(() => {
        const { dataset, id, value } = document.activeElement;
        return dataset.answer ?? dataset.mode ?? dataset.action ?? (id || value);
      }),
    );
  }
  return stops;
}

test("the arrows go round the four answers, and ← takes back or walks away", async () => {
  const app = await launch({ settings: QUICK });
  await startGame(app, "tele");
  const letter = await letterFor(app);
  assert.deepEqual(await trail(app, DOWN, DOWN, RIGHT, UP, LEFT), ["A", "B", "D", "C", "A"]);

  await app.press(letter);
  await app.waitFor("[data-action=confirm]:focus");
  assert.deepEqual(await trail(app, LEFT), ["reconsider"]);
  await app.press(ENTER);
  await app.waitFor(".outlook");
  assert.equal((await app.invoke("current_game")).game.reveal, null);

  await answer(app);
  await app.waitFor("[data-action=continue]:focus");
  assert.deepEqual(await trail(app, LEFT, RIGHT, LEFT), ["walk-away", "continue", "walk-away"]);
});

test("the arrows stay inside a dialog, and choose between the end screen's buttons", async () => {
  const app = await launch({ settings: QUICK });
  await startGame(app, "escalera");
  await app.act("abandon");
  await app.waitFor("dialog :focus");
  assert.deepEqual(await trail(app, RIGHT, UP, LEFT, RIGHT), [
    "confirm",
    "confirm",
    "cancel",
    "confirm",
  ]);
  await app.press(ENTER);
  await app.onScreen("result");
  assert.deepEqual(await trail(app, LEFT, RIGHT, LEFT), ["menu", "play-again", "menu"]);
  await app.press(ENTER);
  await app.onScreen("menu");
});

test("a slider and a text field keep ← and →, and are left with ↑ and ↓", async () => {
  const app = await launch({ settings: { ...QUICK, sound: true, music_volume: 50 } });
  assert.deepEqual(await trail(app, DOWN), ["settings"]);
  await app.press(ENTER);
  await app.onScreen("settings");
  assert.deepEqual(await trail(app, DOWN, DOWN, LEFT, DOWN, DOWN), [
    "toggle-sound",
    "music_volume",
    "music_volume",
    "effects_volume",
    "toggle-lines",
  ]);
  assert.equal(await app.field("music_volume"), "45 %");

  await app.act("menu", "menu");
  await app.act("new-game", "name");
  assert.deepEqual(await trail(app, LEFT, DOWN, RIGHT, UP), [
    "player-name",
    "millon",
    "tele",
    "player-name",
  ]);
});

test("↓ goes through all of a list that scrolls before it leaves it", async () => {
  const folder = desktop.folder();
  const packs = Array.from({ length: 12 }, (_, index) =>
    writePack(folder, `Tema ${"ABCDEFGHIJKL"[index]}`, [BUILT_IN[index]]),
  );
  const app = await launch({ folder, settings: QUICK });
  await app.act("new-game", "name");
  await app.evaluate(() => document.querySelector("[value=general]").focus());
  const expected = ["infantil", "secundaria", ...packs, "start"];
  assert.deepEqual(await trail(app, ...expected.map(() => DOWN)), expected);
});

test("the arrows choose among a group's options, and leave it with the choice made", async () => {
  const app = await launch({ settings: QUICK });
  await app.act("packs", "packs");
  await app.act("export-pack");
  await app.waitFor("dialog [name=format]:focus");
  const formats = await app.evaluate(() =>
    [...document.querySelectorAll("[name=format]")].map(({ value }) => value),
  );
  assert.deepEqual(await trail(app, ...formats.slice(1).map(() => DOWN)), formats.slice(1));
  await app.press(DOWN);
  assert.ok(await app.has("dialog button:focus"));
  await app.press(UP);
  assert.ok(await app.has(`[value=${formats.at(-1)}]:checked:focus`));
});
