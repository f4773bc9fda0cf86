// Set-ups on the name screen: the button that lists them, and the offer of a review in class.

import * as backend from "../../app/backend.js";
import { button, onActions } from "../../app/dom.js";
import { chooseSetup } from "../../parts/setups/setups.js";

/** @import { GameChoice, SetupChoice } from "rust" */

let isForOnePack = false;

/** The next visit comes from "Jugar con este paquete". */
export function offerReviewNext() {
  isForOnePack = true;
}

/**
 * @param {HTMLElement} root
 * @param {() => GameChoice} onShow
 * @param {(choice: GameChoice) => Promise<void>} adopt
 */
export function followSetups(root, onShow, adopt) {
  const offer = button(root, "class-review");
  offer.hidden = !isForOnePack;
  isForOnePack = false;

  /** @returns {SetupChoice} */
  const current = () => ({ kind: "game", choice: onShow() });

  /** @param {SetupChoice | undefined} setup */
  async function use(setup) {
    if (setup?.kind !== "game") return;
    offer.hidden = true;
    await adopt(setup.choice);
    button(root, "start").focus();
  }

  onActions(root, {
    setups: async () => use(await chooseSetup(current())),
    "class-review": async () => use((await backend.setups(current()))[0].setup),
  });
}
