// Shows one screen at a time. A screen is a folder under screens/ with its markup, its stylesheet
// and a module that exports `mount`. Only the screen on show is in the document.

import * as backend from "./backend.js";
import { copyOf, find } from "./dom.js";
import { fetchMarkup, fetchStyles } from "./markup.js";

/**
 * Fills a screen before it is shown, and may return what to do once it is.
 * @callback Mount
 * @param {HTMLElement} root
 * @param {AbortSignal} signal Aborted when the screen is left.
 * @returns {Promise<(() => void) | undefined>}
 */

const SCREENS = /** @type {const} */ ([
  "menu",
  "intro",
  "name",
  "together",
  "question",
  "result",
  "match",
  "podium",
  "ranking",
  "report",
  "progress",
  "challenge",
  "settings",
  "help",
  "packs",
]);

/** @typedef {typeof SCREENS[number]} ScreenName */
/** @typedef {{ mount: Mount, markup: HTMLTemplateElement }} Screen */

/** @type {Map<ScreenName, Promise<Screen>>} */
const loaded = new Map();
let onShow = new AbortController();
let isChanging = false;
/** @type {Promise<unknown> | undefined} */
let prepared;

/** @param {ScreenName} name */
export async function show(name) {
  if (isChanging) return;
  isChanging = true;
  try {
    const { mount, markup } = await load(name);
    const root = document.createElement("main");
    root.append(copyOf(markup));
    const next = new AbortController();
    const whenShown = await mount(root, next.signal).catch((error) => {
      next.abort();
      throw error;
    });

    onShow.abort();
    onShow = next;
    putOnStage(root);
    // A match is played on the same set, and scripts know both by one name.
    document.body.dataset.screen = name === "match" ? "question" : name;
    /** @type {HTMLElement | null} */ (root.querySelector("[data-autofocus]"))?.focus();
    isChanging = false;
    whenShown?.();
  } finally {
    isChanging = false;
  }
}

/** @param {HTMLElement} root */
function putOnStage(root) {
  find(document, "main").remove();
  // WebKit caches the styles of all that has been inside an element with custom properties, some
  // 2 MB a game, until the root's font size changes. With the stage empty, that costs next to nothing.
  const page = document.documentElement;
  page.style.fontSize = "1px";
  getComputedStyle(page).getPropertyValue("font-size");
  page.style.fontSize = "";
  find(document, ".stage").after(root);
}

/** Fetches a screen ahead of its use. @param {ScreenName} name */
export function load(name) {
  const screen = loaded.get(name) ?? fetchScreen(name);
  loaded.set(name, screen);
  return screen;
}

/** One at a time, so that the screen on show stays responsive. */
export async function loadAll() {
  for (const name of SCREENS) await load(name);
}

/** What every screen needs but the menu, which a launch shows first. */
export function prepare() {
  prepared ??= Promise.all([backend.connect(), fetchStyles("styles/shared")]);
  return prepared;
}

/** @type {(name: ScreenName) => Promise<Screen>} */
async function fetchScreen(name) {
  if (name !== "menu") await prepare();
  const path = `screens/${name}/${name}`;
  const [{ mount }, markup] = await Promise.all([import(`../${path}.js`), fetchMarkup(path)]);
  return { mount, markup };
}
