// Writing and playing true or false, three options, formulas and code.
// Runs in Chromium too.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { until } from "./support/desktop.js";
import { goOn, writePack } from "./support/player.js";
import { suite } from "./support/suite.js";
import { giveAnswer, inOrder } from "./support/tour-kinds.js";

const { desktop, launch } = await suite();

async function openEditor() {
  const folder = desktop.folder();
  const pack = writePack(folder, "Ciencias", []);
  const app = await launch({ folder, settings: inOrder(pack) });
  await app.act("packs", "packs");
  await app.press("n");
  let saved = 0;
  /** Types the fields that are left, and gives the pack once the question is in it. */
  const finish = async (...fields) => {
    await app.press([...fields, ""].join(Key.ENTER));
    await app.waitForText("[data-field=saved]", `Pregunta ${++saved} guardada`);
    return JSON.parse(readFileSync(join(folder, "packs", pack), "utf8"));
  };
  return { app, finish };
}

async function play(app) {
  await app.click(".editor [data-action=back]");
  await app.act("menu", "menu");
  await app.act("new-game", "name");
  await app.act("start", "question");
}

const letters = (app) => app.texts("[data-answer] [data-field=letter]");
const tool = (app, name) => app.click(`[data-tool=${name}]`);

test("two, three and four options are typed and played, and a missing one's key does nothing", async () => {
  const { app, finish } = await openEditor();
  assert.equal((await finish("¿Cuatro?", "w", "x", "y", "z", "a")).format, 1);
  const { format, questions } = await finish("¿Tres?", "x", "", "y", "z", "d");
  assert.deepEqual([format, questions[1].options, questions[1].answer], [2, ["x", "y", "z"], "C"]);
  await app.click("[name=true_or_false]");
  await app.click("[name=text]");
  await finish("El Sol es un planeta.", "f");
  const { options, answer } = (await finish("El Sol es una estrella.", "v")).questions[3];
  assert.deepEqual([options, answer], [["Verdadero", "Falso"], "A"]);

  await play(app);
  for (const expected of ["ABCD", "ABC"]) {
    await app.waitFor("[data-answer]:enabled");
    assert.equal((await letters(app)).join(""), expected);
    await giveAnswer(app, "A");
    await goOn(app);
  }
  await app.waitForText("[data-field=question]", "planeta");
  assert.deepEqual(await app.texts("[data-field=option]"), ["Verdadero", "Falso"]);
  assert.ok(await app.has("[data-lifeline=fifty]:is(:disabled, [aria-disabled=true])"));
  await app.press("c", "4", "b");
  await app.waitFor("[data-answer=B][data-state=chosen]");
  assert.ok(!(await app.has(".notice")));
});

test("the toolbar writes formulas and code, keeps what was typed, and they are drawn and said", async () => {
  const { app, finish } = await openEditor();
  await app.press("Si $x$ es *3*, ¿cuánto es ");
  await tool(app, "fraction");
  await app.press("1", Key.TAB);
  await tool(app, "root");
  await app.press("4", Key.TAB, Key.TAB, " m");
  await tool(app, "power");
  await app.press("3", Key.TAB, "?");
  await app.waitFor(".editor-sample mfrac msqrt");
  const [written] = (await finish("", "uno", "dos", "", "", "a")).questions;
  assert.equal(
    written.text,
    String.raw`Si \$x\$ es \*3\*, ¿cuánto es $\frac{1}{\sqrt{4}}$ m<sup>3</sup>?`,
  );

  await app.press("¿Qué hace?");
  await app.driver.actions().keyDown(Key.SHIFT).sendKeys(Key.ENTER).keyUp(Key.SHIFT).perform();
  await tool(app, "code");
  await app.press("if a:", Key.ENTER, "  b()", Key.ENTER, "c()", Key.TAB);
  await finish("", "$\\frac{1}{2}$", "<img src=x>", "", "", "a");
  assert.equal((await finish("¿Y $x$?", "*a*", "b", "", "", "a")).questions[2].markup, undefined);

  await play(app);
  await app.waitForText("[data-field=question]", "Si $x$ es *3*, ¿cuánto es");
  await app.waitForText(
    "[data-field=announcer]",
    "fracción: 1, entre raíz cuadrada de 4, fin de la fracción m al cubo?",
  );
  const isStacked = () => {
    const [top, bottom] = [...document.querySelector("h1 mfrac").children].map((part) =>
      part.getBoundingClientRect(),
    );
    const font = [...document.fonts].find(({ family }) => family.includes("Math"));
    return font.status === "loaded" && top.bottom <= bottom.top;
  };
  await until("a fraction in its font", () => app.evaluate(isStacked));
  await giveAnswer(app, "A");
  await goOn(app);
  await app.waitFor("h1 code");
  const shown = await app.evaluate(() => {
    const code = document.querySelector("h1 code");
    return [code.textContent, getComputedStyle(code).whiteSpace];
  });
  assert.deepEqual(shown, ["if a:\n  b()\n  c()", "pre-wrap"]);
  assert.ok((await app.texts("[data-field=option]")).includes("<img src=x>"));
  assert.ok(await app.has('[data-answer] [aria-label="1 entre 2"]'));
});

test("a shortcut marks what is selected, and can be undone", async () => {
  const { app } = await openEditor();
  const chord = (key) =>
    app.driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();
  const typed = () => app.evaluate(() => document.activeElement.value);
  const select = (text) =>
    app.evaluate((wanted) => {
      const start = document.activeElement.value.indexOf(wanted);
      document.activeElement.setSelectionRange(start, start + wanted.length);
    }, text);
  await app.press("Nunca 2*$a da 3/4");
  for (const [text, key] of [
    ["2*$a", "e"],
    ["3/4", "f"],
    ["unc", "b"],
  ]) {
    await select(text);
    await chord(key);
  }
  assert.equal(await typed(), "**Nunca** `2*$a` da $\\frac{3}{4}$");
  await app.evaluate(() => document.execCommand("undo"));
  assert.ok((await typed()).startsWith("Nunca "));
});

test("a broken formula is refused at its field, and nothing is lost", async () => {
  const { app } = await openEditor();
  await app.click("[name=markup]");
  await app.click("[name=text]");
  await app.press(["¿Cuál?", "$1$", "$\\frac{1}{2$", "", "", "a", ""].join(Key.ENTER));
  await app.waitForText("#option-1-fault", "sin cerrar");
  assert.equal(await app.evaluate(() => document.activeElement.value), "$\\frac{1}{2$");
  assert.ok(await app.has("[name=markup]:checked"));
});

test("a field grows to show a long answer whole, and shrinks again", async () => {
  const { app } = await openEditor();
  await app.resize(800, 600);
  const measure = () => {
    const { rows, scrollHeight, clientHeight } = document.querySelector("[name=option-0]");
    return { hasGrown: rows > 1, isWhole: scrollHeight <= clientHeight + 1 };
  };
  await app.type("[name=option-0]", "La Organización de las Naciones Unidas para la Cultura");
  assert.deepEqual(await app.evaluate(measure), { hasGrown: true, isWhole: true });
  await app.type("[name=option-0]", "La Unesco");
  assert.equal((await app.evaluate(measure)).hasGrown, false);
});
