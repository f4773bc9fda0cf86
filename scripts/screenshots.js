#!/usr/bin/env node
// Photographs every screen and state in the real window, at three sizes, into target/screenshots/ENGINE.
// It also prints what the layout test would find.
// Usage: [MILLONARIO_ENGINE=chromium] node scripts/screenshots.js [LEG...]
// The legs are in tests/window/support/tour.js.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { PROJECT } from "../tests/window/support/app.js";
import { layoutFaults } from "../tests/window/support/checks.js";
import { Desktop } from "../tests/window/support/desktop.js";
import { ENGINE } from "../tests/window/support/engine.js";
import { LEGS, SIZES, walk } from "../tests/window/support/tour.js";

const folder = join(PROJECT, "target/screenshots", ENGINE);
mkdirSync(folder, { recursive: true });

/** @type {(app: import("../tests/window/support/app.js").App, name: string, options: { mayScroll?: boolean }) => Promise<void>} */
async function photograph(app, name, { mayScroll = false }) {
  for (const [width, height] of SIZES) {
    await app.resize(width, height);
    await app.settle();
    await app.screenshot(join(folder, `${name}-${width}.png`));
    for (const fault of await app.evaluate(layoutFaults, mayScroll))
      console.log(`  ${name} at ${width}: ${fault}`);
  }
  console.log(name);
}

const desktop = await Desktop.start();
try {
  const chosen = process.argv.slice(2);
  for (const leg of chosen.length ? chosen : Object.keys(LEGS))
    await walk(desktop, leg, photograph);
} finally {
  await desktop.stop();
}
