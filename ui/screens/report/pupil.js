// One pupil's answers, in the dialog that reviews a stored game.

import { amount, counted, decimal, isolated } from "../../app/format.js";
import { notify } from "../../parts/notices.js";
import { openReview } from "../../parts/review/stored.js";

/** @import { Report, ReportCell, ReportPupil } from "rust" */
/** @import { Row } from "../../parts/review/review.js" */

/** @type {(report: Report, pupil: ReportPupil) => unknown} */
export function openPupil(report, { name, counts, score, cells, rebounds }) {
  const rows = cells.flatMap((cell, column) => reviewed(report, cell, column + 1));
  if (rows.length === 0) return notify(`A ${isolated(name)} no le llegó ninguna pregunta.`);
  const won = rebounds.filter(({ outcome }) => outcome === "right").length;
  const facts = [
    counts.mark !== null && `Nota: ${decimal(counts.mark)}`,
    `${counted(counts.right, "acierto")} de ${counts.asked}`,
    counts.absent > 0 && `no participó en ${counts.absent}`,
    rebounds.length > 0 && `${won} de ${counted(rebounds.length, "rebote")}`,
    amount(score, report.about.unit),
  ];
  return openReview(rows, { title: name, detail: facts.filter(Boolean).join(" · ") });
}

/** None for a question that they were not asked. @type {(report: Report, cell: ReportCell, number: number) => Row[]} */
function reviewed({ questions }, { question: index, outcome, chosen }, number) {
  if (outcome === "absent") return [];
  const { question, trees } = questions[index];
  const right = "ABCD".indexOf(question.answer);
  const wrong = outcome === "wrong" ? chosen : null;
  const row = {
    number,
    id: question.id,
    question: question.text,
    picture: question.picture,
    right_answer: question.options[right],
    wrong_answer: wrong === null ? null : question.options[wrong],
    explanation: null,
    verdict: outcome,
    isAnothers: true,
  };
  if (!trees) return [row];
  const markup = {
    question: trees.text,
    right_answer: trees.options[right],
    wrong_answer: wrong === null ? null : trees.options[wrong],
    explanation: null,
  };
  return [{ ...row, markup }];
}
