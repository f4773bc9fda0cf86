// The room's page in a browser of a phone's size, on a connection that can be cut without a word.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { App, connectDriver, PROJECT } from "./app.js";
import { violations } from "./checks.js";
import { FLAGS } from "./chromium.js";
import { until } from "./desktop.js";
import { rightOption, rightOrder } from "./player.js";

const SMALLEST = { width: 320, height: 568, pixelRatio: 2, touch: true };
const PHOTOGRAPHS = join(PROJECT, "target/screenshots/phone");

/** Carries a phone's traffic to the room. Once cut, a connection stays open and silent for good. */
class Wifi {
  #links = new Set();
  #isOn = true;

  async open(port) {
    this.server = createServer((phone) => {
      const room = connect(port, "127.0.0.1");
      const link = { ends: [phone, room], isLive: this.#isOn };
      this.#links.add(link);
      for (const [from, to] of [link.ends, link.ends.toReversed()]) {
        from.on("data", (bytes) => link.isLive && to.write(bytes));
        from.on("close", () => link.isLive && to.end());
        from.on("error", () => from.destroy());
      }
    });
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return this.server.address().port;
  }

  cut() {
    this.#isOn = false;
    for (const link of this.#links) link.isLive = false;
  }

  restore() {
    this.#isOn = true;
  }

  close() {
    for (const { ends } of this.#links) for (const end of ends) end.destroy();
    this.server?.close();
  }
}

export class Phone extends App {
  wifi = new Wifi();

  async openInChromium(desktop, room) {
    const { host, port } = new URL(room.url);
    const rules = `MAP ${host} 127.0.0.1:${await this.wifi.open(port)}, MAP * ~NOTFOUND`;
    const flags = FLAGS.filter((flag) => !flag.startsWith("--host-resolver-rules"));
    const own = [
      "--headless",
      `--host-resolver-rules=${rules}`,
      `--user-data-dir=${desktop.folder()}`,
    ];
    const options = { args: [...flags, ...own], mobileEmulation: { deviceMetrics: SMALLEST } };
    const start = (port) =>
      desktop.spawn("chromedriver", [`--port=${port}`], { env: { TMPDIR: desktop.root } });
    await connectDriver(this, start, { "goog:chromeOptions": options }, null);
    await this.#visit(room);
  }

  /** WebKitGTK's own small browser: the nearest thing here to an iPhone. */
  async openInWebKit(desktop, room) {
    const start = (port) =>
      desktop.spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
        env: { WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
      });
    await connectDriver(this, start, {}, null);
    await this.#visit(room);
  }

  async #visit({ url, code, folder }) {
    this.folder = folder;
    await this.driver.get(`${url}/?code=${code}`);
    await this.waitFor(".door:not([hidden])");
  }

  async kill() {
    this.wifi.close();
    if (this.service) await super.kill();
  }

  async apply(name) {
    await this.type("[data-field=name]", name);
    await this.act("join");
  }

  async join(name) {
    await this.apply(name);
    await this.waitForText("header:not([hidden])", name);
  }

  says(text) {
    return this.waitForText(".seat:not([hidden]) .note, .door:not([hidden]), .toast", text);
  }

  async #board() {
    await this.waitFor("[data-answer]:enabled");
    return [await this.field("question"), await this.texts("[data-field=option]")];
  }

  /** Taps an answer, and gives its letter. */
  async answer(rightly) {
    const [question, options] = await this.#board();
    const right = rightOption(this.folder, question);
    const open = await this.texts("[data-answer]:enabled [data-field=option]");
    const letter = "ABCD"[options.indexOf(open.find((one) => (one === right) === rightly))];
    await this.click(`[data-answer=${letter}]`);
    return letter;
  }

  async order(rightly) {
    await this.says("en orden");
    const [question, options] = await this.#board();
    const items = rightOrder(question, options);
    for (const item of rightly ? items : items.toReversed())
      await this.click(`[data-answer=${"ABCD"[options.indexOf(item)]}]`);
  }

  /** In Chromium only: the driver of WebKit's small browser never returns a screenshot. */
  async inspect(name) {
    await this.check(name);
    mkdirSync(PHOTOGRAPHS, { recursive: true });
    await this.screenshot(join(PHOTOGRAPHS, `${name}.png`));
  }

  /** The page must be accessible, and no wider than the phone. */
  async check(name) {
    await until("the fonts", () => this.evaluate(() => document.fonts.status === "loaded"));
    const overflow = () => document.documentElement.scrollWidth - document.body.clientWidth;
    assert.equal(await this.evaluate(overflow), 0, name);
    assert.deepEqual(await violations(this), [], name);
  }
}
