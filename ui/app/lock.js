// The teacher's lock on the page: the one place that asks for the PIN, and the button that locks again.

import { prompt } from "../parts/dialogs.js";
import { announce } from "../parts/notices.js";
import { mayDiscard } from "../screens/packs/unsaved.js";
import * as backend from "./backend.js";
import { find, onActions, stamp } from "./dom.js";
import { show } from "./router.js";

/** They show nothing that the lock guards. Any other screen is left when it closes. */
const OPEN_SCREENS = /^(menu|intro|name|together|question|result|podium|settings|help)$/;

/** Commands that are refused together share one dialog. @type {Promise<boolean> | null} */
let asking = null;

function askForPin() {
  asking ??= prompt(stamp(document, "pin"), backend.unlock).finally(() => {
    asking = null;
  });
  return asking;
}

/** For a form that would be filled in vain. Resolves with whether the lock is open. */
export const unlockFirst = async () => (await backend.lockState()) !== "closed" || askForPin();

async function lock() {
  if (!(await mayDiscard())) return;
  await backend.lock();
  announce("Bloqueado.");
  /** @type {HTMLElement | null} */ (document.querySelector("main [data-autofocus]"))?.focus();
}

/** @param {import("rust").LockState} state */
function draw(state) {
  document.body.dataset.lock = state;
  if (state === "closed" && !OPEN_SCREENS.test(document.body.dataset.screen ?? "")) show("menu");
}

export async function followLock() {
  backend.whenLocked(askForPin);
  backend.on("lock", draw);
  onActions(find(document, ".lock-again"), { lock });
  draw(await backend.lockState());
}
