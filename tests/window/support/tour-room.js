// The legs of the tour that play with phones: a whole class, and some of the longest names.

import { Key } from "selenium-webdriver";
import { Bot, openRoom } from "./bots.js";
import { lastMatch } from "./host.js";
import { seat } from "./seating.js";

const CLASS = [
  "María de los Ángeles Wamba M10",
  "Maximiliano Wenceslao Mompó II",
  ..."Ana José 李 Concha Iker Noa Hugo Lucía Mateo Sofía Leo Vega Dani Aitana Bruno Carla".split(
    " ",
  ),
  ..."Omar Emma Pau Irene Thiago Nerea Saúl Jimena Unai Zoe".split(" "),
];

export async function room(launch, stop) {
  const app = await launch({ settings: lastMatch("todos", [], { seconds: 120 }) });
  await app.act("together", "together");
  const invitation = await openRoom(app);
  await app.act("room-help");
  await stop("room-empty");
  const bots = await Bot.joinAll(invitation, CLASS);
  await app.waitForText("[data-field=guest-count]", "28");
  await seat(app, "Los del fondo", "Mesa 2");
  await stop("room-full");

  await app.act("start", "question");
  for (const [index, bot] of bots.slice(2).entries()) await bot.answer(index % 4 > 0);
  await app.waitForText(".tally", "26 de 28");
  await app.waitFor("[data-action=reveal]:enabled");
  await stop("room-question");
  await app.act("room");
  await app.waitFor("dialog.room");
  await stop("room-dialog", { mayScroll: true });
  await app.press(Key.ESCAPE);
  await app.act("reveal");
  await app.waitFor("[data-action=continue]:enabled");
  await stop("room-reveal");
  await app.act("pause");
  await app.waitFor(".curtain");
  await stop("room-pause", { mayScroll: true });
}

export async function programme(launch, stop) {
  const app = await launch({ settings: lastMatch("programa", []) });
  await app.act("together", "together");
  const bots = await Bot.joinAll(await openRoom(app), CLASS.slice(0, 7));
  const [contestant, friend, ...rest] = bots;
  await app.act("start", "question");
  await app.waitFor("[data-action=ready]:enabled");
  await stop("programme-start");
  await app.act("ready");
  await app.waitFor("[data-action=reveal]:enabled");
  for (const bot of bots.slice(0, -1)) await bot.race(true);
  await stop("programme-race");
  await app.waitFor("[data-action=continue]:enabled", 40);
  await stop("programme-raced");

  await app.act("continue");
  for (const [index, bot] of rest.entries()) await bot.answer(index > 0);
  await friend.answer(true);
  contestant.send({ type: "lifeline", lifeline: "audience" });
  await app.waitFor(".audience");
  contestant.send({ type: "lifeline", lifeline: "friend" });
  await app.act("pick-friend");
  await app.waitFor("dialog.seat-choice");
  await stop("programme-friends");
  await app.click(".seat-offers :last-child");
  await app.waitFor("[data-action=reveal]:enabled");
  await stop("programme-call");
  await app.waitFor("[data-answer]:enabled, [data-action=reveal]");
  await app.evaluate(() => document.querySelector("[data-action=reveal]")?.click());
  await contestant.answer(true);
  contestant.send({ type: "confirm" });
  await app.waitFor("[data-action=continue]:enabled");
  await stop("programme-verdict");
  await app.act("continue");
  await app.waitFor("[data-answer]:enabled");
  await contestant.until("question 2", (view) => view.number === 2);
  contestant.send({ type: "walk_away" });
  await app.act("continue");
  await app.waitFor("[data-action=end-programme]:enabled");
  await stop("programme-interval");
  await app.act("end-programme");
  await app.act("confirm", "podium");
  await stop("programme-podium");
}
