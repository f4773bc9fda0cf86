// Pupils by questions. Only the rows in sight are drawn, and a long match is shown in parts.

import { field, fill, find, findAs, onActions, stamp } from "../../app/dom.js";
import { decimal, isolated, number, percent } from "../../app/format.js";
import { LongList } from "../../parts/long-list.js";
import { spoken } from "../../parts/markup.js";
import { cellPainter, OUTCOMES } from "./outcomes.js";
import { openPupil } from "./pupil.js";

/** @import { Report, ReportCell, ReportOutcome, ReportPupil } from "rust" */

const ROW_REM = 1.8;
const MOST_COLUMNS = 60;
/** In rem: what the narrowest window leaves beside the names, and the limits of a cell's width. */
const [ROOM, NARROWEST, WIDEST] = [27, 2.2, 3.4];
const HOW_TO =
  "Señala una casilla para ver la pregunta, o pulsa un nombre para ver sus respuestas.";

/** Sorting is stable, so those who tie stay in alphabetical order. @type {Record<string, (pupil: ReportPupil) => number>} */
const ORDERS = {
  name: () => 0,
  weakest: ({ counts }) => counts.mark ?? 11,
  strongest: ({ counts }) => -(counts.mark ?? -1),
  place: ({ place }) => place,
};

/** @type {(root: HTMLElement, report: Report, signal: AbortSignal) => Promise<void>} */
export function setUpGrid(root, report, signal) {
  const [scroller, headings] = [field(root, "grid"), field(root, "headings")];
  const order = findAs(root, "[data-field=order]", HTMLSelectElement);
  const part = findAs(root, "[data-field=part]", HTMLSelectElement);
  const cellRem = Math.max(NARROWEST, Math.min(ROOM / report.columns, WIDEST));
  let [pupils, first, paint] = [report.pupils, 0, cellPainter(cellRem)];

  /** @type {<Item>(items: Item[]) => Item[]} */
  const inPart = (items) => items.slice(first, first + MOST_COLUMNS);
  const list = new LongList(
    scroller,
    async ({ from, count }) => ({ total: pupils.length, rows: pupils.slice(from, from + count) }),
    (pupil) => drawRow(root, pupil, inPart(pupil.cells), first, paint),
    ROW_REM,
  );

  function redraw({ fromTop = false } = {}) {
    const rank = ORDERS[order.value];
    pupils = [...report.pupils].sort((one, other) => rank(one) - rank(other));
    [first, paint] = [Number(part.value), cellPainter(cellRem)];
    const columns = inPart([...Array(report.columns).keys()]);
    headings.replaceChildren(...columns.map((column) => drawHeading(root, report, column)));
    list.list.style.minWidth = `calc(var(--names) + ${columns.length * cellRem}rem)`;
    drawLegend(root, report);
    return list.reload({ fromTop });
  }

  for (let from = 0; from < report.columns; from += MOST_COLUMNS) {
    const to = Math.min(from + MOST_COLUMNS, report.columns);
    part.add(new Option(`Preguntas ${number(from + 1)} a ${number(to)}`, String(from)));
  }
  part.hidden = part.length === 1;
  headings.style.setProperty("--cell", `${cellRem}rem`);
  fill(root, {
    "score-title": report.about.unit === "puntos" ? "Puntos" : "Premio",
    pointed: HOW_TO,
  });

  for (const select of [order, part])
    select.addEventListener("change", () => redraw({ fromTop: true }));
  window.addEventListener("resize", () => redraw(), { signal });
  scroller.addEventListener("scroll", () => {
    headings.scrollLeft = scroller.scrollLeft;
  });
  scroller.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || scroller.scrollWidth <= scroller.clientWidth) return;
    event.preventDefault();
    scroller.scrollLeft += (step * headings.clientWidth) / 2;
  });
  scroller.addEventListener("mousemove", ({ target, offsetX }) => {
    if (!(target instanceof HTMLCanvasElement)) return;
    const pupil = list.rowAt(target);
    const cells = inPart(pupil?.cells ?? []);
    const cell = cells[Math.floor((offsetX / target.clientWidth) * cells.length)];
    if (pupil && cell) fill(root, { pointed: inWords(report, pupil, cell) });
  });
  scroller.addEventListener("mouseleave", () => fill(root, { pointed: HOW_TO }));
  onActions(scroller, {
    pupil: (pressed) => {
      const pupil = list.rowAt(pressed);
      if (pupil) openPupil(report, pupil);
    },
  });
  return redraw();
}

/** @type {(root: HTMLElement, pupil: ReportPupil, cells: ReportCell[], first: number, paint: ReturnType<typeof cellPainter>) => HTMLElement} */
function drawRow(root, { name, counts, score }, cells, first, paint) {
  const row = fill(stamp(root, "pupil"), {
    "pupil-name": name,
    hits: `${number(counts.right)} de ${number(counts.asked)}`,
    mark: counts.mark === null ? "–" : decimal(counts.mark),
    score: number(score),
  });
  field(row, "pupil-name").title = name;
  if (cells.length === 0) return row;
  const canvas = row.appendChild(paint(cells.map(({ outcome }) => outcome)));
  const words = cells.map(({ outcome }, at) => `${first + at + 1}: ${OUTCOMES[outcome].word}`);
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", words.join(", "));
  return row;
}

/** In turns, a column is a different question for each seat. @type {(root: HTMLElement, report: Report, column: number) => HTMLElement} */
function drawHeading(root, { in_turns, questions }, column) {
  const heading = fill(stamp(root, "heading"), { number: column + 1 });
  if (in_turns) return heading;
  const { question, trees, counts } = questions[column];
  const share = counts.percent === null ? "" : ` (${percent(counts.percent)} de aciertos)`;
  heading.title = `${spoken(question.text, trees?.text)}${share}`;
  return fill(heading, { share: counts.percent === null ? "–" : `${counts.percent}%` });
}

/** @type {(root: HTMLElement, report: Report) => void} */
function drawLegend(root, { pupils }) {
  const paint = cellPainter(NARROWEST);
  const outcomes = /** @type {ReportOutcome[]} */ (Object.keys(OUTCOMES));
  const inUse = outcomes.filter((outcome) =>
    pupils.some(({ cells }) => cells.some((cell) => cell.outcome === outcome)),
  );
  const entries = inUse.map((outcome) => {
    const entry = document.createElement("li");
    entry.append(paint([outcome]), OUTCOMES[outcome].word);
    return entry;
  });
  find(root, ".report-legend").replaceChildren(...entries);
}

/** @type {(report: Report, pupil: ReportPupil, cell: ReportCell) => string} */
function inWords({ questions }, { name }, { question: index, outcome, chosen }) {
  const { question, trees } = questions[index];
  const given = chosen === null ? "" : spoken(question.options[chosen], trees?.options[chosen]);
  const answer = given && ` («${isolated(given)}»)`;
  const text = isolated(spoken(question.text, trees?.text));
  return `${isolated(name)}: ${OUTCOMES[outcome].word}${answer} · ${text}`;
}
