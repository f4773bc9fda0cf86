// The tour's leg through the Preguntas screen.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { BUILT_IN, QUICK, writePack } from "./player.js";

const TABLE = `Pregunta\tA\tB\tC\tD\tCorrecta\tTema
¿Cuál es la capital de Perú?\tQuito\tLima\tBogotá\tLa Paz\tB\tCapitales
¿Qué río pasa por Sevilla?\tTajo\tEbro\tGuadalquivir\tDuero\tC\tRíos
¿Es redonda la Tierra?\tSí\tNo\t\t\tA\tPlanetas
¿Qué planeta tiene los anillos más vistosos?\tMarte\tVenus\tMercurio\tSaturno\t\tPlanetas
¿Cuál es la capital de Perú?\tQuito\tLima\tBogotá\tLa Paz\tB\tCapitales`;

/** Its keys could count from 0 or from 1. */
export const AMBIGUOUS = JSON.stringify([
  {
    pregunta: "¿Qué gas toman las plantas?",
    opciones: ["Oxígeno", "Helio", "Dióxido de carbono", "Neón"],
    correcta: 2,
  },
  {
    pregunta: "¿En qué año llegó Colón a América?",
    opciones: ["1392", "1492", "1512", "1592"],
    correcta: 1,
  },
]);

/** From the Preguntas screen to the preview of a text. */
export async function pasteText(app, text) {
  await app.act("paste");
  await app.type("[data-field=pasted]", text);
  await app.act("read-pasted");
  await app.waitFor("[data-view=import]:not([hidden], [aria-busy])");
}

export async function packs(launch, stop, desktop) {
  const folder = desktop.folder();
  const pack = writePack(
    folder,
    "Repaso de Ciencias, segundo trimestre",
    BUILT_IN.filter(({ markup }, index) => !markup && index % 111 < 2),
  );
  writeFileSync(join(folder, "packs", "historia.json"), '{"name": "Historia", "questions": [');
  const app = await launch({ folder, settings: QUICK });
  await app.act("dismiss");
  await app.invoke("set_question_hidden", { pack, question: BUILT_IN[1].id, hidden: true });
  await app.act("packs", "packs");
  await stop("packs-own");
  await app.act("open-question");
  await stop("packs-editor");
  await app.press(Key.ESCAPE);
  await app.act("export-pack");
  await app.element("dialog.export");
  await stop("packs-export");
  await app.click("[value=aiken]");
  await stop("packs-export-losses");
  await app.act("cancel");
  await app.act("open-damaged");
  await stop("packs-damaged");
  await app.act("cancel");

  await app.click("[data-pack=general]");
  await app.waitForText("[data-field=found]", "solo lectura");
  await stop("packs-built-in");
  await app.act("reveal");
  await app.waitFor(".listed [data-right]");
  await app.act("open-question");
  await stop("packs-viewer");
  await app.act("cancel");
  await app.type("[data-field=search]", "xyzzy");
  await app.element("[data-field=no-matches]");
  await stop("packs-no-matches");

  await app.act("new-pack");
  await app.type("dialog input", "Sexto B");
  await app.act("confirm");
  await app.waitFor("[data-action=first-question]:focus");
  await stop("packs-empty");
  await app.act("first-question");
  await app.type("[name=option-0]", "Lima");
  await app.act("save-question");
  await app.waitFor("[aria-invalid=true]");
  await stop("packs-editor-fault");
  await app.act("paste");
  await app.act("confirm");
  await app.act("read-pasted");
  await stop("packs-paste");

  await pasteText(app, TABLE);
  await stop("packs-import");
  for (const tab of ["columns", "notes", "skipped"]) {
    await app.click(`[data-tab=${tab}]`);
    await stop(`packs-import-${tab}`);
  }
  await app.act("mend");
  await app.element("[data-view=editor]");
  await stop("packs-import-mend");
  await app.press(Key.ESCAPE);
  await app.waitFor("[data-action=mend]:focus");
  await app.press(Key.ESCAPE);
  await app.element("[data-view=paste]");
  await pasteText(app, AMBIGUOUS);
  await stop("packs-import-key");
}
