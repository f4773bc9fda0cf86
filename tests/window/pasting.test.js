// Pasting an exam whose right answers are marked by style alone, through the system's clipboard.
// Runs in Chromium too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { QUICK } from "./support/player.js";
import { suite } from "./support/suite.js";

const { desktop, launch } = await suite();

const MARKED = ".import .listed [data-right]";
const STYLES = "[data-field=pasted-styles]";
const EXAM = [
  ["¿Capital de Perú?", ["Quito", "Lima", "Cali"], 1],
  ["¿Capital de Chile?", ["Sucre", "Cali", "Santiago"], 2],
];

const question = ([text, options, right], index) => {
  const option = (one, at) => `${"abc"[at]}) ${at === right ? `<b>${one}</b>` : one}`;
  return [`${index + 1}. ${text}`, ...options.map(option)];
};

/** Puts the exam on the clipboard as a word processor would: as text, and as HTML. */
async function copyExam(app) {
  const lines = EXAM.flatMap(question);
  await app.evaluate(
    (text, html) => {
      const copy = (event) => {
        event.preventDefault();
        event.clipboardData.setData("text/plain", text);
        event.clipboardData.setData("text/html", html);
        document.body.dataset.copied = "";
      };
      document.addEventListener("copy", copy, { once: true });
    },
    lines.join("\n").replace(/<\/?b>/g, ""),
    lines.map((line) => `<p>${line}</p>`).join(""),
  );
  await app.act("paste");
  await app.type("[data-field=pasted]", "x");
  desktop.run("xdotool", "key", "ctrl+a", "ctrl+c");
  await app.waitFor("body[data-copied]");
}

test("pasted text keeps its styles, in the text area and on the list, until it is changed", async () => {
  const app = await launch({ settings: QUICK });
  await app.act("packs", "packs");
  await copyExam(app);
  desktop.run("xdotool", "key", "ctrl+v");
  await app.waitForText(STYLES, "Se leerá con su formato");
  await app.act("read-pasted");
  await app.waitForText(MARKED, "Lima");
  assert.deepEqual(await app.texts(MARKED), ["Lima", "Santiago"]);

  desktop.run("xdotool", "key", "Escape");
  await app.waitFor("[data-field=pasted]:focus");
  desktop.run("xdotool", "key", "x");
  await app.waitForText(STYLES, "ya no cuenta");

  desktop.run("xdotool", "key", "Escape");
  await app.act("confirm");
  await app.element("[data-view=questions]");
  desktop.run("xdotool", "key", "ctrl+v");
  await app.waitFor("[data-view=import]:not([hidden])");
  await app.waitForText(MARKED, "Lima");
  assert.deepEqual(await app.texts(MARKED), ["Lima", "Santiago"]);
});
