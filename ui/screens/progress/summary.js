// The parts of Mi progreso that are not charts.

import { button, field, fill, setIcon, stamp } from "../../app/dom.js";
import { amount, number, percent } from "../../app/format.js";
import { drawBadge } from "../../parts/achievements.js";
import { outOf } from "./charts.js";

/** @import { Badge, ModeInfo, PlayerProgress, Practice } from "rust" */

/** @type {(root: HTMLElement, progress: PlayerProgress, modes: ModeInfo[]) => void} */
export function drawSummary(root, { games, matches, answers, badges, bests, practice }, modes) {
  fill(root, {
    games: number(games),
    matches: matches > 0 ? `y ${number(matches)} en grupo` : "",
    percent: answers.asked > 0 ? percent(answers.percent) : "–",
    hits: answers.asked > 0 ? outOf(answers) : "",
    won: badges.filter(({ won }) => won !== null).length,
    "of-badges": `de ${badges.length}`,
  });
  drawPractice(root, practice);
  field(root, "badges").replaceChildren(...badges.map((badge) => drawHeld(root, badge)));

  const tiles = modes
    .filter(({ rules }) => rules)
    .map(({ id, title }) => {
      const best = bests.find(({ mode }) => mode === id);
      const words = best ? amount(best.score, best.unit) : "Sin jugar";
      const tile = fill(stamp(root, "best"), { "mode-title": title, best: words });
      setIcon(tile, id);
      tile.toggleAttribute("disabled", !best);
      Object.assign(tile.dataset, { id: best?.id, detail: `${title} · ${words} · ${best?.date}` });
      return tile;
    });
  field(root, "bests").replaceChildren(...tiles);
}

/** @type {(root: HTMLElement, practice: Practice) => void} */
function drawPractice(root, { due, waiting, next_in_days: days }) {
  const when = days === 1 ? "mañana" : `dentro de ${days} días`;
  const later =
    waiting === 1
      ? `Hay 1 en espera: vuelve ${when}.`
      : `Hay ${number(waiting)} en espera: la primera vuelve ${when}.`;
  fill(root, {
    due: due > 0 ? `${number(due)} por repasar` : "Nada para hoy",
    waiting:
      waiting > 0 ? later : "Lo que falles vuelve aquí al día siguiente, hasta que te lo sepas.",
  });
  button(root, "practice").disabled = due === 0;
}

/** @type {(root: HTMLElement, badge: Badge) => HTMLElement} */
function drawHeld(root, badge) {
  const item = drawBadge(stamp(root, "badge"), badge);
  item.toggleAttribute("data-pending", badge.won === null);
  return fill(item, { date: badge.won === null ? "Por conseguir" : `Ganado el ${badge.won}` });
}
