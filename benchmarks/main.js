// Runs the benchmark and prints one row for each figure. docs/performance.md gives the method.

import { cpus } from "node:os";
import { Desktop } from "../tests/window/support/desktop.js";
import { clicks } from "./clicks.js";
import { endurance, intro } from "./endurance.js";
import { frames } from "./frames.js";
import { importing } from "./importing.js";
import { launch, rest, stocked } from "./launch.js";
import { room } from "./room.js";
import { editor, progress, ranking, reportGrid } from "./scale.js";

/** @typedef {(desktop: Desktop, report: (figure: string, result: string) => void) => Promise<void>} Part */

/** @type {Record<string, Part>} */
const PARTS = {
  launch,
  stocked,
  rest,
  clicks,
  frames,
  endurance,
  room,
  ranking,
  progress,
  report: reportGrid,
  importing,
  editor,
  intro,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !(name in PARTS));
if (unknown)
  throw new Error(`No part is called ${unknown}. There are: ${Object.keys(PARTS).join(", ")}`);

console.log(`${cpus().length} × ${cpus()[0].model}\n\n| Figure | Result |\n|---|---|`);
const desktop = await Desktop.start("1366x768", { watchable: true });
// The accessibility bus is part of any real launch.
desktop.env.NO_AT_BRIDGE = "0";
try {
  for (const name of chosen) {
    await PARTS[name](desktop, (figure, result) => console.log(`| ${figure} | ${result} |`));
  }
} finally {
  await desktop.stop();
}
