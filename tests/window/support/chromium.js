// The game's page in Chromium, the engine of Windows' WebView2, against the real back end: the app
// runs minimised as `shell`, and relay.js carries the commands and events.

import { App, connectDriver } from "./app.js";
import { kill } from "./desktop.js";
import { Relay } from "./relay.js";

export const FLAGS = [
  // As Tauri starts WebView2.
  "--autoplay-policy=no-user-gesture-required",
  "--lang=es",
  "--enable-speech-dispatcher",
  "--disable-gpu",
  "--disable-component-update",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  // Chromium's sandbox refuses to run as root.
  ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
];

export class ChromiumApp extends App {
  windowClass = "chromium";
  relay = new Relay();

  /** Takes the options of `App.launch`. */
  static async launch(desktop, options) {
    const shell = await App.launch(desktop, options);
    const app = Object.assign(new ChromiumApp(), { desktop, shell, folder: shell.folder });
    try {
      await app.#open(options?.env);
      return app;
    } catch (error) {
      await app.kill();
      throw error;
    }
  }

  async #open(env) {
    const { desktop, shell, relay } = this;
    // Rust tells what it found at start-up only once, and the app's own page was there first.
    const notices = await shell.texts(".notice [data-field=message]");
    const size = await shell.evaluate(() => [innerWidth, innerHeight]);
    await relay.open(shell, () => this.service && kill(this.service));
    this.shellWindow = shell.window();
    desktop.run("xdotool", "windowminimize", "--sync", this.shellWindow);

    const args = [...FLAGS, `--app=${relay.url}`, `--user-data-dir=${desktop.folder()}`];
    const capabilities = { "goog:chromeOptions": { args, excludeSwitches: ["enable-automation"] } };
    const start = (port) =>
      desktop.spawn("chromedriver", [`--port=${port}`], {
        env: { TMPDIR: desktop.root, XDG_CONFIG_HOME: env?.XDG_CONFIG_HOME },
      });
    await connectDriver(this, start, capabilities);
    await this.resize(...size);
    for (const notice of notices) relay.emit("notice", notice);
  }

  async kill() {
    this.relay.close();
    await Promise.all([this.service && kill(this.service), this.shell.kill()]);
  }

  /** On an option, the driver's click sends `change` without the `input` that a person's sends first. */
  async click(selector) {
    const element = await this.element(selector);
    if ((await element.getTagName()) !== "option") return element.click();
    await this.evaluate((option) => {
      const list = option.closest("select");
      list.focus();
      if (option.selected) return;
      option.selected = true;
      for (const type of ["input", "change"])
        list.dispatchEvent(new Event(type, { bubbles: true }));
    }, element);
  }

  /** It is the app's window that Rust guards, so that is the one asked to close. */
  async closeWindow() {
    this.desktop.run("wmctrl", "-i", "-c", this.shellWindow);
  }
}
