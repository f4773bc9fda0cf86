// What really reaches the speakers, recorded from the sound server.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { AUDIBLE, until } from "./support/desktop.js";
import { answer, climb, QUICK, startGame, videoAt } from "./support/player.js";
import { suite } from "./support/suite.js";

const { desktop, launch } = await suite();

const listen = () => desktop.peakDuring(() => sleep(700));
const untilAudible = () => until("a sound", async () => (await listen()) > AUDIBLE);
const untilSilent = () => until("silence", async () => (await listen()) === 0);

// The sound server still plays what it had from the last test's game after that game is killed.
beforeEach(untilSilent);

test("the music and the video are audible, and M silences each at once", async () => {
  const app = await launch();
  await untilAudible();
  await app.press("m");
  await untilSilent();
  await app.press("m");
  await untilAudible();

  await app.act("new-game", "intro");
  await videoAt(app, 1.5);
  assert.ok((await listen()) > AUDIBLE);
  await app.press("m");
  await untilSilent();
  assert.ok(await app.has("body[data-screen=intro]"));
});

test("with the music at zero, only the effects are heard", async () => {
  const app = await launch({ settings: { ...QUICK, sound: true, music_volume: 0 } });
  await startGame(app, "escalera");
  await untilSilent();
  await answer(app, false);
  assert.ok((await listen()) > AUDIBLE);
});

test("muted, nothing sounds from the first instant to the end of a game", async () => {
  const peak = await desktop.peakDuring(async () => {
    const app = await launch({ settings: { ...QUICK, skip_intro: false } });
    await app.act("new-game", "intro");
    await videoAt(app, 2);
    await app.act("skip-intro", "name");
    await app.act("start", "question");
    await climb(app, 1);
    await answer(app, false);
    await app.onScreen("result");
  });
  assert.equal(peak, 0);
});

test("a video that stalls without an error is left behind", async () => {
  const app = await launch({ settings: { sound: false } });
  await app.act("new-game", "intro");
  await videoAt(app, 0.3);
  // Not with pause(), which can deadlock WebKitGTK while a frame waits to be painted.
  await app.evaluate(() => {
    Object.defineProperty(document.querySelector("video"), "currentTime", { value: 0.3 });
    document.addEventListener("ended", (event) => event.stopPropagation(), { capture: true });
  });
  await app.onScreen("name");
});

for (const [fault, env] of [
  ["no audio device", { PULSE_SERVER: "unix:/nonexistent" }],
  [
    "no decoder for the video",
    { GST_PLUGIN_FEATURE_RANK: "vp9dec:0,avdec_vp9:0,matroskademux:0,qtdemux:0" },
  ],
]) {
  test(`with ${fault}, the game goes on`, async () => {
    const app = await launch({ settings: { player_name: "Ana" }, env });
    await app.act("new-game");
    await app.onScreen("name", 30);
    await app.act("start", "question");
    await climb(app, 2);
    assert.equal(await app.field("score"), "200");
  });
}
