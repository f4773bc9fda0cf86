// A teacher finds a report, exports it, reviews what was missed and sets levels by it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { endMatch, enter, noDialog, PIN, playAndLeave } from "./support/classroom.js";
import { answerDialog } from "./support/files.js";
import { lastMatch, markCards, startMatch } from "./support/host.js";
import { QUICK } from "./support/player.js";
import {
  addLargeMatch,
  addWorkedClass,
  FIGURES,
  listMatches,
  openSection,
} from "./support/reports.js";
import { suite } from "./support/suite.js";

const { desktop, launch } = await suite();

/** Saves through the system's dialog, and counts the sheets that the archive names. */
async function sheetsSavedBy(app, action) {
  const file = join(desktop.folder(), "libro.xlsx");
  await app.act(action);
  await answerDialog(desktop, "Guardar como", file);
  await app.waitForText(".notice", "libro.xlsx");
  await app.act("dismiss");
  return new Set(readFileSync(file, "latin1").match(/xl\/worksheets\/sheet\d\.xml/g)).size;
}

test("the ranking and a report are saved as workbooks, and what most missed is played again", async () => {
  const app = await launch({ settings: QUICK });
  addWorkedClass(app.folder);
  await playAndLeave(app, "Lucía");
  await app.act("ranking", "ranking");
  assert.equal(await sheetsSavedBy(app, "export-workbook"), 1);
  await app.act("matches");
  await app.act("report", "report");
  assert.equal(await sheetsSavedBy(app, "export-report"), 4);

  await app.act("review-missed");
  await app.click("[value=together]");
  await app.act("confirm");
  await app.waitForText("dialog .fault", "Con tarjetas caben 12");
  await app.click("[value=alone]");
  await app.act("confirm", "question");
  const { game } = await app.invoke("current_game");
  assert.deepEqual(
    [game.player, game.length, game.question],
    ["6.º B", 3, FIGURES.questions[0].text],
  );
});

test("a match's report opens from its podium only with the PIN, and its seats review it", async () => {
  const app = await launch({ settings: lastMatch("todos", ["Rojos", "Azules"]) });
  await app.invoke("set_pin", { pin: PIN });
  await startMatch(app);
  await markCards(app, "+-");
  const asked = await app.field("question");
  await app.act("reveal");
  await app.waitFor("[data-state=right]");
  await endMatch(app);
  await app.act("report");
  await enter(app, "pin", PIN);
  await app.onScreen("report");
  assert.deepEqual(await app.texts(".missed :is([data-field=share], h4)"), ["50 %", asked]);
  await app.press(Key.ESCAPE);
  await app.onScreen("podium");

  await app.act("report", "report");
  await app.act("review-missed");
  await app.click("[value=together]");
  await app.act("confirm", "question");
  await app.waitForText("[data-field=question]", asked);
  await endMatch(app);
  await app.act("report", "report");
  await app.waitFor("[data-about=nothing]:not([hidden])");
  await app.act("lock", "menu");
});

test("a match is found by a pupil's name, deleted and brought back, and a long one is read in parts", async () => {
  const app = await launch({ settings: QUICK });
  addWorkedClass(app.folder);
  addLargeMatch(app.folder, 300, 70);
  await listMatches(app);
  await app.type("[data-field=match-search]", "nusta");
  await app.waitForText("[data-field=matches-found]", "1 partida");
  await app.act("delete-match");
  await app.act("confirm");
  await app.waitForText(".past-matches .empty:not([hidden])", "Ninguna partida coincide");
  await app.act("notice-offer");
  await app.waitForText("[data-field=past-match]", "28 jugadores");

  await app.type("[data-field=match-search]", "concurso");
  await app.waitForText("[data-field=past-match]", "300 jugadores");
  await app.act("report", "report");
  await openSection(app, "pupils", "[data-field=pupil]");
  await app.click("[data-field=part] [value='60']");
  await app.waitFor("[data-field=pupil] [aria-label^='61: '][aria-label*='70: ']");
  assert.ok((await app.texts("[data-field=pupil]")).length < 40);
  await app.act("back", "ranking");
  assert.deepEqual(await app.texts("[data-field=matches-found]"), ["1 partida"]);
});

test("the editor shows each question's results, doubts a key, and sets levels that can be undone", async () => {
  const app = await launch({ settings: QUICK });
  const pack = join(app.folder, "packs", addWorkedClass(app.folder));
  const levels = () =>
    JSON.parse(readFileSync(pack, "utf8")).questions.map(({ level }) => level ?? 0);
  await app.act("packs", "packs");
  await app.waitForText(
    "[data-field=measured]",
    "9 preguntas con resultados, 1 con solución dudosa",
  );
  await app.act("pack-results");
  await app.act("confirm");
  await app.waitForText(".notice", "8 preguntas");
  // From the figures' right and wrong answers. The third is doubtful, and the sixth was annulled.
  assert.deepEqual(levels(), [4, 1, 0, 6, 4, 0, 3, 6, 2, 5]);
  await app.act("notice-offer");
  // Their chart goes with them, which moves the button below it.
  await app.waitFor(".levels[hidden]");
  assert.ok(levels().every((level) => level === 0));

  await noDialog(app);
  await app.act("pack-results");
  await app.act("check-key");
  await app.waitForText(
    ".editor:not([hidden]) [data-field=own-results]",
    "19 % de aciertos en 27 respuestas. El 63 % eligió «Porque cambia la distancia al Sol»",
  );
});
