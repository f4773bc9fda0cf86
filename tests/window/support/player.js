// Playing as a well-informed player: the app gives no answer away, so it is looked up in the packs.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { PROJECT } from "./app.js";
import { until } from "./desktop.js";

/** Settings that lead straight to a game, in silence. */
export const QUICK = { sound: false, skip_intro: true, player_name: "Lucía" };

function questionsIn(folder) {
  if (!existsSync(folder)) return [];
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".json"));
  return files.flatMap(
    (name) => JSON.parse(readFileSync(join(folder, name), "utf8")).questions ?? [],
  );
}

export const BUILT_IN = questionsIn(join(PROJECT, "questions"));
const ORDERINGS = JSON.parse(readFileSync(join(PROJECT, "questions/ordering.json"), "utf8"));

/** Puts a player's pack in a data folder, and returns its id. */
export function writePack(folder, name, questions, format = 1) {
  mkdirSync(join(folder, "packs"), { recursive: true });
  const id = `${readdirSync(join(folder, "packs")).length}.json`;
  writeFileSync(join(folder, "packs", id), JSON.stringify({ format, name, questions }));
  return id;
}

/** Waits until the intro has a picture and is past `second`. */
export function videoAt(app, second, patience) {
  const isPast = (time) => {
    const video = document.querySelector("video");
    return video?.videoWidth > 0 && video.currentTime > time;
  };
  return until(`second ${second} of the video`, () => app.evaluate(isPast, second), patience);
}

/** From the menu to the first question, with the video set to be skipped. */
export async function startGame(app, mode) {
  await app.act("new-game", "name");
  if (mode) await app.click(`[data-mode="${mode}"]`);
  await app.act("start", "question");
}

/** Waits for an open question, and gives the letter of its right answer or of a wrong one. */
export async function letterFor(app, rightly = true) {
  const read = () => {
    const open = [...document.querySelectorAll("[data-answer]:enabled")];
    const options = open.map((one) => [
      one.dataset.answer,
      one.querySelector("[data-field=option]").textContent,
    ]);
    return (
      open.length > 0 && {
        text: document.querySelector("[data-field=question]").textContent,
        options,
      }
    );
  };
  const look = async () => (await app.evaluate(read)) || void (await app.hurry());
  const { text, options } = await until("an open question", look);
  const right = rightOption(app.folder, text);
  return options.find(([, option]) => (option === right) === rightly)[0];
}

/** The text of the right option of a question that is built in, or in a data folder. */
export function rightOption(folder, text) {
  const isAsked = (question) => question.text === text;
  const question = BUILT_IN.find(isAsked) ?? questionsIn(join(folder, "packs")).find(isAsked);
  return question.options["ABCD".indexOf(question.answer)];
}

/** The items of an ordering question, in their right order. */
export const rightOrder = (text, shown) =>
  ORDERINGS.find((one) => one.text === text && shown.every((item) => one.items.includes(item)))
    .items;

/** Answers, makes it final where that is asked, and waits for the verdict. */
export async function answer(app, rightly = true, { byKey = false } = {}) {
  const letter = await letterFor(app, rightly);
  await (byKey ? app.press(letter.toLowerCase()) : app.click(`[data-answer="${letter}"]`));
  await app.waitFor("[data-action=confirm], [data-state=right], [data-state=chosen]:disabled");
  await verdict(app, { byKey });
  return letter;
}

/** From an answer given to its verdict on screen. */
export async function verdict(app, { byKey = false } = {}) {
  await until("the verdict", async () => {
    if (await app.has("[data-action=confirm]"))
      await (byKey ? app.press(Key.ENTER) : app.act("confirm"));
    return app.has("[data-state=right]");
  });
}

/** From a verdict to the next question or the end screen, without waiting for it. */
export async function goOn(app, { byKey = false } = {}) {
  const canClick = !byKey && (await app.has("[data-action=continue]"));
  await (canClick ? app.act("continue") : app.press(Key.ENTER));
  await app.waitFor("[data-answer]:enabled, [data-veiled], body[data-screen=result]");
  await app.hurry();
}

export async function climb(app, questions, options) {
  for (let count = 0; count < questions; count++) {
    await answer(app, true, options);
    await goOn(app, options);
  }
}

export async function useLifeline(app, lifeline) {
  await app.click(`[data-lifeline="${lifeline}"]`);
  await app.waitFor(`[data-lifeline="${lifeline}"][data-used]`);
}

/** The rows of the ranking, from the menu or the end screen. */
export async function rankingRows(app) {
  if (await app.has("[data-action=menu]")) await app.act("menu", "menu");
  await app.act("ranking", "ranking");
  return app.texts("[data-field=entry]");
}

/** Plays the game to its end screen by commands, which skip the staging, with `isRight(number)` for each question. */
export async function playOut(app, isRight) {
  let { game } = await app.invoke("current_game");
  const play = async (action) =>
    ({ game } = await app.invoke("play", { game: game.id, turn: game.turn, action }));
  while (!game.outcome) {
    const { options, answer } = BUILT_IN.find(({ text }) => text === game.question);
    const right = options["ABCD".indexOf(answer)];
    const { letter } = game.answers.find(({ text }) => (text === right) === isRight(game.number));
    await play({ kind: "answer", letter });
    if (!game.outcome) await play({ kind: "continue" });
  }
  await app.act("continue", "result");
}

/** Takes the game on stage to its question `number` by commands, with the right answers. */
export async function leapTo(app, number) {
  let { game } = await app.invoke("current_game");
  const play = async (action) =>
    ({ game } = await app.invoke("play", { game: game.id, turn: game.turn, action }));
  while (game.number < number) {
    const right = rightOption(app.folder, game.question);
    await play({ kind: "answer", letter: game.answers.find(({ text }) => text === right).letter });
    if (!game.reveal) await play({ kind: "confirm" });
    await play({ kind: "continue" });
  }
  await app.waitForText("[data-field=caption]", `Pregunta ${number} de`);
}

/** Stops the page's longer waits from ever ending, so that what they stage can be looked at. */
export const holdWaits = (app) =>
  app.evaluate(() => {
    const later = window.setTimeout;
    window.setTimeout = (then, delay, ...rest) => (delay >= 2000 ? 0 : later(then, delay, ...rest));
  });
