// One desktop for a file of tests, and apps that end with the test that launched them.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { Desktop } from "./desktop.js";
import { launchApp } from "./engine.js";

export async function suite(screen, options) {
  const desktop = await Desktop.start(screen, options);
  const apps = [];
  after(() => desktop.stop());
  afterEach(async () => {
    const launched = apps.splice(0);
    for (const app of launched) await app.kill();
    for (const { folder } of launched) assertNoErrorLogged(folder);
  });

  async function launch(options) {
    apps.push(await launchApp(desktop, options));
    await apps.at(-1).followReplies();
    return apps.at(-1);
  }

  /** `kill -9`, and a new launch on the same data. */
  async function restart(app, options) {
    await app.kill();
    return launch({ folder: app.folder, ...options });
  }
  return { desktop, launch, restart };
}

/** An exception in the page or a panic in Rust fails the test even if the screen looked right. */
export function assertNoErrorLogged(folder) {
  const log = join(folder, "logs/millonario.log");
  if (existsSync(log)) assert.doesNotMatch(readFileSync(log, "utf8"), /\[ERROR\]/);
}
