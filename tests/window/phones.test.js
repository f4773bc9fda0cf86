// The real app, and phones' pages in real browsers, through both formats.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { afterEach, test } from "node:test";
import { Key } from "selenium-webdriver";
import { Bot, openRoom } from "./support/bots.js";
import { layoutFaults, violations } from "./support/checks.js";
import { until } from "./support/desktop.js";
import { lastMatch, markCards, podium } from "./support/host.js";
import { Phone } from "./support/phones.js";
import { writePack } from "./support/player.js";
import { seat, seatNames, waitForSeats } from "./support/seating.js";
import { suite } from "./support/suite.js";
import { chart } from "./support/tour-pictures.js";

const MARKUP = "<img src=x><b>李</b>";
const { desktop, launch, restart } = await suite();
const phones = [];
afterEach(() => Promise.all(phones.splice(0).map((phone) => phone.kill())));

async function hostRoom(format, choices, options) {
  const app = await launch({ settings: lastMatch(format, [], choices), ...options });
  await app.act("together", "together");
  return [app, await openRoom(app)];
}

async function phoneIn(room, name, browser = "openInChromium") {
  const phone = new Phone();
  phones.push(phone);
  await phone[browser](desktop, room);
  if (name) await phone.join(name);
  return phone;
}

async function isListening({ url }) {
  const socket = connect(new URL(url).port, "127.0.0.1");
  return once(socket, "connect").then(
    () => Boolean(socket.destroy()),
    () => false,
  );
}

test("a class plays through a reload, a silent cut and a killed app", async () => {
  let [app, room] = await hostRoom("todos", { length: "3", standings: false });
  const picture = join(desktop.folder(), "stage.png");
  await app.settle();
  await app.screenshot(picture);
  assert.equal(desktop.run("zbarimg", "--raw", "-q", picture), `${room.url}/?code=${room.code}`);

  const [ana, jose] = [await phoneIn(room, "Ana"), await phoneIn(room)];
  await jose.apply("ANA");
  await jose.waitFor("[data-field=refusal]:not(:empty)");
  await jose.inspect("door");
  await jose.join("José");
  await jose.inspect("lobby");
  await waitForSeats(app, 2);
  await app.act("start", "question");

  const first = await ana.answer(true);
  await ana.says(`Has respondido la ${first}`);
  await ana.driver.navigate().refresh();
  await ana.waitFor(`[data-answer=${first}][data-state=chosen]:disabled`);
  await app.waitForText(".tally", "Falta José");
  await jose.inspect("question");
  await jose.act("fifty");
  await jose.waitFor("[data-state=removed]");
  await jose.answer(true);
  await jose.says("+50 puntos");
  await jose.inspect("verdict");

  await app.act("continue");
  await ana.waitFor("[data-answer]:enabled");
  const late = await Bot.join(room, MARKUP);
  ana.wifi.cut();
  const second = await ana.answer(true);
  await ana.says("Enviando");
  ana.wifi.restore();
  await ana.says(`Has respondido la ${second}`);
  await jose.answer(false);
  await late.answer(true);
  await app.act("continue");

  await ana.waitFor("[data-answer]:enabled");
  const question = await ana.field("question");
  app = await restart(app);
  await ana.says("Sin conexión");
  await app.act("resume", "question");
  for (const phone of [ana, jose]) await phone.says("Pausa");
  assert.equal(await app.field("sign-code"), `Sala ${room.code}`);
  await app.act("resume");
  await ana.answer(true);
  assert.equal(await ana.field("question"), question);
  await jose.answer(false);
  await app.act("continue");
  assert.deepEqual(await podium(app), ["Ana 300", `${MARKUP} 100`, "José 50"]);
  await jose.says("3.º de 3");
  const verdicts = ["1. ¡Correcto!", "2. Respuesta incorrecta", "3. Respuesta incorrecta"];
  assert.deepEqual(await jose.texts(".review [data-field=verdict]"), verdicts);
  await jose.inspect("end");

  await app.act("menu", "menu");
  assert.equal(await isListening(room), true);
  await app.act("room");
  await app.act("close-room");
  await app.act("confirm");
  await ana.says("La sala se ha cerrado");
  await until("the port to close", async () => !(await isListening(room)));
});

test("El programa: the race, the room's vote, a friend's call and the prizes", async () => {
  const [app, room] = await hostRoom("programa");
  const [star, friend] = [await phoneIn(room, MARKUP), await phoneIn(room, "Concha")];
  const voter = await Bot.join(room, "Vergara");
  await app.act("start", "question");
  await app.act("ready");
  await friend.order(false);
  await friend.act("send");
  await star.order(true);
  await star.act("send");
  await star.says("Orden enviado");
  await voter.race(true);
  await star.says("¡A la silla!");
  await friend.says(`Se sienta ${MARKUP}`);
  await star.inspect("raced");
  assert.equal(await app.field("race-outcome"), `¡${MARKUP}, a la silla!`);
  await app.act("continue");

  await friend.says(`Juega ${MARKUP}`);
  await star.inspect("chair");
  await star.act("audience");
  await friend.says("pide tu voto");
  const right = await friend.answer(true);
  await voter.answer(true);
  await star.waitForText(`[data-answer=${right}]`, "100 %");
  await app.waitForText(".audience [data-favourite]", `${right} 100 %`);
  await star.answer(true);
  await star.says("¿Respuesta definitiva?");
  await star.inspect("final-answer");
  await star.act("confirm");
  await friend.says("+100 puntos");
  await app.act("continue");

  await star.waitForText("[data-field=caption]", "Pregunta 2");
  await star.act("friend");
  await star.says("¿A quién llamas?");
  await star.inspect("friends");
  await star.act("call");
  await friend.says("te llama");
  const advised = await friend.answer(false);
  await friend.inspect("called");
  await friend.act("guessing");
  await app.waitForText(".friend", `Por decir algo, la ${advised}`);
  await star.says("Concha: «No lo sé");
  await star.act("walk-away");
  await star.act("leave");
  await app.act("continue");

  await app.act("ready");
  await star.says("Esta vez compiten los demás");
  await friend.order(true);
  await friend.inspect("race");
  await app.act("pause");
  await app.act("end-match");
  await app.act("confirm");
  assert.deepEqual(await podium(app), [`${MARKUP} 100`]);
  assert.deepEqual(await app.texts(".evening li"), ["Concha 100 puntos", "Vergara 100 puntos"]);
  await star.says("Te llevas 100");
});

