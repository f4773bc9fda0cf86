// Plays the installed game on the default data folder, alone and with a phone. scripts/check-install
// runs it as a new user.

import assert from "node:assert/strict";
import { homedir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { App } from "../tests/window/support/app.js";
import { openRoom } from "../tests/window/support/bots.js";
import { AUDIBLE, Desktop } from "../tests/window/support/desktop.js";
import { Phone } from "../tests/window/support/phones.js";
import { answer, climb, rankingRows, videoAt } from "../tests/window/support/player.js";

const [binary, folder, plugins] = process.argv.slice(2);

const desktop = await Desktop.start("1366x768");

/** @type {(what: string, during: () => Promise<unknown>) => Promise<void>} */
async function hear(what, during) {
  const peak = await desktop.peakDuring(during);
  assert.ok(peak > AUDIBLE, `${what} is silent: its peak is ${peak}`);
  console.log(`Heard ${what}, with a peak of ${peak.toFixed(2)}`);
}

/** @type {(app: App) => Promise<void>} */
async function play(app) {
  await app.act("new-game", "intro");
  // By then the menu's music has faded out.
  await videoAt(app, 2);
  await hear("the video", () => videoAt(app, 5));
  console.log("The video advanced past 5 s");

  await app.onScreen("name");
  await app.type("[data-field=name]", "Lucía");
  await app.act("start", "question");
  await climb(app, 3);
  await hear("the game", () => answer(app, false).then(() => sleep(700)));
  await app.onScreen("result");

  const rows = await rankingRows(app);
  assert.equal(rows.length, 1);
  assert.match(rows[0], /Lucía/);
  console.log(`The ranking shows: ${rows[0]}`);
}

/** @type {(app: App, phone: Phone) => Promise<void>} */
async function host(app, phone) {
  await app.act("menu", "menu");
  await app.act("together", "together");
  const room = await openRoom(app);
  await phone.openInWebKit(desktop, room);
  await phone.join("Leo");
  await app.act("start", "question");
  await phone.answer(true);
  await phone.says("¡Correcto!");
  console.log(`A browser joined at ${room.url}, answered, and has ${await phone.field("score")}`);
}

try {
  const phone = new Phone();
  const app = await App.launch(desktop, {
    binary,
    folder,
    env: { HOME: homedir(), MILLONARIO_DATA_DIR: undefined, GST_PLUGIN_SYSTEM_PATH_1_0: plugins },
  });
  await play(app)
    .then(() => host(app, phone))
    .finally(() => Promise.all([phone.kill(), app.kill()]));
} finally {
  await desktop.stop();
}
