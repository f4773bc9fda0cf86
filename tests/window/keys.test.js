// Keys that must do the same on every screen and system, or nothing at all.
// Runs in Chromium too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { until } from "./support/desktop.js";
import { ENGINE } from "./support/engine.js";
import { QUICK, videoAt, writePack } from "./support/player.js";
import { suite } from "./support/suite.js";

const { desktop, launch } = await suite();

const typedIn = (app, selector) =>
  app.evaluate((one) => document.querySelector(one).value, selector);

test("the keys that skip the video do nothing just after it has ended by itself", async () => {
  const app = await launch({ settings: { ...QUICK, skip_intro: false } });
  await app.act("new-game", "intro");
  await videoAt(app, 0.1);
  // With the page's timers held, "just after" lasts as long as the test needs.
  await app.evaluate(() => {
    window.held = [];
    const wait = window.setTimeout.bind(window);
    // The long ones are the driver's.
    window.setTimeout = (callback, ms) =>
      ms > 5000 ? wait(callback, ms) : -window.held.push(callback);
    document.querySelector("video").playbackRate = 4;
  });
  await app.onScreen("name");
  await app.press(Key.ENTER, Key.SPACE, Key.ESCAPE);
  assert.equal((await app.invoke("lobby")).unfinished, null);
  assert.equal(await typedIn(app, "[data-field=name]"), "Lucía");

  await app.evaluate(() => {
    for (const callback of window.held) callback();
  });
  await app.press(Key.ENTER);
  await app.onScreen("question");
});

test("Esc empties a search box, and only then leaves the screen", async () => {
  const app = await launch({ settings: QUICK });
  for (const screen of ["ranking", "packs"]) {
    await app.act(screen, screen);
    await app.type("[data-field=search]", "xyzzy");
    await app.press(Key.ESCAPE, "a");
    await app.invoke("lobby");
    assert.ok(await app.has(`body[data-screen=${screen}]`));
    assert.equal(await typedIn(app, "[data-field=search]"), "a");
    await app.press(Key.ESCAPE, Key.ESCAPE);
    await app.onScreen("menu");
  }
});

test("in a drop-down list, M looks for an option and leaves the sound alone", async () => {
  const app = await launch({ settings: QUICK });
  await app.act("ranking", "ranking");
  await app.evaluate(() => document.querySelector("select").focus());
  await app.press("m");
  assert.ok(await app.has("body[data-sound=off] select:focus"));
  await app.evaluate(() => document.querySelector("h1").focus());
  await app.press("m");
  await app.waitFor("body[data-sound=on]");
});

test("a clicked mode takes the focus, even where buttons do not, so Enter plays it", async () => {
  const app = await launch({ settings: QUICK });
  await app.act("new-game", "name");
  // What macOS does with a press on a button.
  await app.evaluate(() =>
    addEventListener("mousedown", (event) => {
      event.preventDefault();
      document.activeElement.blur();
    }),
  );
  await app.click("[data-mode=tele]");
  await app.press(Key.ENTER);
  await app.onScreen("question", 5);
  assert.equal((await app.invoke("current_game")).game.mode, "tele");
});

test("a suggested category can be picked", { skip: ENGINE !== "chromium" }, async () => {
  const folder = desktop.folder();
  const options = ["Lima", "Quito", "Cusco", "La Paz"];
  writePack(folder, "Perú", [{ text: "¿Capital?", options, answer: "A", category: "Capitales" }]);
  const app = await launch({ folder, settings: QUICK });
  await app.act("packs", "packs");
  await app.act("new-question");
  await app.type("[name=category]", "Cap");
  // The suggestions are a window of the browser's own, which only real keys reach.
  await until("the suggestion to be taken", async () => {
    desktop.run("xdotool", "key", "--delay", 300, "Down", "Down", "Return");
    return (await typedIn(app, "[name=category]")) === "Capitales";
  });
  assert.deepEqual(await app.texts(".notice"), []);
});

test("a dialog gives the focus back while a screen's stylesheet is still on its way", async () => {
  const app = await launch({ settings: QUICK });
  const keptFocus = await app.evaluate(async () => {
    const { painted } = await import("./app/dom.js");
    const { fetchStyles } = await import("./app/markup.js");
    const opener = document.querySelector("[data-action=new-game]");
    const dialog = document.body.appendChild(document.createElement("dialog"));
    dialog.append(document.createElement("button"));
    opener.focus();
    dialog.showModal();
    await painted();
    fetchStyles("presenter/key");
    dialog.close();
    return document.activeElement === opener;
  });
  assert.equal(keptFocus, true);
});