test("in WebKit a phone shows pictures and formulas, and plays beside a team with cards", async () => {
  const first = await launch();
  const file = await first.evaluate(
    (bytes) => window.__TAURI__.core.invoke("paste_picture", Uint8Array.from(bytes)),
    [...(await chart(first, 600, 400))],
  );
  const questions = [1, 2, 3].map((number) => ({
    text: `¿Cuánto llovió en el año ${number}?`,
    markup: true,
    picture: { file, alt: "La lluvia de cuatro meses" },
    options: ["Mucho", "Poco", "$\\frac{1}{\\sqrt{2}}$", "$x^2$"],
    answer: "A",
  }));
  const { folder } = first;
  const packs = [writePack(folder, "Climas", questions, 2)];
  await first.kill();
  const [app, room] = await hostRoom("todos", { packs, length: "3" }, { folder });
  await seat(app, "Mesa 1");
  const [iphone, android] = [
    await phoneIn(room, "Ana", "openInWebKit"),
    await phoneIn(room, "Leo"),
  ];
  await app.act("start", "question");
  for (const phone of [iphone, android]) {
    await until("the picture", () =>
      phone.evaluate(() => document.images[0]?.naturalWidth === 600),
    );
    assert.equal(await phone.has("[data-answer] math mfrac"), true);
  }
  await android.inspect("picture");
  await iphone.answer(true);
  await iphone.says("Has respondido");
  await iphone.check("webkit");
  await markCards(app, "+");
  await app.act("reveal");
  await iphone.says("¡Correcto!");
  await android.says("Sin responder");
});

test("the host renames, bars and readmits, and hands a seat to another device", async () => {
  const [app, room] = await hostRoom("todos", { hide_text: true });
  const phone = await phoneIn(room, "Anna");
  await app.act("guest");
  await app.act("rename-guest");
  await app.type("dialog input", "Ana");
  await app.press(Key.ENTER);
  await phone.waitForText("[data-field=player]", "Ana");
  await app.act("guest");
  await app.act("bar-guest");
  await phone.says("hasta que quien presenta te readmita");
  await waitForSeats(app, 0);
  await app.act("readmit");
  await phone.says("¡Estás dentro!");

  await app.act("start", "question");
  await phone.waitFor("[data-letters-only] [data-answer]:enabled");
  await phone.inspect("letters");
  await phone.evaluate(() => localStorage.clear());
  await phone.driver.navigate().refresh();
  await phone.waitFor(".door:not([hidden])");
  await phone.apply("ana");
  await phone.says("que te devuelva tu sitio");
  await app.act("notice-offer");
  await phone.waitForText("[data-field=caption]", "Pregunta 1 de 10");
});

test("the presenter sees who has answered, and runs El programa for someone with no phone", async () => {
  const [app, room] = await hostRoom("programa");
  await seat(app, "La abuela");
  const [ana] = await Bot.joinAll(room, ["Ana", "Leo"]);
  await app.act("start", "question");
  await app.act("pause");
  await app.act("presenter");
  await app.click("[role=alertdialog] [data-action=confirm]");
  await app.switchTo("Millonario: presentador");
  await app.act("resume");
  await app.act("pick-contestant");
  await app.click(".seat-offers :nth-child(2)");
  await app.waitForText("[data-field=status]", "Juega La abuela");
  await ana.answer(true);
  await app.waitForText("[data-field=scores] [data-state=check]", "Ana");
  assert.equal((await app.texts("[data-field=scores] [data-state=check]")).length, 1);
  assert.deepEqual([...(await app.evaluate(layoutFaults, true)), ...(await violations(app))], []);
  await app.click("[data-lifeline=friend]");
  await app.act("pick-friend");
  await app.act("choose-seat");
  await ana.until("the call", (view) => view.part.is_called);
  await app.act("reveal");
  await app.waitFor("[data-lifeline=friend]:enabled");
});

test("a room that cannot open says why, and one that opens does not wait for the last match's players", async () => {
  const taken = createServer().listen(0, "127.0.0.1");
  await once(taken, "listening");
  const { port } = taken.address();
  const env = { MILLONARIO_ROOM_ADDRESS: `127.0.0.1:${port}` };
  const app = await launch({ settings: lastMatch("turnos", ["Ana", "Leo"]), env });
  await app.act("together", "together");
  await app.act("open-room");
  await app.waitForText(".notice", `puerto ${port}`).finally(() => taken.close());
  assert.deepEqual(await seatNames(app), ["Ana", "Leo"]);
  await app.act("dismiss");

  const room = await openRoom(app);
  assert.equal(await app.has("[data-format=todos][aria-pressed=true]"), true);
  await waitForSeats(app, 0);
  await app.act("notice-offer");
  await waitForSeats(app, 2);
  await Bot.join(room, "ana");
  await until("Ana to have a phone", async () => `${await seatNames(app)}` === "ana,Leo");
});
