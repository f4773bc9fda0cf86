// The teacher's last word in an import's preview.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { QUICK } from "./support/player.js";
import { suite } from "./support/suite.js";
import { pasteText } from "./support/tour-packs.js";

const { launch } = await suite();

const TABLE = `Pregunta;A;B;C;D;Correcta
¿Capital de Perú?;Quito;Lima;Cali;Sucre;A
¿Capital de Chile?;Lima;Cali;Santiago;Sucre;
¿Capital de Cuba?;La Habana;Lima;Lima;Sucre;A
¿Qué muestra la figura?;Un río;Un lago;Un mar;Un pozo;B`;

async function preview() {
  const app = await launch({ settings: QUICK });
  await app.act("packs", "packs");
  await pasteText(app, TABLE);
  return app;
}

test("a key is corrected with one click, and questions left out are mended and stored in order", async () => {
  const app = await preview();
  await app.click('.import [aria-posinset="1"] [data-answer=B]');
  await app.waitFor(".import [data-answer=B][data-right]:focus");

  await app.click("[data-tab=skipped]");
  await app.act("mend");
  await app.waitForText("[data-field=editor-reason]", "Falta indicar la respuesta");
  await app.act("save-question");
  await app.waitFor("[name=answer][aria-invalid=true]");
  await app.press("c", Key.ENTER);
  await app.waitFor("[data-action=mend]:focus");

  await app.press(Key.ENTER);
  await app.waitForText("[data-field=editor-reason]", "repetida");
  await app.type("[name=option-2]", "Cali");
  await app.act("save-question");
  await app.waitForText("[data-action=accept-import]", "Importar 4 preguntas");
  await app.act("accept-import");
  await app.waitForText(".notice", "4 preguntas importadas");
  const answers = await app.texts(".browser [data-right]");
  assert.deepEqual(answers, ["Lima", "Santiago", "La Habana", "Un lago"]);
});

test("a warning leads to its question, and neither typing nor a correction is dropped unasked", async () => {
  const app = await preview();
  await app.click("[data-tab=notes]");
  await app.act("find-question");
  await app.waitForText(".import .listed-text:focus", "figura");
  await app.click('.import [aria-posinset="2"] [data-answer=C]');
  await app.waitFor(".import [data-answer=C][data-right]");

  await app.click("[data-tab=skipped]");
  await app.act("mend");
  await app.type("[name=explanation]", "A medias");
  await app.press(Key.ESCAPE);
  await app.waitForText("dialog", "¿Descartar los cambios?");
  await app.act("confirm");
  await app.waitFor("[data-action=mend]:focus");
  await app.press(Key.ESCAPE);
  await app.waitForText("dialog", "¿Descartar esta importación?");
});
