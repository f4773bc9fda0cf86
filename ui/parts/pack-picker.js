// The packs to play with, of which several can be ticked.

import { drawChoices, tickedIn, tickOnEnter } from "./choices.js";

/** @import { Lobby } from "rust" */

/**
 * Draws the packs with those last played ticked, and returns their ids.
 * @param {HTMLElement} list
 * @param {Pick<Lobby, "packs" | "settings">} lobby
 * @param {(ids: string[]) => unknown} choose Called at each change.
 */
export function drawPackPicker(list, { packs, settings }, choose) {
  // The packs last played may have been deleted since.
  const kept = settings.packs.filter((id) => packs.some((pack) => pack.id === id));
  const ticked = kept.length ? kept : [packs[0].id];
  const choices = packs.map((pack) => ({ ...pack, value: pack.id }));
  drawChoices(list, choices, ticked);
  tickOnEnter(list);
  list.addEventListener("change", () => choose(tickedIn(list)));
  return ticked;
}

/**
 * Ticks just these packs, unless none of them is left, and returns the ids that are then ticked.
 * @type {(list: HTMLElement, ids: string[]) => string[]}
 */
export function tickPacks(list, ids) {
  const ticks = [...list.querySelectorAll("input")];
  if (ticks.some(({ value }) => ids.includes(value)))
    for (const tick of ticks) tick.checked = ids.includes(tick.value);
  return tickedIn(list);
}
