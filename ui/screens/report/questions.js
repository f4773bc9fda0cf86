// How each question went: as a card of the summary, and as a row of the whole list.

import { field, fill, find, findAs, setIcon, stamp } from "../../app/dom.js";
import { decimal, isolated, number, percent } from "../../app/format.js";
import { LazyList } from "../../parts/lazy-list.js";
import { drawText, spoken } from "../../parts/markup.js";
import { addThumbnail } from "../../parts/question-picture.js";
import { OUTCOMES } from "./outcomes.js";

/** @import { Report, ReportQuestion } from "rust" */

/** @param {Report} report */
export const hardestFirst = ({ summary, questions }) =>
  summary.hardest_first.map((index) => questions[index]);

/** @type {(root: HTMLElement, report: Report, signal: AbortSignal) => unknown} */
export const drawQuestions = (root, report, signal) =>
  new LazyList(field(root, "questions"), hardestFirst(report), (one) => drawRow(root, one), signal);

/** Its right answer, and the wrong one that tempted most. @type {(root: HTMLElement, asked: ReportQuestion) => HTMLElement} */
export function drawMissed(root, asked) {
  const card = drawCommon(root, "missed", asked, true);
  const options = [rightOf(asked), ...asked.tempting.slice(0, 1)];
  const whose = asked.asked_of ? ` · ${isolated(asked.asked_of)}` : "";
  field(card, "options").append(...options.map((option) => drawOption(root, asked, option)));
  field(card, "text").title = spoken(asked.question.text, asked.trees?.text);
  return fill(card, { facts: `Pregunta ${number(asked.number)}${whose}` });
}

/** @type {(root: HTMLElement, asked: ReportQuestion) => HTMLElement} */
function drawRow(root, asked) {
  const { counts, votes, seconds, asked_of } = asked;
  const row = drawCommon(root, "asked", asked, false);
  const wrong = [...votes.keys()].filter((option) => option !== rightOf(asked));
  const options = [rightOf(asked), ...wrong.sort((one, other) => votes[other] - votes[one])];
  if (!asked.voided)
    field(row, "options").append(...options.map((option) => drawOption(root, asked, option)));
  const facts = [
    `Pregunta ${number(asked.number)}`,
    asked_of && `le tocó a ${isolated(asked_of)}`,
    counts.unanswered > 0 && `${number(counts.unanswered)} sin responder`,
    counts.absent > 0 && `${number(counts.absent)} sin participar`,
    seconds !== null && `${decimal(seconds)}\u00a0s de media`,
  ];
  return fill(row, { facts: facts.filter(Boolean).join(" · ") });
}

/** @type {(root: HTMLElement, template: string, asked: ReportQuestion, compact: boolean) => HTMLElement} */
function drawCommon(root, template, { question, trees, counts, voided }, compact) {
  const item = fill(stamp(root, template), {
    share: voided ? OUTCOMES[voided].word : percent(counts.percent ?? 0),
    hits: voided ? "no cuenta" : `${number(counts.right)} de ${number(counts.asked)}`,
  });
  item.toggleAttribute("data-voided", voided !== null);
  item.style.setProperty("--share", String((counts.percent ?? 0) / 100));
  drawText(field(item, "text"), question.text, trees?.text, { compact });
  addThumbnail(find(item, "div"), question.picture);
  return item;
}

/** @type {(root: HTMLElement, asked: ReportQuestion, option: number) => HTMLElement} */
function drawOption(root, asked, option) {
  const { question, trees, votes, counts, tempting } = asked;
  const item = fill(stamp(root, "option"), { votes: number(votes[option]) });
  const [kind, icon, label] =
    option === rightOf(asked)
      ? ["right", "check", "Correcta"]
      : tempting.includes(option)
        ? ["tempting", "cross", "Error más elegido"]
        : ["wrong", "dot", "Incorrecta"];
  item.dataset.kind = kind;
  item.title = `${label}: ${spoken(question.options[option], trees?.options[option])}`;
  item.style.setProperty("--share", String(votes[option] / counts.asked));
  setIcon(item, icon);
  findAs(item, "svg", SVGElement).setAttribute("aria-label", label);
  drawText(field(item, "option"), question.options[option], trees?.options[option], {
    compact: true,
  });
  return item;
}

/** @param {ReportQuestion} asked */
const rightOf = ({ question }) => "ABCD".indexOf(question.answer);
