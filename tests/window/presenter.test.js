// The presenter's window beside the stage, on one display.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { layoutFaults, violations } from "./support/checks.js";
import { until } from "./support/desktop.js";
import { windowTitled } from "./support/files.js";
import { lastMatch, push, startMatch } from "./support/host.js";
import { writePack } from "./support/player.js";
import { suite } from "./support/suite.js";
import { silentVoice } from "./support/voice.js";

const STAGE = "Millonario";
const PRESENTER = "Millonario: presentador";
const YES = "[role=alertdialog] [data-action=confirm]";

const { desktop, launch } = await suite("1366x768");

const QUESTIONS = Array.from({ length: 80 }, (_, number) => ({
  text: `¿Cuánto es $\\frac{${2 * number}}{2}$?`,
  markup: true,
  options: [0, 1, 2, 3].map((error) => `Son ${number + error}`),
  answer: "A",
  explanation: `La mitad de ${2 * number}.`,
}));

/** Opens the presenter's window from the pause of a match, and goes on from there. */
async function present(format, names, choices, { settings: others, env } = {}) {
  const folder = desktop.folder();
  const packs = [writePack(folder, "Mitades", QUESTIONS, 2)];
  const settings = { ...lastMatch(format, names, { packs, ...choices }), ...others };
  const app = await launch({ folder, settings, env });
  await startMatch(app);
  await app.act("pause");
  await app.act("presenter");
  await app.waitForText("[role=alertdialog]", "Solo hay una pantalla");
  assert.equal(windowTitled(desktop, PRESENTER), null);
  await app.click(YES);
  await app.switchTo(PRESENTER);
  await app.act("resume");
  return app;
}

const status = (app, text) => app.waitForText("[data-field=status]", text);
const scores = (app) => app.texts("[data-field=scores] [data-field=seat-score]");

async function letterOf(app, selector) {
  const answer = await app.element(`[data-field=current] [data-answer]${selector}`);
  return answer.getDomAttribute("data-answer");
}

async function assertSound(app) {
  await app.resize(800, 600);
  assert.deepEqual([...(await app.evaluate(layoutFaults)), ...(await violations(app))], []);
}

test("a match in turns is played from the presenter's window, and goes on once that closes", async () => {
  const app = await present("turnos", ["Ana", "Luis"], { rounds: 5, rebounds: true });
  await status(app, "Turno de Ana");
  const [next] = await app.texts("[data-field=next] [data-field=question]");
  await push(app, "ready", { byKey: true });
  await app.waitForText("[data-field=current] [data-field=explanation]", "La mitad de");
  assert.equal(await app.field("question"), next);
  assert.ok(await app.has("[data-field=current] mfrac"));
  await assertSound(app);

  await app.switchTo(STAGE);
  await app.waitForText("[data-field=question]", next);
  assert.doesNotMatch((await app.texts("body"))[0], /La mitad de/);
  const ask = () => window.__TAURI__.core.invoke("presenter_view").catch(({ kind }) => kind);
  assert.equal(await app.evaluate(ask), "refused");

  await app.switchTo(PRESENTER);
  await app.press(await letterOf(app, ":not([data-right])"));
  await status(app, "Rebote para Luis");
  await app.click("[data-field=current] [data-right]");
  await status(app, "Luis: ¡Correcto!");
  assert.deepEqual(await scores(app), ["50", "0"]);
  await push(app, "continue", { byKey: true });
  await status(app, "Turno de Luis");

  // The guard is the stage's, and does not hold this window open.
  await app.invoke("guard_close", { guarded: true });
  await app.closeWindow();
  await until("the window to close", () => !windowTitled(desktop, PRESENTER));
  await app.switchTo(STAGE);
  assert.equal(await app.field("active-player"), "Luis");
  await app.act("ready");
  await app.waitFor("[data-answer]:enabled");
});

