// Reading aloud, with the system's real voice, recorded from the sound server.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { AUDIBLE, until } from "./support/desktop.js";
import { answerTurn, lastMatch, playTurn, startMatch } from "./support/host.js";
import { answer, QUICK, startGame } from "./support/player.js";
import { suite } from "./support/suite.js";
import { silentVoice } from "./support/voice.js";

const { desktop, launch } = await suite();

/** Whatever is heard is then the voice. */
const ONLY_VOICE = { ...QUICK, sound: true, music_volume: 0, effects_volume: 0, read_aloud: true };

const listen = (milliseconds = 700) => desktop.peakDuring(() => sleep(milliseconds));
const untilAudible = () => until("a voice", async () => (await listen()) > AUDIBLE);
const untilSilent = () => until("silence", async () => (await listen()) === 0, 40);

// The voice ends its sentence after the last test's game is killed.
beforeEach(untilSilent);

test("the voice is heard when it is on, and M silences it", async () => {
  const app = await launch({ settings: ONLY_VOICE });
  await startGame(app, "escalera");
  await untilAudible();
  await app.press("m");
  await untilSilent();
  await app.press("o");
  assert.equal(await listen(2000), 0);
  await app.press("m", "o");
  await untilAudible();
});

for (const [state, changed] of [
  ["muted", { sound: false }],
  ["with reading aloud off", { read_aloud: false }],
]) {
  test(`${state}, no voice is heard`, async () => {
    const peak = await desktop.peakDuring(async () => {
      const app = await launch({ settings: { ...ONLY_VOICE, ...changed } });
      await startGame(app, "escalera");
      await sleep(4000);
      await answer(app);
      await sleep(1500);
    });
    assert.equal(peak, 0);
  });
}

test("the music ducks under the voice, and an unranked clock waits for it", async () => {
  const custom = { base: "contrarreloj", seconds: "30" };
  const settings = { ...ONLY_VOICE, music_volume: 100, presenter_lines: false, custom };
  const app = await launch({ settings, env: silentVoice(desktop, { isSlow: true }).env });
  await startGame(app, "personalizada");
  await sleep(3000);
  const ducked = await listen(2000);
  assert.equal(await app.field("timer"), "30");
  // A pause hushes the voice, and leaves the music.
  await app.act("pause");
  await until("the music to rise", async () => (await listen(2000)) > 2 * ducked);
  await app.act("resume");
  await until("the clock to run", async () => Number(await app.field("timer")) < 30);
});

test("the clock also waits for a question that is asked for again while it is being read", async () => {
  const { env, said, finish } = silentVoice(desktop, { isSlow: true });
  const custom = { base: "contrarreloj", seconds: "30" };
  const app = await launch({ settings: { ...ONLY_VOICE, presenter_lines: false, custom }, env });
  const readings = (count) =>
    until(`reading ${count}`, () => said().match(/^Pregunta 1\./gm)?.length === count);
  await startGame(app, "personalizada");
  await readings(1);
  await sleep(1000);
  await app.press("o");
  await readings(2);
  await sleep(2500);
  assert.equal(await app.field("timer"), "30");
  finish();
  await until("the clock to run", async () => Number(await app.field("timer")) < 30);
});

test("a seat of its own has its turns read, explanation and all, and the others do not", async () => {
  const { env, said } = silentVoice(desktop);
  const seats = [{ name: "Ana" }, { name: "Leo", read_aloud: true }];
  const app = await launch({
    settings: { ...lastMatch("turnos", [], { seats }), sound: true },
    env,
  });
  await startMatch(app);
  await playTurn(app, true);
  await app.act("ready");
  await answerTurn(app, false);
  const explanation = await app.field("explanation");
  await until("the explanation", () => said().includes(explanation.slice(0, 12)));
  assert.equal(said().match(/^Pregunta 1\..* A: .* D: /gm).length, 1);
  assert.match(said(), /Turno de Leo/);
  assert.doesNotMatch(said(), /Turno de Ana/);
});

/** Where a Speech Dispatcher with no device runs. It never ends by itself. */
const deafRuntime = desktop.folder();
function endDeafDispatcher() {
  const file = join(deafRuntime, "speech-dispatcher/pid/speech-dispatcher.pid");
  if (existsSync(file)) process.kill(Number(readFileSync(file, "utf8")), "SIGKILL");
}

for (const [fault, env, reason] of [
  [
    "no voice",
    { SPEECHD_ADDRESS: "unix_socket:/nonexistent/socket", SPEECHD_CMD: "false" },
    "espeak-ng",
  ],
  [
    "no audio device",
    { PULSE_SERVER: "unix:/nonexistent", XDG_RUNTIME_DIR: deafRuntime },
    "altavoces",
  ],
]) {
  test(`with ${fault}, the setting says why and the game goes on`, async (context) => {
    context.after(endDeafDispatcher);
    const custom = { base: "contrarreloj", seconds: "30" };
    const app = await launch({ settings: { ...ONLY_VOICE, read_aloud: false, custom }, env });
    await app.act("settings", "settings");
    await app.act("toggle-voice");
    await app.waitForText("[data-field=voice-hint][data-fault]", reason);
    await app.act("menu", "menu");
    await startGame(app, "personalizada");
    await app.waitForText(".notice", reason);
    await until("the clock to run", async () => Number(await app.field("timer")) < 30);
    await answer(app);
  });
}
