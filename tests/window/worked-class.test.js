// Every figure of the worked class's report, on screen, against those that were counted apart.
// Runs in Chromium too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { QUICK } from "./support/player.js";
import { addWorkedClass, FIGURES, listMatches, openSection } from "./support/reports.js";
import { suite } from "./support/suite.js";

const { launch } = await suite();

const WORDS = {
  right: "Acierto",
  wrong: "Fallo",
  unanswered: "Sin responder",
  annulled: "Anulada",
  absent: "No participó",
};
const comma = (value) => value.toFixed(1).replace(".", ",");

test("the worked class has on screen the figures that were counted apart", async () => {
  const app = await launch({ settings: QUICK });
  addWorkedClass(app.folder);
  await listMatches(app);
  await app.act("report", "report");
  await checkSummary(app);
  await openSection(app, "questions", ".asked");
  await checkQuestions(app);
  await openSection(app, "pupils", "[data-field=pupil]");
  await checkGrid(app);

  await app.press(Key.ARROW_UP);
  await app.waitFor("[aria-posinset='27'] button:focus");
  await app.press(Key.ENTER);
  await app.waitForText("dialog", "Nota: 8,3 · 5 aciertos de 6 · no participó en 3 · 500 puntos");
  assert.deepEqual(await app.texts("dialog [data-field=number]"), "4 5 6 7 8 9 10".split(" "));
});

async function checkSummary(app) {
  const { questions, total, mean_mark, bands, topics } = FIGURES;
  assert.equal(await app.field("title"), "6.º B · Ciencias de 6.º");
  const card = ({ percent, asked, number, text, answer, right, votes, tempting: [wrong] }) =>
    `${percent} %|${right} de ${asked}|Pregunta ${number}|${text}|${answer}|${right}|${wrong}|${votes[wrong]}`;
  assert.deepEqual(
    await app.texts(".missed [data-field]:not(ul)"),
    questions.slice(0, 3).flatMap((one) => card(one).split("|")),
  );
  assert.deepEqual(await app.texts(".report-figures dd, .report-bars li"), [
    `${comma(mean_mark)} sobre 10`,
    `${total.percent} % ${total.right} de ${total.asked}`,
    ...bands.map((band) => band.join(" ")),
    ...topics.map((topic) => `${topic.join(" ")} %`),
  ]);
}

async function checkQuestions(app) {
  const rows = FIGURES.questions.flatMap((one) => {
    const facts = [
      `Pregunta ${one.number}`,
      one.unanswered && `${one.unanswered} sin responder`,
      one.absent && `${one.absent} sin participar`,
      `${comma(one.seconds)} s de media`,
    ];
    const wrong = Object.entries(one.votes).filter(([option]) => option !== one.answer);
    const votes = [one.right, ...wrong.map(([, count]) => count).sort((a, b) => b - a)];
    const share = `${one.percent} % ${one.right} de ${one.asked}`;
    return [share, facts.filter(Boolean).join(" · "), ...votes.map(String)];
  });
  assert.deepEqual(
    await app.texts(".asked :is(.report-share, [data-field=facts], [data-field=votes])"),
    [...rows, "Anulada no cuenta", "Pregunta 6"],
  );
}

/** Leaves the focus on the last row. */
async function checkGrid(app) {
  const top = await app.evaluate(readGrid);
  await app.evaluate(() => document.querySelector("[data-field=pupil] button").focus());
  await app.press(Key.END);
  await app.waitFor("[aria-posinset='28'] button:focus");
  const bottom = await app.evaluate(readGrid);
  const rows = [...new Map([...top, ...bottom].map((row) => [row.figures[0], row])).values()];
  assert.deepEqual(
    rows.map(({ figures, words }) => [...figures, ...words]),
    FIGURES.pupils.map(({ name, right, asked, mark, score, cells }) => [
      ...[name, `${right} de ${asked}`, comma(mark), String(score)],
      ...cells.split(" ").map((cell, at) => `${at + 1}: ${WORDS[cell]}`),
    ]),
  );
  const looks = rows.flatMap(({ words, colours }) =>
    words.map((word, at) => [word.split(": ")[1], colours[at]]),
  );
  assert.deepEqual(
    [new Set(looks.map(String)).size, new Set(looks.map(([, colour]) => colour)).size],
    [5, 5],
    "each outcome is painted in one way, and in no other's",
  );
}

/** Runs in the page: each row's figures, and its cells as they are told and as they are painted. */
function readGrid() {
  return [...document.querySelectorAll("[data-field=pupil]")].map((row) => {
    const canvas = row.querySelector("canvas");
    const words = canvas.getAttribute("aria-label").split(", ");
    const colourOf = (_, at) => {
      const x = ((at + 0.15) * canvas.width) / words.length;
      return canvas.getContext("2d").getImageData(x, 1, 1, 1).data.join();
    };
    const figures = [...row.querySelectorAll("button > *")].map((one) => one.textContent);
    return { figures, words, colours: words.map(colourOf) };
  });
}
