// From the menu to the start of a match: the seats, the rules, and what stands in the way.
// Runs in Chromium too.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { PROJECT } from "./support/app.js";
import { until } from "./support/desktop.js";
import { answerDialog } from "./support/files.js";
import { BUILT_IN, QUICK, startGame, writePack } from "./support/player.js";
import { acceptRules, atSeat, seat, seatNames, waitForSeats } from "./support/seating.js";
import { suite } from "./support/suite.js";

const { desktop, launch, restart } = await suite();

const typedIn = (app, selector) =>
  app.evaluate((wanted) => document.querySelector(wanted).value, selector);
const unfinished = async (app) => (await app.invoke("overview")).unfinished_match;
const played = async (app) => (await app.invoke("overview")).settings.together;
const faults = async (app) => (await app.texts(".fault")).filter(Boolean);

async function setUp(options = { settings: QUICK }) {
  const app = await launch(options);
  await app.act("together", "together");
  return app;
}

test("two names and «Jugar» start a match, by keyboard alone", async () => {
  const app = await launch({ settings: QUICK });
  const first = ["Nueva partida", "Configuración", "Ranking", "Jugar juntos", "Preguntas"];
  assert.deepEqual(await app.texts("nav .lozenge"), first);
  await app.press(Key.ARROW_DOWN, Key.ARROW_DOWN, Key.ARROW_DOWN, Key.ENTER);
  await app.onScreen("together");
  assert.deepEqual(await faults(app), []);

  // With no wait between the names, and the second left in the field.
  await app.press("ana", Key.ENTER, "luis");
  await waitForSeats(app, 1);
  await until("«Jugar»", async () => {
    await app.press(Key.TAB);
    return app.has("[data-action=start]:focus");
  });
  await app.press(Key.ENTER);
  await app.onScreen("question");
  const { title, players } = await unfinished(app);
  assert.deepEqual([title, players], ["Por turnos", ["ana", "luis"]]);
});

test("each fault is told beside its cause, and what was typed stays", async () => {
  const folder = desktop.folder();
  const tiny = writePack(folder, "Repaso", BUILT_IN.slice(0, 4));
  const app = await setUp({ folder, settings: QUICK });
  await app.act("add-player");
  await app.waitForText("#seat-fault", "Escribe el nombre");
  await seat(app, "Inés");
  assert.deepEqual(await faults(app), []);
  await app.act("start");
  await app.waitForText("#seat-fault", "al menos dos");
  for (const [name, message] of [
    ["ines", "ya está en la partida"],
    ["W".repeat(31), "demasiado largo"],
  ]) {
    await app.type("[data-field=name]", name);
    await app.act("start");
    await app.waitForText("#seat-fault", message);
    assert.equal(await typedIn(app, "[data-field=name]"), name);
  }

  await seat(app, "<b>Leo</b>");
  assert.deepEqual(await seatNames(app), ["Inés", "<b>Leo</b>"]);
  await app.click(atSeat(2, "[data-action=seat-options]"));
  await app.click(`dialog [value="${tiny}"]`);
  await app.act("confirm");
  await app.waitForText(atSeat(2, ".fault"), "Solo hay 4 preguntas");
  await app.act("start");
  await app.waitFor(atSeat(2, ":focus"));

  await app.click("[data-format=todos]");
  await app.click(`[value="${tiny}"]`);
  await app.click("[value=general]");
  await app.waitForText("[data-field=shortage]", "Solo hay 4 preguntas y hacen falta 10");
  assert.equal((await faults(app)).length, 1);
  await app.act("customise");
  await app.type("[name=length]", "dos");
  await app.act("confirm");
  await app.waitForText("dialog .fault", "número entero");
  assert.equal(await unfinished(app), null);
  await app.click("[name=whole_pack]");
  await acceptRules(app);
  await app.act("start", "question");
  assert.deepEqual((await played(app)).packs, [tiny]);
});

test("numbered teams fill the seats, and no more", async () => {
  const app = await setUp();
  await app.click("[data-format=todos]");
  for (let team = 0; team < 13; team++) await app.act("add-team");
  await app.waitForText("#seat-fault", "caben 12");
  const teams = Array.from({ length: 12 }, (_, index) => `Equipo ${index + 1}`);
  assert.deepEqual(await seatNames(app), teams);

  await app.click("[data-format=turnos]");
  await app.waitForText("#seat-fault", "caben 8");
  await app.act("clear-seats");
  await waitForSeats(app, 0);
  await app.act("notice-offer");
  await waitForSeats(app, 12);
  await app.realClick(atSeat(2, "[data-action=remove-seat]"), 2);
  await app.act("menu", "menu");
  await app.act("together", "together");
  assert.deepEqual(await seatNames(app), teams.toSpliced(1, 1));
});

