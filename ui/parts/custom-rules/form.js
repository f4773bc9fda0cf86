// The fields of Personalizada: from rules to what is on screen, and back.

import { field, fill, fillList, find, findAs, showFault, stamp } from "../../app/dom.js";
import { drawChoices, tickedIn, tickOnEnter } from "../choices.js";
import { LIFELINES } from "../lifelines.js";

/** @import { CategoryCount, ChoiceCheck, CustomRules, Difficulty, Lifeline, Mode, ModeInfo, Order, RungForm } from "rust" */

const TEXTS = /** @type {const} */ (["length", "seconds", "unit"]);
const TICKS = /** @type {const} */ (["whole_pack", "timed", "play_on"]);

export class CustomForm {
  /**
   * @param {ParentNode} templates
   * @param {ModeInfo[]} bases The modes to start from.
   */
  constructor(templates, bases) {
    this.templates = templates;
    this.dialog = stamp(templates, "custom");
    this.base = findAs(this.dialog, "[name=base]", HTMLSelectElement);
    this.order = findAs(this.dialog, "[name=order]", HTMLSelectElement);
    this.difficulty = findAs(this.dialog, "[name=difficulty]", HTMLSelectElement);
    this.forPoints = findAs(this.dialog, "[value=points]", HTMLInputElement);
    this.forLadder = findAs(this.dialog, "[value=ladder]", HTMLInputElement);
    /** @type {{ row: HTMLElement, amount: HTMLInputElement, net: HTMLInputElement }[]} */
    this.rungs = [];
    this.base.append(...bases.map(({ id, title }) => new Option(title, id)));
    tickOnEnter(this.dialog);
  }

  /**
   * One that was ticked for other packs still holds, so it heads the list, with no questions.
   * @param {CategoryCount[]} present
   * @param {string[]} ticked
   */
  drawCategories(present, ticked) {
    const absent = ticked.filter((name) => !present.some((one) => one.name === name));
    const all = [...absent.map((name) => ({ name, questions: 0 })), ...present];
    const choices = all.map((category) => ({ ...category, value: category.name }));
    drawChoices(field(this.dialog, "categories"), choices, ticked);
    const hint = all.length ? "Si no marcas ninguna, entran todas." : "Estos paquetes no tienen.";
    fill(this.dialog, { "categories-hint": hint });
  }

  /** All but the categories, which belong to the packs and not to a mode. @param {CustomRules} rules */
  write(rules) {
    for (const name of TEXTS) this.#input(name).value = rules[name];
    for (const name of TICKS) this.#input(name).checked = rules[name];
    this.#input("points_cost").value = rules.lifeline_cost?.for_points ?? "";
    this.#input("ladder_cost").value = rules.lifeline_cost?.with_ladder ?? "";
    this.base.value = rules.base;
    this.order.value = rules.order;
    this.difficulty.value = rules.difficulty;
    (rules.for_points ? this.forPoints : this.forLadder).checked = true;
    const lifelines = Object.entries(LIFELINES).map(([value, { name }]) => ({ value, name }));
    drawChoices(field(this.dialog, "lifelines"), lifelines, rules.lifelines);
    this.rungs = rules.rungs.map((rung, index) => this.#drawRung(rung, index + 1));
    field(this.dialog, "rungs").replaceChildren(...this.rungs.map(({ row }) => row));
    this.followChange(null);
  }

  /** @returns {CustomRules} */
  read() {
    return {
      base: /** @type {Mode} */ (this.base.value),
      whole_pack: this.#input("whole_pack").checked,
      length: this.#input("length").value,
      order: /** @type {Order} */ (this.order.value),
      difficulty: /** @type {Difficulty} */ (this.difficulty.value),
      timed: this.#input("timed").checked,
      seconds: this.#input("seconds").value,
      lifelines: /** @type {Lifeline[]} */ (tickedIn(field(this.dialog, "lifelines"))),
      lifeline_cost: {
        for_points: this.#input("points_cost").value,
        with_ladder: this.#input("ladder_cost").value,
      },
      for_points: this.forPoints.checked,
      unit: this.#input("unit").value,
      rungs: this.rungs.map(({ amount, net }) => ({ amount: amount.value, net: net.checked })),
      play_on: this.#input("play_on").checked,
      categories: tickedIn(field(this.dialog, "categories")),
    };
  }

  /** Whether writing these rules would change no field but "Partir de". @param {CustomRules} rules */
  holds(rules) {
    const written = (/** @type {CustomRules} */ one) =>
      JSON.stringify([
        [...TEXTS, ...TICKS].map((name) => one[name]),
        [one.order, one.difficulty, one.for_points, [...one.lifelines].sort()],
        [one.lifeline_cost?.for_points, one.lifeline_cost?.with_ladder],
        one.rungs.map(({ amount, net }) => [amount, net]),
      ]);
    return written(this.read()) === written(rules);
  }

  /** Switches off what a change has made pointless, to spare the player a message. @param {EventTarget | null} changed */
  followChange(changed) {
    const [wholePack, timed, playOn] = TICKS.map((name) => this.#input(name));
    if ((changed === wholePack && wholePack.checked) || (changed === playOn && playOn.checked)) {
      this.forPoints.checked = true;
    }
    if (changed === timed && !timed.checked)
      findAs(this.dialog, "[value=time]", HTMLInputElement).checked = false;
    this.#input("length").disabled = wholePack.checked;
    this.difficulty.disabled = wholePack.checked || this.order.value !== "by_level";
    this.#input("seconds").disabled = !timed.checked;
    field(this.dialog, "ladder-form").hidden = this.forPoints.checked;
    field(this.dialog, "points-form").hidden = !this.forPoints.checked;
    const length = Number(this.#input("length").value);
    for (const [index, { row }] of this.rungs.entries()) row.hidden = !(index < length);
  }

  /** @param {ChoiceCheck} check */
  showCheck({ faults, rules, uses_nets }) {
    for (const name of [...TEXTS, "lifelines", "points_cost", "ladder_cost", "play_on"]) {
      showFault(
        find(this.dialog, `[name=${name}]`),
        faults.find((fault) => fault.field === name)?.message,
      );
    }
    for (const [index, { row, amount }] of this.rungs.entries()) {
      showFault(
        amount,
        faults.find(({ field }) => field instanceof Object && field.rung === index)?.message,
      );
      find(row, "label").hidden = !uses_nets;
    }
    field(this.dialog, "nets-legend").hidden = !uses_nets;
    fillList(field(this.dialog, "custom-sentences"), rules?.sentences ?? []);
  }

  /** @param {string} name */
  #input(name) {
    return findAs(this.dialog, `[name=${name}]`, HTMLInputElement);
  }

  /**
   * @param {RungForm} rung
   * @param {number} number
   */
  #drawRung(rung, number) {
    const row = fill(stamp(this.templates, "rung-form"), { "rung-number": number });
    const [amount, net] = row.querySelectorAll("input");
    find(row, ".fault").id = `rung-${number}-fault`;
    amount.value = rung.amount;
    amount.setAttribute("aria-label", `Premio de la pregunta ${number}`);
    amount.setAttribute("aria-describedby", `rung-${number}-fault`);
    net.checked = rung.net;
    net.setAttribute("aria-label", `La pregunta ${number} es un seguro`);
    return { row, amount, net };
  }
}
