// The charts of Mi progreso. Each is a list that says in words all that it draws.

import { field, fill, stamp } from "../../app/dom.js";
import { isolated, number, percent } from "../../app/format.js";

/** @import { Hits, PlayerProgress, Trend } from "rust" */

/** In points of percentage. A smaller change is chance. */
const STEADY = 5;
/** Fewer answers say nothing of a category. */
const TELLING = 5;

/** @param {Hits} hits */
export const outOf = ({ right, asked }) => `${number(right)} de ${number(asked)}`;

/** @type {(root: HTMLElement, progress: PlayerProgress) => void} */
export function drawCharts(root, { categories, levels, seen, trend }) {
  /** @type {(shape: string, share: number, words: Record<string, string>) => HTMLElement} */
  const draw = (shape, share, words) => {
    const item = fill(stamp(root, shape), words);
    item.style.setProperty("--share", String(share));
    item.title = Object.values(words).join(" · ");
    return item;
  };
  /** @type {(shape: string, label: string, hits: Hits) => HTMLElement} */
  const drawHits = (shape, label, hits) =>
    draw(shape, hits.percent / 100, { label, value: percent(hits.percent), detail: outOf(hits) });

  const lists = {
    categories: categories.map(([name, hits]) => drawHits("bar", name, hits)),
    levels: levels.map(([level, hits]) => drawHits("bar", `Nivel ${level}`, hits)),
    trend: trend?.stretches.map(([date, hits]) => drawHits("column", date.slice(0, 5), hits)) ?? [],
    seen: seen.map(({ name: label, seen, questions }) =>
      draw("bar", seen / questions, { label, value: number(seen), detail: `de ${questions}` }),
    ),
  };
  for (const [name, items] of Object.entries(lists)) field(root, name).replaceChildren(...items);
  fill(root, {
    "trend-words": trendInWords(trend),
    "categories-words": categoriesInWords(categories),
    "levels-words": levels.length
      ? "Del más fácil al más difícil."
      : "Responde preguntas con nivel, como las de Cultura general.",
  });
}

/** @param {Trend | null} trend */
function trendInWords(trend) {
  if (!trend) return "Responde diez preguntas y verás aquí cómo evolucionas.";
  const { latest, earlier } = trend;
  const change = latest.percent - earlier.percent;
  const direction = change > 0 ? "Vas a más" : "Has bajado";
  const verdict = Math.abs(change) < STEADY ? "Te mantienes" : direction;
  return `${verdict}: ${percent(latest.percent)} en tus últimas ${latest.asked} respuestas y ${percent(earlier.percent)} en las anteriores.`;
}

/** @param {PlayerProgress["categories"]} categories The best first. */
function categoriesInWords(categories) {
  if (!categories.length) return "Responde preguntas con categoría, como las de Cultura general.";
  const telling = categories.filter(([, hits]) => hits.asked >= TELLING);
  const [best, worst] = [telling[0], telling[telling.length - 1]];
  return best && best[1].percent > worst[1].percent
    ? `Tu fuerte: ${isolated(best[0])}. Por mejorar: ${isolated(worst[0])}.`
    : "Sigue jugando para descubrir tu fuerte.";
}