test("the last match comes back, a name keeps its own choices, and starting over asks", async () => {
  let app = await setUp();
  await seat(app, "Ana", "Íker");
  await app.click(atSeat(2, "[value=easy]"));
  await app.click(atSeat(2, "[data-action=seat-options]"));
  await app.click("dialog [value=infantil]");
  await app.click("dialog [name=seconds] [value='0']");
  await app.act("confirm");
  await app.act("customise");
  await app.click("[name=rounds] option");
  await app.click("[name=seconds] [value='30']");
  await app.click("[name=rebounds]");
  await app.waitForText("dialog li", "5 rondas, con una pregunta para cada jugador y 30 segundos");
  await app.press(Key.ESCAPE);
  await app.act("start", "question");
  const own = { difficulty: "easy", packs: ["infantil"], seconds: 0, read_aloud: false };
  const { seats, rounds, seconds, rebounds } = await played(app);
  assert.deepEqual([seats[1], rounds, seconds, rebounds], [{ name: "Íker", ...own }, 5, 30, true]);
  const first = await unfinished(app);

  app = await restart(app);
  await app.act("together", "together");
  assert.deepEqual(await seatNames(app), ["Ana", "Íker"]);
  await app.waitForText("[data-field=sentences]", "5 rondas");
  await app.act("clear-seats");
  await seat(app, "iker", "Sol");
  assert.equal(await typedIn(app, atSeat(1, "select")), "easy");
  await app.act("start");
  await app.waitForText("dialog", "Ana e Íker");
  await app.act("cancel");
  await app.waitFor("[data-action=start]:focus");
  assert.deepEqual(await unfinished(app), first);
  await app.act("start");
  await app.act("confirm", "question");
  assert.deepEqual((await unfinished(app)).players, ["iker", "Sol"]);
  assert.deepEqual((await played(app)).seats[0], { name: "iker", ...own });
});

test("a match can be played by rules of one's own", async () => {
  const app = await setUp();
  await seat(app, "Ana", "Luis");
  await app.act("customise");
  await app.click("[name=mode] [value=personalizada]");
  await app.act("custom-rules");
  await app.type(".custom [name=length]", "7");
  await app.click(".custom [data-action=confirm]");
  await app.waitForText(".together-rules li", "7 preguntas");
  await app.press(Key.ESCAPE);
  await app.act("start", "question");
  const { mode, custom } = await played(app);
  assert.deepEqual([mode, custom.length], ["personalizada", "7"]);
});

test("the menu brings back an unfinished match, and offers both when a game is unfinished too", async () => {
  let app = await setUp();
  await seat(app, "Ana", "Luis");
  await app.press(Key.ENTER);
  await app.waitFor("[data-action=start]:focus");
  await app.press(Key.ENTER);
  await app.onScreen("question");
  app = await restart(app);
  assert.deepEqual(await app.texts(".menu-unfinished small"), ["Por turnos · Ana y Luis"]);
  await app.act("resume", "question");
  await app.waitForText("main", "Luis");

  app = await restart(app);
  await startGame(app, "tele");
  app = await restart(app);
  assert.deepEqual(await app.texts("[data-action=resume] small"), ["Como en la tele · pregunta 1"]);
  await app.act("resume-match", "question");
  await app.waitForText("main", "Luis");
});

test("the cards are saved as a PDF", async () => {
  const app = await setUp();
  await app.click("[data-format=todos]");
  await app.act("export-cards");
  const path = join(desktop.folder(), "tarjetas.pdf");
  await answerDialog(desktop, "Guardar como", path);
  await app.waitForText(".notice", "«tarjetas.pdf»");
  assert.deepEqual(readFileSync(path), readFileSync(join(PROJECT, "src-tauri/assets/cards.pdf")));
});

test("«Cómo se juega» explains each format with its own keys", async () => {
  const app = await launch({ settings: QUICK });
  await app.act("help", "help");
  const onShow = async () => (await app.element("main")).getText();
  await app.click("[data-format=todos]");
  assert.match(await onShow(), /de 2 a 12 .*las mismas para todos.*Retroceso.*pausa/s);
  assert.doesNotMatch(await onShow(), /comodines|abandonar|plantarse/i);
  await app.click("[data-mode=tele]");
  assert.deepEqual(await app.texts(".tab[aria-pressed=true]"), ["Como en la tele"]);
  assert.doesNotMatch(await onShow(), /Retroceso|pausa/);
});
