// A pack from one computer to another: exporting it, and opening its file from the desktop.

import assert from "node:assert/strict";
import { once } from "node:events";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { BINARY, PROJECT } from "./support/app.js";
import { until } from "./support/desktop.js";
import { answerDialog, drop } from "./support/files.js";
import { QUICK, startGame } from "./support/player.js";
import { suite } from "./support/suite.js";

const { desktop, launch } = await suite();

const SHARED = join(PROJECT, "tests/fixtures/shared-file/Ciencias.millonario");

const previewed = (app) => app.waitForText("[data-action=accept-import]", "Importar 3 preguntas");

/** As a double click does while the game is open. */
async function launchAgain(app) {
  const env = { MILLONARIO_DATA_DIR: app.folder };
  const second = desktop.spawn(BINARY, [basename(SHARED)], { env, cwd: dirname(SHARED) });
  assert.deepEqual(await once(second, "exit"), [0, null]);
}

test("a file given as an argument is imported, and exported whole after a warning of what GIFT loses", async () => {
  const app = await launch({ settings: QUICK, file: SHARED });
  await previewed(app);
  await app.act("accept-import");
  await app.waitForText("[data-field=pack-name]", "Ciencias");

  await app.act("export-pack");
  await app.click("[value=gift]");
  assert.equal(await app.field("export-losses"), "Deja fuera 1 pregunta con imagen.");
  await app.click("[value=millonario]");
  assert.equal(await app.field("export-losses"), "");
  await app.act("confirm");
  const saved = join(desktop.folder(), "repaso");
  await answerDialog(desktop, "Guardar como", saved);
  await app.waitForText(".notice", "«repaso.millonario»");
  await app.kill();

  const other = await launch({ settings: QUICK });
  await drop(other, `${saved}.millonario`);
  await previewed(other);
  await other.click(".import [data-action=open-question]");
  const isDrawn = () => document.querySelector("dialog img")?.naturalWidth > 0;
  await until("the picture in the preview", () => other.evaluate(isDrawn));
});

test("a second launch hands its file over, which waits until the game is left", async () => {
  const app = await launch({ settings: QUICK });
  await startGame(app, "tele");
  await launchAgain(app);
  await app.waitForText(".notice", "«Ciencias.millonario» se abrirá");
  assert.ok(await app.has("body[data-screen=question]"));

  await app.act("abandon");
  await app.act("confirm");
  await app.act("continue", "result");
  await app.act("menu");
  await previewed(app);
});
