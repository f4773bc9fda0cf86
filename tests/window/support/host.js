// Running a match as its host would.

import { Key } from "selenium-webdriver";
import { letterFor } from "./player.js";

/** The settings of a device whose last match was this one. */
export const lastMatch = (format, names, choices = {}) => ({
  sound: false,
  together: { format, seats: names.map((name) => ({ name })), ...choices },
});

/** From the menu to the stage, with the last match's choices. */
export async function startMatch(app) {
  await app.act("together", "together");
  await app.act("start", "question");
}

/** Presses a button by mouse or, once it has the focus, with Enter. */
export async function push(app, action, { byKey = false } = {}) {
  if (!byKey) return app.act(action);
  await app.waitFor(`[data-action=${action}]:focus`);
  return app.press(Key.ENTER);
}

/** Answers for whoever is playing, and waits for the verdict or the rebound. */
export async function answerTurn(app, rightly, { byKey = false } = {}) {
  const letter = await letterFor(app, rightly);
  await (byKey ? app.press(letter.toLowerCase()) : app.click(`[data-answer=${letter}]`));
  await app.waitFor(`[data-answer=${letter}]:is([data-state=right], [data-state=wrong])`);
}

/** A whole turn with no rebound. Gives the name of whoever played it. */
export async function playTurn(app, rightly, options) {
  await app.waitFor("[data-action=ready]");
  const name = await app.field("active-player");
  await push(app, "ready", options);
  await answerTurn(app, rightly, options);
  await push(app, "continue", options);
  return name;
}

/** Marks each team's card by key, `+` right and `-` wrong. */
export async function markCards(app, cards) {
  const [right, wrong] = [await letterFor(app, true), await letterFor(app, false)];
  await app.press(...[...cards].map((card) => (card === "+" ? right : wrong).toLowerCase()));
  await app.waitForText("[data-field=marked]", `${cards.length} de`);
}

export async function endEarly(app) {
  await app.act("pause");
  await app.act("end-match");
  await app.act("confirm", "podium");
}

export async function podium(app) {
  await app.onScreen("podium");
  const [names, scores] = await Promise.all(
    ["seat-name", "seat-score"].map((name) => app.texts(`[data-field=entry] [data-field=${name}]`)),
  );
  return names.map((name, place) => `${name} ${scores[place]}`);
}
