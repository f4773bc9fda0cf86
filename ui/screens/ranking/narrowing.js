// The two controls that cut a table down: to each player's best, and to one set of rules.

import { findAs } from "../../app/dom.js";
import { counted } from "../../app/format.js";

/** @import { Narrowing, Ranking } from "rust" */

export class NarrowingControls {
  /**
   * @param {HTMLElement} root
   * @param {() => unknown} onChange
   */
  constructor(root, onChange) {
    this.bestOnly = findAs(root, "[data-field=best-only]", HTMLInputElement);
    this.rules = findAs(root, "[data-field=rules]", HTMLSelectElement);
    for (const control of [this.bestOnly, this.rules]) control.addEventListener("change", onChange);
  }

  /** @returns {Narrowing} */
  read() {
    return { best_only: this.bestOnly.checked, rules: this.rules.value || null };
  }

  /** @param {Ranking} ranking */
  draw({ narrowing, ranked, games, rules_choices: choices }) {
    const options = choices.map(({ key, summary, sentences, games }) => {
      const text = `${summary} (${counted(games, "partida")})`;
      const option = new Option(text, key, false, key === narrowing.rules);
      return Object.assign(option, { title: sentences.join(" ") });
    });
    this.rules.replaceChildren(new Option("Comparar por reglas…", ""), ...options);
    if (narrowing.rules) this.rules.options[0].text = "Todas las reglas, por fecha";
    this.rules.title = this.rules.selectedOptions[0].title;
    this.rules.hidden = choices.length === 0;
    // Games with different rules have no best.
    this.bestOnly.parentElement?.toggleAttribute("hidden", !ranked || games === 0);
  }
}
