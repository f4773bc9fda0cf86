// At every stop of the tour: no accessibility violation, and at three sizes no text cut off or
// under 12 px, and no scroll bar in play.
// Runs in Chromium too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { layoutFaults, violations } from "./support/checks.js";
import { QUICK, startGame } from "./support/player.js";
import { assertNoErrorLogged, suite } from "./support/suite.js";
import { LEGS, SIZES, walk } from "./support/tour.js";

const { desktop, launch } = await suite();

for (const leg of Object.keys(LEGS)) {
  test(`the ${leg} screens are accessible and fit the window`, async () => {
    const found = [];
    await walk(desktop, leg, async (app, stop, { mayScroll = false }) => {
      for (const [width, height] of SIZES.toReversed()) {
        await app.resize(width, height);
        found.push(
          ...(await app.evaluate(layoutFaults, mayScroll)).map(
            (fault) => `${stop} at ${width}: ${fault}`,
          ),
        );
      }
      assertNoErrorLogged(app.folder);
      found.push(...(await violations(app)).map((violation) => `${stop}: ${violation}`));
    });
    assert.deepEqual(found, []);
  });
}

test("both checks notice a screen that is broken on purpose", async () => {
  const app = await launch({ settings: QUICK });
  await startGame(app, "tele");
  await app.evaluate(() => {
    document.querySelector(".board").toggleAttribute("data-long-question", true);
    document.querySelector("[data-field=question]").style.fontSize = "9rem";
    document.querySelector("[data-field=rung-amount]").textContent = "9".repeat(60);
    document.querySelector("[data-action=abandon]").replaceChildren();
    document.querySelector("[data-field=player]").style.fontSize = "11px";
    const tooLong = { type: "text", className: "large", value: "W".repeat(300) };
    document.body.append(Object.assign(document.createElement("input"), tooLong));
  });
  const faults = (await app.evaluate(layoutFaults, false)).join();
  assert.match(faults, /scrolls: H1/);
  assert.match(faults, /too small: SPAN.play-player/);
  assert.match(faults, /cut off: INPUT.large/);
  assert.match(faults, /cut off: SPAN.rung-amount/);
  assert.match((await violations(app)).join(), /button-name/);
});
