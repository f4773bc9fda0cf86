// Questions and rankings in and out of files: the system's dialogs, and a real drop.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PROJECT } from "./support/app.js";
import { answerDialog, drop } from "./support/files.js";
import { answer, goOn, QUICK, rankingRows, startGame } from "./support/player.js";
import { suite } from "./support/suite.js";

const { desktop, launch } = await suite();

const sample = (name) => join(PROJECT, "src-tauri/crates/import/tests/samples", name);

async function importFile(app, path) {
  await app.act("import-file");
  await answerDialog(desktop, "Importar preguntas", path);
}

/** Answers the save dialog with a new file's name, and gives its path once it is written. */
async function saveAs(app, name, written = name) {
  const folder = desktop.folder();
  await answerDialog(desktop, "Guardar como", join(folder, name));
  await app.waitForText(".notice", `Se ha guardado «${written}»`);
  return join(folder, written);
}

test("a spreadsheet is imported, exported in another format and imported the same", async () => {
  const app = await launch({ settings: QUICK });
  await app.act("packs", "packs");
  await importFile(app, sample("estilo-kahoot.xlsx"));
  await app.act("accept-import");
  await app.waitForText("[data-field=pack-name]", "estilo-kahoot");
  const answers = await app.texts(".browser [data-right]");
  assert.ok(answers.length > 0);

  await app.act("export-pack");
  await app.click("[value=gift]");
  await app.act("confirm");
  await importFile(app, await saveAs(app, "tema", "tema.gift"));
  await app.waitForText("[data-field=import-format]", "GIFT");
  assert.deepEqual(await app.texts(".import [data-right]"), answers);
});

test("the template is saved, and importing it unfilled says that it has no questions", async () => {
  const app = await launch({ settings: QUICK });
  await app.act("packs", "packs");
  await app.act("template");
  await importFile(app, await saveAs(app, "plantilla.xlsx"));
  await app.waitForText("[data-field=failure]", "ninguna pregunta");
});

test("the ranking is saved as CSV, with no name that would run as a formula", async () => {
  const app = await launch({ settings: { ...QUICK, player_name: "=Ana" } });
  await startGame(app, "tele");
  await answer(app, false);
  await goOn(app);
  await rankingRows(app);
  await app.act("export-table");
  const csv = readFileSync(await saveAs(app, "ranking.csv"), "utf8");
  assert.match(csv, /^\ufeffPuesto;Nombre;.*\r\n1;'=Ana;/);
});

test("a file dropped on the menu is previewed, and one dropped on typed work asks first", async () => {
  const app = await launch({ settings: QUICK });
  await drop(app, sample("aiken.txt"));
  await app.act("accept-import");
  await app.element("[data-view=questions]");
  await app.act("new-question");
  await app.type("[name=text]", "¿A medias?");

  const empty = join(desktop.folder(), "vacío.csv");
  writeFileSync(empty, "");
  await drop(app, empty);
  await app.act("confirm");
  await app.waitForText("[data-field=failure]", "vacío");
});
