// A list of any length. Only the rows in sight are in the document, and Rust sends them by pages.

import { find } from "../app/dom.js";
import { remPixels } from "../app/geometry.js";

/** @import { Rows } from "rust" */

const USUAL_ROW_REM = 3.3;
const PAGE_ROWS = 60;
/** Drawn beyond each edge, so that scrolling does not outrun the drawing. */
const SPARE_ROWS = 4;

/** @param {number} index */
const pageOf = (index) => Math.floor(index / PAGE_ROWS);

/** @template Row */
export class LongList {
  total = 0;
  /** The one row that Tab stops at. It stays in the document, so that scrolling keeps the focus. */
  current = 0;
  /** @type {Map<number, Row[]>} */
  #pages = new Map();
  /** @type {Map<number, Promise<void>>} */
  #requests = new Map();
  /** @type {Map<number, HTMLElement>} */
  #drawn = new Map();
  #reloads = 0;

  /**
   * @param {HTMLElement} scroller Holds a `<ul>`.
   * @param {(rows: Rows) => Promise<{ total: number, rows: Row[] }>} fetchRows
   * @param {(row: Row) => HTMLElement} drawRow
   */
  constructor(scroller, fetchRows, drawRow, rowRem = USUAL_ROW_REM) {
    this.rowRem = rowRem;
    this.scroller = scroller;
    this.list = find(scroller, "ul");
    this.fetchRows = fetchRows;
    this.drawRow = drawRow;
    this.list.style.setProperty("--row", `${rowRem}rem`);
    scroller.addEventListener("scroll", () => this.#draw());
    new ResizeObserver(() => this.#draw()).observe(scroller);
    this.list.addEventListener("keydown", (event) => this.#move(event));
    this.list.addEventListener("focusin", ({ target }) => {
      this.#makeCurrent(this.indexOf(/** @type {Element} */ (target)) ?? this.current);
    });
  }

  /** The row that holds an element. @param {Element} element */
  rowAt(element) {
    const index = this.indexOf(element);
    return index === undefined ? undefined : this.#row(index);
  }

  /** Fetches the rows anew. The old ones stay on show until the new ones are here. */
  async reload({ fromTop = false } = {}) {
    const reload = ++this.#reloads;
    const places = fromTop ? [0] : [...this.#span(), this.current];
    const numbers = [...new Set(places.map(pageOf))];
    const pages = await Promise.all(numbers.map((number) => this.#fetch(number)));
    if (reload !== this.#reloads) return;

    const hadFocus = this.list.contains(document.activeElement);
    this.#pages = new Map(pages.map(({ rows }, at) => [numbers[at], rows]));
    this.#requests.clear();
    this.#drawn.clear();
    this.list.replaceChildren();
    this.total = pages[0].total;
    this.list.style.height = `${this.total * this.rowRem}rem`;
    if (fromTop) this.scroller.scrollTop = 0;
    this.#makeCurrent(fromTop ? 0 : this.current);
    this.#draw();
    if (hadFocus) await this.focus(this.current);
  }

  /** Brings a row into sight and gives it the focus. @param {number} index */
  async focus(index) {
    this.#makeCurrent(index);
    await this.#request(pageOf(this.current));
    this.#draw();
    const item = this.#drawn.get(this.current);
    item?.querySelector("button")?.focus({ preventScroll: true });
    item?.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const screenful = Math.floor(this.scroller.clientHeight / (this.rowRem * remPixels()));
    /** @type {Record<string, number | undefined>} */
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: screenful,
      PageUp: -screenful,
      End: this.total,
      Home: -this.total,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    this.focus(this.current + step);
  }

  /** @param {number} index */
  #makeCurrent(index) {
    this.current = Math.max(0, Math.min(index, this.total - 1));
    for (const [at, item] of this.#drawn) setTabStop(item, at === this.current);
  }

  #draw() {
    const [first, end] = this.#span();
    const wanted = new Set([this.current]);
    for (let index = first; index < end; index++) wanted.add(index);
    for (const [index, item] of this.#drawn) {
      if (wanted.delete(index)) continue;
      item.remove();
      this.#drawn.delete(index);
    }
    for (const index of wanted) {
      const row = this.#row(index);
      if (row) this.#place(index, this.drawRow(row));
      else if (index < this.total) this.#request(pageOf(index));
    }
  }

  /** @type {(index: number, item: HTMLElement) => void} */
  #place(index, item) {
    item.style.top = `${index * this.rowRem}rem`;
    item.setAttribute("aria-posinset", String(index + 1));
    item.setAttribute("aria-setsize", String(this.total));
    setTabStop(item, index === this.current);
    // In order, for whoever reads the document rather than sees it.
    const next = Math.min(...[...this.#drawn.keys()].filter((other) => other > index));
    this.list.insertBefore(item, this.#drawn.get(next) ?? null);
    this.#drawn.set(index, item);
  }

  /** The first row to draw, and the one after the last. */
  #span() {
    const { scrollTop, clientHeight } = this.scroller;
    const height = this.rowRem * remPixels();
    // A list that is not on show yet has no height, and will have less than the window's.
    const end = Math.ceil((scrollTop + (clientHeight || innerHeight)) / height) + SPARE_ROWS;
    return [Math.max(0, Math.floor(scrollTop / height) - SPARE_ROWS), end];
  }

  /** @param {number} number */
  #request(number) {
    const pages = this.#pages;
    if (!pages.has(number) && !this.#requests.has(number)) {
      const request = this.#fetch(number).then(({ rows }) => {
        pages.set(number, rows);
        this.#draw();
      });
      this.#requests.set(number, request);
    }
    return this.#requests.get(number);
  }

  /** @param {number} number */
  #fetch(number) {
    return this.fetchRows({ from: number * PAGE_ROWS, count: PAGE_ROWS });
  }

  /** @param {number} index */
  #row(index) {
    return this.#pages.get(pageOf(index))?.at(index % PAGE_ROWS);
  }

  /** @param {Element} element */
  indexOf(element) {
    return [...this.#drawn].find(([, item]) => item.contains(element))?.[0];
  }
}

/** @type {(item: HTMLElement, isStop: boolean) => void} */
function setTabStop(item, isStop) {
  for (const control of item.querySelectorAll("button")) control.tabIndex = isStop ? 0 : -1;
}
