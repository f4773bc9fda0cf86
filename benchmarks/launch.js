// The game with no driver attached, in turns with the baseline.

import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BINARY } from "../tests/window/support/app.js";
import { kill } from "../tests/window/support/desktop.js";
import { writePack } from "../tests/window/support/player.js";
import { Screen } from "../tests/window/support/screen.js";
import { against, median, memoryOf, processorSecondsOf } from "./measure.js";
import { questions } from "./scale.js";

/** @import { ChildProcess } from "node:child_process" */
/** @import { Desktop } from "../tests/window/support/desktop.js" */

/** @typedef {{ pictured: number, settled: number, memory: number }} Launch */

const ROUNDS = 15;
/** Of the pixels that the launch changes, the share that already have their last colour. */
const NEARLY_COMPLETE = 0.95;
const WATCH_MS = 4000;
/** Long enough for the packs to have been looked through before the memory is read. */
const STOCKED_WATCH_MS = 8000;
const STOCKED_ROUNDS = 5;
const REST_SECONDS = 30;

/** @type {(desktop: Desktop, sound: boolean, folder?: string) => () => ChildProcess} */
function game(desktop, sound, folder = desktop.folder()) {
  writeFileSync(join(folder, "settings.json"), JSON.stringify({ sound }));
  return () => desktop.spawn(BINARY, [], { env: { MILLONARIO_DATA_DIR: folder } });
}

/** @type {(desktop: Desktop) => () => ChildProcess} */
function baseline(desktop) {
  const flags = [
    `--app=${new URL("baseline.html", import.meta.url)}`,
    `--user-data-dir=${desktop.folder()}`,
    "--window-size=1152,648",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--hide-crash-restore-bubble",
    // Chromium refuses to start as root with its sandbox; the second flag hides its warning bar.
    ...(process.getuid?.() === 0 ? ["--no-sandbox", "--test-type"] : []),
  ];
  return () => desktop.spawn("chromium", flags);
}

/** @type {(one: Buffer, other: Buffer) => number} */
function pixelsApart(one, other) {
  let count = 0;
  for (let at = 0; at < one.length; at += 4)
    if (one.readUInt32LE(at) !== other.readUInt32LE(at)) count++;
  return count;
}

/** When the picture was first nearly complete and when it last changed, and the memory held at the end. @type {(screen: Screen, start: () => ChildProcess, watchMs?: number) => Promise<Launch>} */
async function watch(screen, start, watchMs = WATCH_MS) {
  const frames = [{ at: 0, rows: screen.rows() }];
  const began = performance.now();
  const program = start();
  while (performance.now() - began < watchMs) {
    await sleep(10);
    const rows = screen.rows();
    if (!rows.equals(frames[frames.length - 1].rows))
      frames.push({ at: performance.now() - began, rows });
  }
  const memory = memoryOf(program.pid);
  await kill(program);
  await sleep(500);
  const [first, last] = [frames[0], frames[frames.length - 1]];
  if (first === last) throw new Error("No window appeared");
  const allowed = (1 - NEARLY_COMPLETE) * pixelsApart(first.rows, last.rows);
  const nearly = frames.find(({ rows }) => pixelsApart(rows, last.rows) <= allowed) ?? last;
  return { pictured: nearly.at, settled: last.at, memory };
}

/** @type {import("./main.js").Part} */
export async function launch(desktop, report) {
  // A button that lit up under a resting mouse would count as the menu still settling.
  desktop.run("xdotool", "mousemove", 0, 0);
  const screen = new Screen(desktop);
  const starts = [baseline(desktop), game(desktop, true), game(desktop, false)];
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const results = [];
    for (const start of starts) results.push(await watch(screen, start));
    rounds.push(results);
  }
  screen.close();

  // The first round only fills the caches and the profiles.
  /** @type {(figure: keyof Launch) => number[]} */
  const medians = (figure) =>
    starts.map((_, which) => median(rounds.slice(1).map((round) => round[which][figure])));
  const [time, memory] = [medians("settled"), medians("memory")];
  const picture = medians("pictured");
  report("Launch to the first nearly complete picture", against(picture[1], picture[0], "ms"));
  report("Launch to the settled menu, against the baseline", against(time[1], time[0], "ms"));
  report("Memory on the menu, with music", against(memory[1], memory[0], "MB"));
  report("Memory on the menu, muted", against(memory[2], memory[0], "MB"));
}

/** Every launch is the first on its folder, so nothing remembered can help. @type {import("./main.js").Part} */
export async function stocked(desktop, report) {
  desktop.run("xdotool", "mousemove", 0, 0);
  const screen = new Screen(desktop);
  const many = questions(50_000);
  /** @param {number} packs */
  async function firstLaunch(packs) {
    const folder = desktop.folder();
    for (let pack = 1; pack <= packs; pack++) writePack(folder, `Curso ${pack}`, many);
    const result = await watch(screen, game(desktop, false, folder), STOCKED_WATCH_MS);
    rmSync(folder, { recursive: true });
    return result;
  }
  // Fills the system's caches.
  await firstLaunch(0);
  const rounds = [];
  for (let round = 0; round < STOCKED_ROUNDS; round++)
    rounds.push([await firstLaunch(5), await firstLaunch(0)]);
  screen.close();

  /** @type {(figure: "settled" | "memory", unit: string) => string} */
  const ratio = (figure, unit) => {
    const [full, empty] = [0, 1].map((which) => median(rounds.map((one) => one[which][figure])));
    return against(full, empty, unit);
  };
  const packs = "with five packs of 50,000 questions, against none";
  report(`First launch ${packs}`, ratio("settled", "ms"));
  report(`Memory on the menu ${packs}`, ratio("memory", "MB"));
}

/** @type {import("./main.js").Part} */
export async function rest(desktop, report) {
  const program = game(desktop, false)();
  await sleep(WATCH_MS);
  const before = processorSecondsOf(program.pid);
  await sleep(REST_SECONDS * 1000);
  const used = processorSecondsOf(program.pid) - before;
  await kill(program);
  report(
    "Processor use on the menu at rest, muted",
    `${((100 * used) / REST_SECONDS).toFixed(2)} % of a core`,
  );
}
