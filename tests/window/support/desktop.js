// A desktop of the tests' own: a virtual screen, a window manager, a session bus and a sound
// server whose output can be recorded. Nothing reaches the real screen or speakers.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** A peak above this can be heard. */
export const AUDIBLE = 0.02;

/** Polls until `look` gives something truthy, and returns it. */
export async function until(what, look, seconds = 20) {
  const deadline = performance.now() + seconds * 1000;
  for (;;) {
    const found = await look();
    if (found) return found;
    if (performance.now() > deadline) throw new Error(`Timed out waiting for ${what}`);
    await sleep(25);
  }
}

export class Desktop {
  #services = [];

  /**
   * The default screen has room for a 1920×1080 window and its frame.
   * A `watchable` one keeps its pixels in a file under `root`.
   */
  static async start(screen = "2000x1200", { watchable = false } = {}) {
    const desktop = new Desktop();
    await desktop.#start(screen, watchable);
    return desktop;
  }

  async #start(screen, watchable) {
    this.root = mkdtempSync(join(tmpdir(), "millonario-"));
    const home = this.folder();
    this.env = {
      PATH: process.env.PATH,
      LANG: "C.UTF-8",
      HOME: home,
      XDG_RUNTIME_DIR: home,
      NO_AT_BRIDGE: "1",
    };
    process.once("exit", this.#abandon);

    const display = await this.#serve("Xvfb", [
      "-displayfd",
      "1",
      "-screen",
      "0",
      `${screen}x24`,
      "-noreset",
      ...(watchable ? ["-fbdir", this.root] : []),
    ]);
    this.env.DISPLAY = `:${display}`;
    this.env.DBUS_SESSION_BUS_ADDRESS = await this.#serve("dbus-daemon", [
      "--session",
      "--nofork",
      "--print-address",
    ]);
    await this.#serve("openbox", ["--startup", "echo ready"]);

    const socket = join(home, "sound");
    const modules = [
      "module-null-sink sink_name=speakers",
      `module-native-protocol-unix auth-anonymous=1 socket=${socket}`,
    ];
    this.#services.push(
      this.spawn("pulseaudio", [
        "-n",
        "--exit-idle-time=-1",
        ...modules.flatMap((module) => ["-L", module]),
      ]),
    );
    await until("the sound server", () => existsSync(socket));
    this.env.PULSE_SERVER = `unix:${socket}`;
  }

  /** Starts a service, and resolves with the first thing it prints. */
  async #serve(command, args) {
    const service = this.spawn(command, args, { stdio: ["ignore", "pipe", "ignore"] });
    this.#services.push(service);
    const [printed] = await Promise.race([once(service.stdout, "data"), once(service, "exit")]);
    if (service.exitCode !== null) throw new Error(`${command} did not start`);
    return String(printed).trim();
  }

  /** Each program leads a process group, so that `kill` reaches its children too. */
  spawn(command, args, { env, ...options } = {}) {
    return spawn(command, args, {
      stdio: "ignore",
      detached: true,
      env: { ...this.env, ...env },
      ...options,
    });
  }

  run(command, ...args) {
    return execFileSync(command, args.map(String), {
      env: this.env,
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  }

  /** A new empty folder, removed with the desktop. */
  folder() {
    return mkdtempSync(join(this.root, "folder-"));
  }

  /** The loudest sample, from 0 to 1, that the speakers get while `during` runs. */
  async peakDuring(during) {
    const args = ["--device=speakers.monitor", "--format=s16le", "--latency-msec=50"];
    const recorder = this.spawn("parec", args, { stdio: ["ignore", "pipe", "ignore"] });
    const chunks = [];
    recorder.stdout.on("data", (chunk) => chunks.push(chunk));
    try {
      await until("the recording to start", () => chunks.length > 0);
      await during();
    } finally {
      await kill(recorder);
    }
    const bytes = Buffer.concat(chunks);
    let peak = 0;
    for (let at = 0; at + 1 < bytes.length; at += 2)
      peak = Math.max(peak, Math.abs(bytes.readInt16LE(at)));
    return peak / 32768;
  }

  /** Services, and what they started, write in the folder as they end. So it goes last. */
  async stop() {
    process.off("exit", this.#abandon);
    await Promise.all(this.#services.splice(0).map((service) => kill(service, "SIGTERM")));
    // Unlike `rmSync`, each retry looks for new files.
    await rm(this.root, { recursive: true, force: true, maxRetries: 10 });
  }

  /** For an exit without `stop`, when nothing can be waited for. */
  #abandon = () => {
    for (const service of this.#services) kill(service, "SIGTERM");
    rmSync(this.root, { recursive: true, force: true });
  };
}

/** Ends a program started by `Desktop.spawn`, with all that it started. */
export async function kill(program, signal = "SIGKILL") {
  const ended = program.exitCode === null && program.signalCode === null && once(program, "exit");
  try {
    process.kill(-program.pid, signal);
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
  await ended;
}
