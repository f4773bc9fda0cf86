// What a teacher does between games.

import { Key } from "selenium-webdriver";
import { until } from "./desktop.js";

export const PIN = "4821";

export const noDialog = (app) => until("no dialog", async () => !(await app.has("dialog")));

/** Types in a field of the dialog, and presses Enter. */
export async function enter(app, field, text) {
  await app.type(`dialog [data-field=${field}]`, text);
  await app.press(Key.ENTER);
}

/** From Configuración, which it leaves locked. */
export async function setPin(app) {
  await noDialog(app);
  await app.act("set-pin");
  await enter(app, "pin", PIN);
  await enter(app, "pin-again", PIN);
  await app.waitFor("[data-lock=closed]");
  await noDialog(app);
}

/** Leaves a row in the ranking. */
export async function playAndLeave(app, name) {
  await app.invoke("start_game", { name, choice: { mode: "contrarreloj", packs: ["general"] } });
  await app.invoke("abandon_game");
}

export async function endMatch(app) {
  const { id, turn } = (await app.invoke("current_match")).view;
  await app.invoke("cue_match", { id, turn, cue: { kind: "end" } });
  await app.onScreen("podium");
}
