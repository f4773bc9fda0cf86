// The reveal where all answer at once: who chose what, and how the group did.

import { field, fill, find, findAs, setIcon, stamp } from "../../app/dom.js";
import { playEffect } from "../../app/sound.js";
import { burst } from "../../parts/confetti.js";
import { tell } from "../../parts/emcee.js";
import { drawText, onFormulasReady, spoken } from "../../parts/markup.js";
import { seatBadge } from "../../parts/seats.js";
import { VERDICTS } from "../../parts/verdicts.js";
import { fitSpot, keepPanel } from "../question/spot.js";

/** @import { Reveal, RoundView, Verdict } from "rust" */

/** @type {Partial<Record<Verdict, string>>} */
const HEADLINES = {
  right: "¡El grupo sube!",
  wrong: "El grupo no sube",
  unanswered: "Nadie responde",
};

/** @type {(root: HTMLElement, round: RoundView) => void} */
export function drawVotes(root, round) {
  const { reveal, votes, number } = round;
  const hasVotes = reveal?.verdict === "right" || reveal?.verdict === "wrong";
  keepPanel(root, "votes", hasVotes ? votes : null, (counts) => drawBars(root, round, counts));
  keepPanel(root, "verdict", reveal && { number, reveal }, (shown) => {
    cueVerdict(root, round, shown.reveal);
    return drawVerdict(root, shown.reveal);
  });
  fitSpot(root);
}

/** @param {Reveal} reveal */
const headline = ({ verdict }) => HEADLINES[verdict] ?? VERDICTS[verdict].headline;

/** @type {(root: HTMLElement, round: Pick<RoundView, "answers" | "marks">, counts: number[]) => HTMLElement} */
export function drawBars(root, { answers, marks }, counts) {
  const chart = stamp(root, "votes");
  // Among the votes of phones, which are private, a few badges would not fit their bars.
  const areAllCards = marks.filter(Boolean).length === counts.reduce((sum, one) => sum + one);
  for (const [index, { letter, state }] of answers.entries()) {
    const row = fill(stamp(root, "vote"), { letter, votes: counts[index] });
    const voters = [...marks.keys()].filter((seat) => areAllCards && marks[seat] === letter);
    if (state !== "right") findAs(row, "svg", SVGElement).remove();
    row.dataset.state = state;
    row.style.setProperty("--share", String(counts[index] / Math.max(...counts)));
    find(row, ".vote-bar").append(...voters.map(seatBadge));
    find(chart, "ul").append(row);
  }
  chart.style.setProperty("--most", String(Math.max(...counts)));
  return chart;
}

/** @type {(root: HTMLElement, reveal: Reveal) => HTMLElement} */
function drawVerdict(root, reveal) {
  const panel = fill(stamp(root, "verdict"), { headline: headline(reveal) });
  panel.dataset.verdict = reveal.verdict;
  setIcon(panel, VERDICTS[reveal.verdict].icon);
  drawText(field(panel, "explanation"), reveal.explanation ?? "", reveal.explanation_markup);
  onFormulasReady(panel, () => fitSpot(root));
  return panel;
}

/** @type {(root: HTMLElement, round: RoundView, reveal: Reveal) => void} */
function cueVerdict(root, { answers, votes }, reveal) {
  if (reveal.verdict === "right") burst(find(root, ".spot"));
  if (reveal.verdict === "right" || reveal.verdict === "wrong") playEffect(reveal.verdict);
  const index = answers.findIndex(({ state }) => state === "right");
  const right = answers[index];
  const key = right
    ? `Era la ${right.letter}: ${spoken(right.text, right.markup)}. Aciertos: ${votes?.[index]}.`
    : "";
  tell(
    `${headline(reveal)}. ${key} ${spoken(reveal.explanation ?? "", reveal.explanation_markup)}`,
  );
}
