// The real app in its real window, driven through WebKitWebDriver with real clicks and keys.

import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { By, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { kill, until } from "./desktop.js";
import { windowTitled } from "./files.js";

export const PROJECT = fileURLToPath(new URL("../../..", import.meta.url));
export const BINARY = process.env.MILLONARIO_BINARY ?? join(PROJECT, "target/debug/millonario");

export class App {
  windowClass = "millonario";
  /** Of the window being driven. */
  title = "Millonario";

  /**
   * Resolves once the menu shows, or with a `file` to open, the Preguntas screen.
   * `settings` are stored first; `wrapper` is a command line that the driver is run under.
   */
  static async launch(
    desktop,
    { folder = desktop.folder(), settings, env, wrapper = [], binary = BINARY, file } = {},
  ) {
    if (settings) writeFileSync(join(folder, "settings.json"), JSON.stringify(settings));
    const [command, ...args] = [...wrapper, "WebKitWebDriver", "--host=127.0.0.1"];
    const start = (port) =>
      desktop.spawn(command, [...args, `--port=${port}`], {
        env: {
          TAURI_WEBVIEW_AUTOMATION: "true",
          MILLONARIO_DATA_DIR: folder,
          MILLONARIO_ROOM_ADDRESS: "127.0.0.1:0",
          ...env,
        },
      });
    const app = Object.assign(new App(), { desktop, folder });
    try {
      const options = { "webkitgtk:browserOptions": { binary, args: file ? [file] : [] } };
      await connectDriver(app, start, options, file ? "packs" : "menu");
      return app;
    } catch (error) {
      await app.kill();
      throw error;
    }
  }

  /** `kill -9`, which is also how every test ends: nothing may depend on a tidy exit. */
  kill() {
    return kill(this.service);
  }

  /** Runs a function in the page. It may be async. */
  evaluate(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  /** Calls a command as the page would. */
  invoke(command, payload = {}) {
    return this.evaluate((...call) => window.__TAURI__.core.invoke(...call), command, payload);
  }

  has(selector) {
    return this.evaluate((wanted) => document.querySelector(wanted) !== null, selector);
  }

  async waitFor(selector, seconds) {
    await until(selector, () => this.has(selector), seconds);
  }

  onScreen(name, seconds) {
    return this.waitFor(`body[data-screen="${name}"]`, seconds);
  }

  texts(selector) {
    const read = (wanted) =>
      [...document.querySelectorAll(wanted)].map((one) =>
        one.textContent.replace(/\s+/g, " ").trim(),
      );
    return this.evaluate(read, selector);
  }

  async field(name) {
    return (await this.texts(`[data-field="${name}"]`))[0];
  }

  /** Waits until the text of some match includes `text`. */
  async waitForText(selector, text) {
    await until(`«${text}» in ${selector}`, async () =>
      (await this.texts(selector)).some((one) => one.includes(text)),
    );
  }

  /**
   * From now on `element` waits for Rust's replies. The driver aims before it clicks, and a reply
   * in between may move the control. A slow command, such as a file dialog, is not waited for long.
   */
  followReplies() {
    return this.evaluate(() => {
      const pending = new Set();
      // The relay calls it too, since its commands do not go by `fetch`.
      window.follow = (reply) => {
        const call = { sent: performance.now() };
        const end = () => pending.delete(call);
        pending.add(call);
        reply.then(end, end);
      };
      const send = window.fetch.bind(window);
      window.fetch = (...request) => {
        const reply = send(...request);
        window.follow(reply.then((response) => response.clone().arrayBuffer()));
        return reply;
      };
      window.awaitsReply = () => [...pending].some(({ sent }) => performance.now() - sent < 1000);
    });
  }

  async element(selector) {
    const usable = `:is(${selector}):not(:disabled, [hidden])`;
    const isReady = (wanted) => !window.awaitsReply?.() && document.querySelector(wanted) !== null;
    await until(usable, () => this.evaluate(isReady, usable));
    return this.driver.findElement(By.css(usable));
  }

  async click(selector) {
    await (await this.element(selector)).click();
  }

  /** Clicks through the X server, as a mouse does: the way to get a true double click. */
  async realClick(selector, times = 1) {
    const centre = (wanted) => {
      const { x, y, width, height } = document.querySelector(wanted).getBoundingClientRect();
      return [x + width / 2, y + height / 2].map(Math.round);
    };
    const place = ["--window", this.window(), ...(await this.evaluate(centre, selector))];
    this.desktop.run(
      "xdotool",
      "mousemove",
      ...place,
      "click",
      "--repeat",
      times,
      "--delay",
      150,
      1,
    );
  }

  /** Clicks the button with that `data-action`, and waits for `screen` if one is given. */
  async act(action, screen) {
    await this.click(`[data-action="${action}"]`);
    if (screen) await this.onScreen(screen);
  }

  /** Replaces what a field holds, as a paste would: the driver cannot type what is on no key. */
  async type(selector, text) {
    const input = await this.element(selector);
    await this.evaluate((field) => {
      field.focus();
      field.select();
    }, input);
    await this.evaluate(
      (typed) => document.execCommand(typed ? "insertText" : "delete", false, typed),
      text,
    );
  }

  /** Sends keys to whatever has the focus. */
  press(...keys) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  /** Drives the window with that title from now on, once it is open. */
  async switchTo(title) {
    const { driver } = this;
    await until(`the «${title}» window`, async () => {
      for (const handle of await driver.getAllWindowHandles()) {
        await driver.switchTo().window(handle);
        if ((await driver.getTitle()) === title) return true;
      }
    });
    this.title = title;
    const shown = await until(`«${title}» to show`, () => windowTitled(this.desktop, title));
    this.desktop.run("xdotool", "windowactivate", "--sync", shown);
  }

  /** The id of the X window. */
  window() {
    const ofClass = this.desktop.run("xdotool", "search", "--class", this.windowClass).split("\n");
    return this.desktop
      .run("xdotool", "search", "--onlyvisible", "--name", `^${this.title}$`)
      .split("\n")
      .findLast((id) => ofClass.includes(id));
  }

  /** Asks the window to close, as its own button does. Openbox may miss a desktop's first Alt+F4. */
  async closeWindow() {
    this.desktop.run("wmctrl", "-i", "-c", this.window());
  }

  async resize(width, height) {
    const id = this.window();
    this.desktop.run("xdotool", "windowsize", id, width, height, "windowmove", id, 0, 0);
    const fits = (...size) => innerWidth === size[0] && innerHeight === size[1];
    await until(`a ${width}×${height} window`, () => this.evaluate(fits, width, height));
    await this.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** Skips a question's entrance or a podium's ceremony. In the page, lest Enter come just too late. */
  hurry() {
    return this.evaluate(() => {
      if (document.querySelector("[data-veiled]"))
        document.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    });
  }

  /** Waits for entrances and running numbers, though not for the clock. */
  async settle() {
    const isStill = () =>
      !document.querySelector("[data-counting]") &&
      document.getAnimations().every(({ effect }) => effect.target.matches(".clock *"));
    await until("the screen to settle", () => this.evaluate(isStill));
  }

  async screenshot(path) {
    writeFileSync(path, await this.driver.takeScreenshot(), "base64");
  }
}

/** Gives `app` the `service` that `start(port)` spawns and its `driver`, and waits for any `screen`. */
export async function connectDriver(app, start, capabilities, screen = "menu") {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  app.service = start(port);
  await until("the driver", () => fetch(`${url}/status`).catch(() => null));
  app.driver = WebDriver.createSession(new Executor(new HttpClient(url)), capabilities);
  await app.driver.getSession();
  if (screen) await app.onScreen(screen);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
