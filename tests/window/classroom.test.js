// A teacher's day: the PIN, saved set-ups, the next group, undoing a deletion and erasing a name.
// Runs in Chromium too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { endMatch, enter, noDialog, PIN, playAndLeave, setPin } from "./support/classroom.js";
import { answer, BUILT_IN, goOn, QUICK, rankingRows, writePack } from "./support/player.js";
import { seatNames, waitForSeats } from "./support/seating.js";
import { suite } from "./support/suite.js";

const { desktop, launch } = await suite();

function launchWithExam() {
  const folder = desktop.folder();
  writePack(folder, "Examen", BUILT_IN.slice(0, 4));
  return launch({ folder, settings: QUICK });
}

test("the PIN is asked for when it is needed, the action carries on, and one click locks again", async () => {
  const app = await launchWithExam();
  await app.act("settings", "settings");
  await app.act("set-pin");
  await app.type("[data-field=pin]", PIN);
  await enter(app, "pin-again", "0000");
  await app.waitForText("dialog .fault", "No coinciden");
  await app.act("cancel");
  await setPin(app);
  await app.act("menu", "menu");

  await app.act("packs");
  await enter(app, "pin", "0000");
  await app.waitForText("dialog .fault", "Ese no es el PIN");
  await app.press(Key.ESCAPE);
  await noDialog(app);
  assert.ok(await app.has("[data-screen=menu][data-lock=closed]"));

  await app.act("packs");
  await enter(app, "pin", PIN);
  await app.waitForText("[data-field=question-list]", BUILT_IN[0].text);
  await app.act("lock", "menu");
  await app.act("packs");
  await app.waitFor("dialog [data-field=pin]");
});

test("a pack is offered as a review in class, and the next group plays it under its own name", async () => {
  const app = await launchWithExam();
  await app.act("packs", "packs");
  await app.act("play-pack", "name");
  await app.act("class-review");
  await app.waitFor("[data-mode=personalizada][aria-pressed=true]");
  await app.type("[data-field=name]", "3.º A");
  await app.act("start", "question");
  for (let count = 0; count < 4; count++) {
    await answer(app, count === 3);
    await goOn(app);
  }
  await app.act("next-group");
  await enter(app, "name", "3.º B");
  await app.onScreen("question");
  const { game } = await app.invoke("current_game");
  assert.deepEqual([game.player, game.length, game.clock], ["3.º B", 4, null]);
});

test("a saved match comes back whole, and the next group keeps its teams", async () => {
  const app = await launchWithExam();
  await app.act("together", "together");
  await app.click("[data-format=todos]");
  for (const count of [1, 2]) {
    await app.act("add-team");
    await waitForSeats(app, count);
  }
  await app.act("group");
  await enter(app, "name", "3.º A");
  await noDialog(app);
  await app.act("setups");
  await app.act("save-setup");
  await enter(app, "name", "Tema 4");
  await app.waitFor('[aria-label="Usar Tema 4"]:focus');
  await app.click('[aria-label="Usar En familia"]');
  await app.waitFor("[data-format=turnos][aria-pressed=true]");
  await app.act("clear-seats");
  await app.click('[value="0.json"]');

  await app.act("setups");
  await app.click('[aria-label="Usar Tema 4"]');
  await waitForSeats(app, 2);
  assert.ok(await app.has("[data-format=todos][aria-pressed=true]"));
  assert.ok(await app.has('[value="0.json"]:not(:checked)'));
  await app.act("start", "question");
  await endMatch(app);
  await app.act("next-group");
  await enter(app, "name", "3.º B");
  await app.onScreen("together");
  assert.deepEqual(
    [await app.field("group"), ...(await seatNames(app))],
    ["3.º B", "Equipo 1", "Equipo 2"],
  );
});

test("deletions are undone from their notice or the bin, and names are corrected and erased", async () => {
  const app = await launchWithExam();
  for (const name of ["Luica", "Mateo"]) await playAndLeave(app, name);
  await app.act("packs", "packs");
  await app.act("delete-pack");
  await app.act("confirm");
  await app.act("notice-offer");
  await app.waitForText("[data-field=pack-name]", "Examen");
  await rankingRows(app);
  await app.act("delete-table");
  await app.act("confirm");
  await app.act("dismiss");

  await app.act("menu", "menu");
  await app.act("settings", "settings");
  await app.act("bin");
  await app.waitForText("[data-field=deleted]", "Contrarreloj · 2 partidas");
  await app.act("restore");
  await app.waitFor("dialog [data-field=nothing]:not([hidden])");
  await app.act("cancel");
  await app.act("names");
  await app.click('[aria-label="Corregir Luica"]');
  await enter(app, "name", "Lucía");
  await app.waitForText("[data-field=stored-name]", "Lucía 1 partida");
  await app.click('[aria-label="Borrar todo lo de Mateo"]');
  await app.act("confirm");
  await app.waitForText("[data-field=announcer]", "Mateo");
  await app.act("cancel");
  await rankingRows(app);
  assert.deepEqual(await app.texts("[data-field=entry] [data-field=player]"), ["Lucía"]);
});
