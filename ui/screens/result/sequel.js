// What the end screen offers next, by what the game was for.

import * as backend from "../../app/backend.js";
import { show } from "../../app/router.js";
import { settings } from "../../app/settings.js";
import { promptName } from "../../parts/dialogs.js";

/** @import { GameView, Purpose } from "rust" */

/** @type {Record<Purpose["kind"], { action: string, label: string, go: (game: GameView) => unknown }>} */
export const SEQUELS = {
  contest: { action: "play-again", label: "Jugar otra vez", go: playAgain },
  practice: { action: "progress", label: "Mi progreso", go: () => show("progress") },
  challenge: { action: "challenge", label: "Ver y compartir", go: () => show("challenge") },
};

export async function playAsNextGroup() {
  if (await promptName("¿Quién juega ahora?", "", startFor, "Jugar")) await show("question");
}

/** @param {GameView} game */
async function playAgain({ player }) {
  await startFor(player);
  await show("question");
}

/** @param {string} name */
function startFor(name) {
  const { mode, packs, custom, fitted } = settings;
  return backend.startGame(name, { mode, packs, custom, fitted });
}
