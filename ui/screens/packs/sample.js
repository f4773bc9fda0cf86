// The editor's live card.

import * as backend from "../../app/backend.js";
import { field, find } from "../../app/dom.js";
import { fitText } from "../../parts/fit-text.js";
import { onFormulasReady } from "../../parts/markup.js";
import { drawCard, LETTERS } from "./card.js";

/** @import { QuestionDraft } from "rust" */

/** In rem. */
const SMALLEST = 0.62;
let requests = 0;
let fit = () => {};
// The least size is in pixels, so what fits depends on the window.
window.addEventListener("resize", () => fit());

/** @type {(root: HTMLElement, draft: QuestionDraft) => Promise<void>} */
export async function drawSample(root, draft) {
  const request = ++requests;
  const shown = asPlayed(draft);
  const trees = draft.markup ? await backend.draftTrees(shown) : null;
  if (request !== requests) return;
  const answer = LETTERS[shown.right[0]];
  const card = drawCard(root, { ...shown, answer, trees });
  find(root, ".editor-sample").replaceChildren(card);
  fit = () => {
    if (!card.isConnected) return;
    fitText([field(card, "sample-text")], SMALLEST);
    fitText(
      shown.options.map((_, at) => find(card, `[data-letter=${LETTERS[at]}] p`)),
      SMALLEST,
    );
  };
  fit();
  await onFormulasReady(card, fit);
}

/** Blank options close up only once the right one is chosen: until then, more may be coming. @type {(draft: QuestionDraft) => QuestionDraft} */
function asPlayed(draft) {
  const filled = [...draft.options.keys()].filter((at) => draft.options[at].trim());
  const right = filled.indexOf(draft.right[0]);
  if (right < 0 || filled.length < 2) return draft;
  return { ...draft, options: filled.map((at) => draft.options[at]), right: [right] };
}