test("lifelines, the final answer and the host's powers all work from the presenter's window", async () => {
  const app = await present("turnos", ["Ana", "Luis", "Eva"], {
    mode: "tele",
    show_of_hands: true,
  });
  const names = () => app.texts("[data-field=scores] [data-field=seat-name]");
  await push(app, "ready", { byKey: true });
  await app.click("[data-lifeline=audience]");
  await app.waitFor(".hands input:focus");
  await assertSound(app);
  await app.press("3", Key.TAB, "1", Key.ENTER);
  await app.waitForText("[data-field=current] [data-answer=A]", "Público: 75 %");
  await app.press("5");
  await app.waitForText("[data-field=current] [data-answer]", "Eliminada");
  await app.press(await letterOf(app, "[data-right]"));
  await app.waitFor("[data-action=confirm]");
  await assertSound(app);
  await push(app, "confirm", { byKey: true });
  await status(app, "Ana: ¡Correcto!");
  assert.notEqual((await scores(app))[0], "0");

  await app.act("annul");
  await app.click(YES);
  await status(app, "Turno de Ana");
  assert.deepEqual(await scores(app), ["0", "0", "0"]);
  await app.act("seats");
  await app.click("[data-seat='1'] [data-action=rename-seat]");
  await app.type("dialog input", "Luisa");
  await app.press(Key.ENTER);
  await app.waitForText("[data-field=scores]", "Luisa");
  await assertSound(app);
  await app.click("[data-seat='0'] [data-action=remove-seat]");
  await app.click(YES);
  await status(app, "Turno de Luisa");
  assert.deepEqual(await names(), ["Luisa", "Eva"]);

  // The stage follows even from the menu.
  await app.press(Key.ESCAPE);
  await app.switchTo(STAGE);
  await app.act("menu", "menu");
  await app.switchTo(PRESENTER);
  await app.act("resume");
  await app.switchTo(STAGE);
  await app.waitForText("[data-field=active-player]", "Luisa");
});

/** Three rungs of one, two and three points, read by a voice that never ends. */
async function presentAloud() {
  const { env, said } = silentVoice(desktop, { isSlow: true });
  const rungs = ["1", "2", "3"].map((amount) => ({ amount, net: false }));
  const custom = { base: "escalera", length: "3", for_points: false, rungs };
  const settings = { sound: true, read_aloud: true };
  const choices = { mode: "personalizada", custom };
  return { app: await present("turnos", ["Ana", "Luis"], choices, { settings, env }), said };
}

test("«Mostrarla ya» ends a question's entrance, and the question is still read aloud", async () => {
  const { app, said } = await presentAloud();
  for (const name of ["Ana", "Luis", "Ana", "Luis"]) {
    await push(app, "ready", { byKey: true });
    await app.click("[data-field=current] [data-right]");
    await status(app, `${name}: ¡`);
    await push(app, "continue", { byKey: true });
  }
  // The last question's entrance waits for a voice that never ends.
  await push(app, "ready", { byKey: true });
  await app.switchTo(STAGE);
  await app.waitFor(".announcement");
  await app.waitForText("main", "+1 punto");
  assert.doesNotMatch((await app.texts("main"))[0], /\b1 puntos/);
  await app.switchTo(PRESENTER);
  const before = said().length;
  await app.act("shown");
  await app.switchTo(STAGE);
  await app.waitFor(".board:not([data-veiled]) [data-answer=D]:enabled");
  await until("the reading", () => /Cuánto es.* A: .* D: /.test(said().slice(before)));
});

test("«Mostrar el podio ya» ends the podium's ceremony, and then offers the rematch", async () => {
  const { app } = await presentAloud();
  await push(app, "ready", { byKey: true });
  await app.click("[data-field=current] [data-right]");
  await status(app, "Ana: ¡");
  await app.act("end-match");
  await app.click(YES);
  await app.switchTo(STAGE);
  await app.waitFor(".podium[data-veiled]");
  await app.switchTo(PRESENTER);
  await app.act("show-podium");
  await app.waitFor("[data-action=rematch]");
  await app.switchTo(STAGE);
  await app.waitFor(".podium:not([data-veiled])", 5);
  assert.deepEqual(await app.texts(".podium-places .placing-score"), ["1 punto", "0 puntos"]);
});

test("a class is marked from the presenter's window, up to a rematch, and the stage's closing ends both", async () => {
  const teams = Array.from({ length: 12 }, (_, team) => `Las Águilas Imperiales del B${team + 10}`);
  const app = await present("todos", teams, { length: "3", seconds: 60 });
  await until("the clock to run", async () => Number(await app.field("timer")) < 60);
  await app.act("stop-clock");
  await status(app, "0 de 12");
  const right = (await app.texts("[data-field=current] [data-right] [data-field=letter]"))[0];
  await app.press("2", right);
  await status(app, "1 de 12");
  await assertSound(app);
  await app.act("reveal");
  await app.waitForText("[data-field=current] [data-right]", "1 voto");
  assert.deepEqual(await scores(app), ["100", ...Array(11).fill("0")]);

  await app.act("end-match");
  await app.click(YES);
  await status(app, "Fin de la partida");
  await assertSound(app);
  await app.switchTo(STAGE);
  // The rematch is offered once the ceremony has run its course.
  await app.waitForText("[data-field=announcer]", "¡Gana");
  await app.switchTo(PRESENTER);
  await app.act("rematch");
  await app.waitForText("[data-field=progress]", "Pregunta 1 de 3");
  assert.deepEqual(await scores(app), Array(12).fill("0"));

  await app.switchTo(STAGE);
  await app.onScreen("question");
  await app.closeWindow();
  await until("both to close", () =>
    [STAGE, PRESENTER].every((one) => !windowTitled(desktop, one)),
  );
});
