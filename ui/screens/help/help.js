import { field, fill, fillList, setIcon, setText, showOnlyAbout, stamp } from "../../app/dom.js";
import { onKeys } from "../../app/input.js";
import { show } from "../../app/router.js";
import { fetchOverview } from "../../app/settings.js";
import { drawLadder } from "../../parts/ladder.js";
import { LIFELINES } from "../../parts/lifelines.js";
import { drawModeTabs } from "../../parts/mode-tabs.js";

/** @import { FormatInfo, Lifeline, MatchFormat, ModeInfo } from "rust" */

/** Shown for the mode that has no rules until the player writes them. */
const OWN_RULES = {
  sentences: [
    "Parte de cualquiera de los otros modos y cámbialo a tu gusto.",
    "Elige cuántas preguntas, en qué orden y de qué categorías.",
    "Juega con más tiempo o sin reloj, por puntos o con tus propios premios.",
    "Para estudiar, activa «Seguir aunque falle»: se hacen todas las preguntas.",
    "Tras cada respuesta se muestra la explicación.",
  ],
  lifelines: /** @type {Lifeline[]} */ (Object.keys(LIFELINES)),
};

/** @type {Record<MatchFormat, { sentences: string[], lifelines: Lifeline[] }>} */
const BESIDE_THE_RULES = {
  turnos: {
    sentences: [
      "Cada jugador puede tener su nivel, sus paquetes y su reloj: así un niño puede ganar a un adulto.",
      "También se puede jugar con rebote, o con las reglas de cualquier modo.",
    ],
    lifelines: ["fifty", "friend", "swap"],
  },
  todos: {
    sentences: [
      "Las tarjetas se imprimen desde «Jugar juntos»: una hoja para cada equipo.",
      "Con «Abrir sala» se responde desde el móvil: hasta 300, en la misma wifi y sin internet.",
    ],
    lifelines: [],
  },
  programa: {
    sentences: ["Si nadie vota o nadie contesta a la llamada, el comodín se devuelve."],
    lifelines: ["fifty", "friend", "audience", "swap"],
  },
};

/** @type {import("../../app/router.js").Mount} */
export async function mount(root, signal) {
  const { modes, formats, settings } = await fetchOverview();

  /** @param {ModeInfo} mode */
  function explainMode({ id, title, rules }) {
    explain(root, "mode", title, rules ?? OWN_RULES);
    markTab(root, `[data-mode=${id}]`);
    field(root, "walk-away-key").hidden = rules?.walk_away === "never";
    field(root, "ladder").hidden = !rules;
    if (rules) drawLadder(field(root, "ladder"), rules.ladder, rules.unit);
  }

  /** @param {FormatInfo} format */
  function explainFormat({ id, title, most_seats, sentences }) {
    const more = BESIDE_THE_RULES[id];
    const how = id === "programa" ? "con «Abrir sala»" : `de 2 a ${most_seats} jugadores o equipos`;
    const who = `En «Jugar juntos», ${how}.`;
    explain(root, id, title, { ...more, sentences: [who, ...sentences, ...more.sentences] });
    markTab(root, `[data-format=${id}]`);
    field(root, "walk-away-key").hidden = true;
    field(root, "ladder").hidden = true;
  }

  drawModeTabs(field(root, "modes"), modes, explainMode);
  for (const format of formats) {
    const tab = setText(stamp(document, "mode-tab"), format.title);
    tab.dataset.format = format.id;
    tab.addEventListener("click", () => explainFormat(format));
    field(root, "formats").append(tab);
  }
  explainMode(modes.find(({ id }) => id === settings.mode) ?? modes[0]);
  onKeys({ escape: () => show("menu") }, signal);
  return undefined;
}

/**
 * @param {HTMLElement} root
 * @param {"mode" | MatchFormat} subject Shows the parts whose `data-about` names it.
 * @param {string} title
 * @param {{ sentences: string[], lifelines: Lifeline[] }} rules
 */
function explain(root, subject, title, { sentences, lifelines }) {
  showOnlyAbout(root, subject);
  fill(root, {
    "mode-title": title,
    "lifelines-title": lifelines.length ? "Comodines" : "Sin comodines",
  });
  fillList(field(root, "sentences"), sentences);
  field(root, "lifelines").replaceChildren(
    ...lifelines.map((lifeline) => drawLifeline(root, lifeline)),
  );
}

/** @type {(root: HTMLElement, chosen: string) => void} */
function markTab(root, chosen) {
  for (const tab of root.querySelectorAll(".tab"))
    tab.setAttribute("aria-pressed", String(tab.matches(chosen)));
}

/** @type {(root: HTMLElement, lifeline: Lifeline) => HTMLElement} */
function drawLifeline(root, lifeline) {
  const { name, key, effect } = LIFELINES[lifeline];
  const item = fill(stamp(root, "lifeline"), { "lifeline-name": name, key, effect });
  setIcon(item, lifeline);
  return item;
}
