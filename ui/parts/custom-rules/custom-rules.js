// The dialog of Personalizada. It passes on what was typed: Rust says what is wrong with it.

import * as backend from "../../app/backend.js";
import { latestOnly } from "../../app/dom.js";
import { fetchMarkup } from "../../app/markup.js";
import { closeDialog, confirm, openDialog } from "../dialogs.js";
import { CustomForm } from "./form.js";

/** @import { CustomRules, GameChoice, ModeInfo } from "rust" */

const markup = fetchMarkup("parts/custom-rules/custom-rules");

/**
 * Resolves with the new rules, or with null if the dialog is cancelled. It saves nothing.
 * @param {GameChoice & { custom: CustomRules }} choice
 * @param {ModeInfo[]} modes
 * @param {{ forSeats?: boolean }} [options] In a match, each seat has a difficulty of its own.
 */
export async function editCustomRules(choice, modes, { forSeats = false } = {}) {
  if (forSeats) choice = { ...choice, custom: { ...choice.custom, difficulty: "normal" } };
  const bases = modes.filter(({ rules }) => rules);
  const [{ content }, first, untouched] = await Promise.all([
    markup,
    backend.checkChoice(choice),
    Promise.all(bases.map(({ id }) => backend.customRulesFrom(id))),
  ]);
  const form = new CustomForm(content, bases);
  form.difficulty.hidden = forSeats;
  form.drawCategories(first.categories, choice.custom.categories);
  form.write({ ...choice.custom, lifeline_cost: first.lifeline_cost });
  form.showCheck(first);

  const check = latestOnly(
    () => backend.checkChoice({ ...choice, custom: form.read() }),
    (result) => form.showCheck(result),
  );
  let base = form.base.selectedIndex;
  form.dialog.addEventListener("input", async ({ target }) => {
    if (target === form.base) base = await startOver(form, untouched, base);
    form.followChange(target);
    await check();
  });
  form.dialog.addEventListener("submit", async (event) => {
    event.preventDefault();
    await check();
    const invalid = form.dialog.querySelector(
      "input[aria-invalid=true], fieldset[aria-invalid=true] input",
    );
    if (invalid instanceof HTMLElement) invalid.focus();
    else closeDialog(form.dialog, "done");
  });
  return (await openDialog(form.dialog)) === "done" ? form.read() : null;
}

/**
 * Fills the form from the mode just picked, asking first if that would lose an edit.
 * @param {CustomForm} form
 * @param {CustomRules[]} untouched What each option of "Partir de" fills in.
 * @param {number} before The option that the form came from.
 * @returns {Promise<number>} The option that it now comes from.
 */
async function startOver(form, untouched, before) {
  const picked = form.base.selectedIndex;
  const question = {
    title: `¿Partir de «${form.base.options[picked].text}»?`,
    detail: "Sus reglas sustituirán a las que has cambiado.",
    yes: "Sustituirlas",
    no: "Conservar las mías",
  };
  const isWanted = form.holds(untouched[before]) || (await confirm(question));
  if (isWanted) form.write(untouched[picked]);
  else {
    form.base.selectedIndex = before;
    // Until the focus comes anew, WebKit takes the refused option for the chosen one.
    form.base.blur();
    form.base.focus();
  }
  return form.base.selectedIndex;
}
