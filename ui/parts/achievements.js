// How an achievement is drawn, on the end screen and in Mi progreso.

import { fill, setIcon } from "../app/dom.js";

/** @import { Achievement, Badge } from "rust" */

/** @type {Record<Achievement, string>} */
const ICONS = {
  safety_net: "shield",
  lightning: "bolt",
  last_second: "time",
  own_mind: "audience",
  all_rounder: "sheet",
  top_level: "spark",
  all_or_nothing: "flame",
  timely_exit: "lock",
  lesson: "undo",
  perfect_day: "calendar",
  hard_way: "chart",
  thousand: "contrarreloj",
  escalera: "escalera",
  tele: "tele",
  millon: "millon",
};

/** @type {(item: HTMLElement, badge: Badge) => HTMLElement} */
export function drawBadge(item, { id, title, how }) {
  setIcon(item, ICONS[id]);
  item.dataset.achievement = id;
  return fill(item, { title, how });
}
