import * as backend from "../../app/backend.js";
import {
  button,
  field,
  fill,
  find,
  findAs,
  latestOnly,
  onActions,
  setIcon,
  showFault,
  stamp,
} from "../../app/dom.js";
import { onKeys } from "../../app/input.js";
import { show } from "../../app/router.js";
import { changeSettings, fetchLobby } from "../../app/settings.js";
import { playMusic, prepareEffects } from "../../app/sound.js";
import { editCustomRules } from "../../parts/custom-rules/custom-rules.js";
import { markMode } from "../../parts/mode-tabs.js";
import { drawPackPicker, tickPacks } from "../../parts/pack-picker.js";
import { drawRules, fitRules } from "./rules-panel.js";
import { followSetups } from "./setups.js";

/** @import { ChoiceCheck, CustomRules, GameChoice } from "rust" */

/** @type {import("../../app/router.js").Mount} */
export async function mount(root, signal) {
  const lobby = await fetchLobby();
  const { modes, settings } = lobby;
  const name = findAs(root, "#player-name", HTMLInputElement);
  const packList = field(root, "packs");
  const customMode = modes.find(({ rules }) => !rules)?.id ?? settings.mode;
  name.value = settings.player_name;

  /** @type {GameChoice & { custom: CustomRules }} */
  let choice = {
    mode: settings.mode,
    packs: drawPackPicker(packList, lobby, (packs) => choose({ packs })),
    custom: settings.custom,
  };
  /** @type {ChoiceCheck} */
  let checked;
  /** The choice cut down to a small pack, once that offer is taken. @type {CustomRules | null} */
  let offer = null;
  const onShow = () => (offer ? { ...choice, mode: customMode, custom: offer } : choice);

  const check = latestOnly(
    () => backend.checkChoice(onShow()),
    (result) => {
      checked = result;
      const { mode, custom } = onShow();
      const categories = mode === customMode ? custom.categories : [];
      drawRules(root, result, { categories, fitted: offer !== null });
    },
  );

  /**
   * @param {Partial<typeof choice>} changed
   * @param {CustomRules | null} [taken] An offer holds only until the next change.
   */
  function choose(changed, taken = null) {
    choice = { ...choice, ...changed };
    offer = taken;
    markMode(root, onShow().mode);
    button(root, "customise").hidden = onShow().mode !== customMode;
    return check();
  }

  async function customise() {
    const custom = await editCustomRules(onShow(), modes);
    if (custom)
      await Promise.all([choose({ mode: customMode, custom }), changeSettings({ custom })]);
  }

  async function start() {
    button(root, "start").disabled = true;
    try {
      await backend.startGame(name.value, { ...choice, fitted: offer !== null });
      await show("question");
    } catch (error) {
      button(root, "start").disabled = false;
      if (backend.isCommandError(error, "name")) {
        showFault(name, error.message);
        name.focus();
      } else if (checked.faults.length) await customise();
      else if (checked.shortage?.offer) button(root, "fit-to-pack").focus();
      else if (checked.shortage) find(packList, "input").focus();
      else {
        button(root, "start").focus();
        throw error;
      }
    }
  }

  for (const { id, title, rules } of modes) {
    const tagline = rules?.tagline ?? "Con tus propias reglas";
    const traits = rules?.traits.join("\n") ?? "Elige reloj, premios\ny comodines";
    const card = fill(stamp(root, "mode"), { "mode-title": title, tagline, traits });
    card.dataset.mode = id;
    setIcon(card, id);
    card.addEventListener("click", () => choose({ mode: id }));
    // Enter picks a mode; on the one already picked, it plays.
    card.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || onShow().mode !== id) return;
      event.preventDefault();
      button(root, "start").click();
    });
    find(root, ".name-modes").append(card);
  }

  name.addEventListener("input", () => showFault(name));
  find(root, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  onActions(root, {
    customise,
    "fit-to-pack": async () => {
      await choose({}, checked.shortage?.offer);
      button(root, "start").focus();
    },
  });
  followSetups(root, onShow, ({ mode, packs, custom }) =>
    choose({
      mode,
      packs: tickPacks(packList, packs),
      custom: (mode === customMode && custom) || choice.custom,
    }),
  );
  onKeys({ escape: () => show("menu") }, signal);
  await choose({});

  return () => {
    fitRules(root);
    name.select();
    playMusic("menu");
    prepareEffects();
  };
}
