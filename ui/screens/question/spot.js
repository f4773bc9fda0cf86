// The spot above the question: the friend and the audience while it is open, then the verdict.

import { field, fill, find, setIcon, stamp } from "../../app/dom.js";
import { amount } from "../../app/format.js";
import { fitText, overflows } from "../../parts/fit-text.js";
import { CLOSEST } from "../../parts/light.js";
import { drawText, onFormulasReady } from "../../parts/markup.js";
import { VERDICTS } from "../../parts/verdicts.js";

/** @import { Advice, Confidence, GameView, Reveal } from "rust" */

/** @type {Record<Confidence, { words: string, segments: number }>} */
export const CONFIDENCE = {
  sure: { words: "Lo tiene claro", segments: 4 },
  likely: { words: "Bastante probable", segments: 3 },
  torn: { words: "Duda entre dos", segments: 2 },
  guessing: { words: "No lo sabe", segments: 1 },
};

/**
 * Redraws a panel only if its content has changed, so that it does not replay its entrance.
 * @template Content
 * @param {HTMLElement} root
 * @param {string} name Its class.
 * @param {Content | null} content Null takes it away.
 * @param {(content: Content) => HTMLElement} draw
 */
export function keepPanel(root, name, content, draw) {
  const spot = find(root, ".spot");
  const [old, drawn] = [spot.querySelector(`.${name}`), JSON.stringify(content)];
  if (old?.getAttribute("data-drawn") !== drawn) {
    old?.remove();
    const panel = content && draw(content);
    if (panel) spot.appendChild(panel).dataset.drawn = drawn;
  }
  spot.toggleAttribute("data-busy", spot.querySelector(".panel") !== null);
}

/** @type {(root: HTMLElement, game: GameView) => void} */
export function drawSpot(root, game) {
  const { reveal, friend, audience } = game;
  keepPanel(root, "friend", reveal ? null : friend, (advice) => drawFriend(root, advice));
  keepPanel(root, "audience", reveal ? null : audience, (shares) =>
    drawAudience(root, game, shares),
  );
  keepPanel(root, "verdict", reveal, (revealed) => drawVerdict(root, game, revealed));

  const suggested = game.answers.find(({ letter }) => letter === friend?.suggestion);
  if (suggested?.state === "removed") root.querySelector("[data-action=accept-friend]")?.remove();
  fitSpot(root);
}

/** @param {HTMLElement} root */
export function fitSpot(root) {
  if (!root.querySelector(".verdict")) return;
  const explanation = field(root, "explanation");
  fitText([explanation], 0.8);
  if (overflows(explanation)) explanation.tabIndex = 0;
}

/** @type {(root: HTMLElement, advice: Advice) => HTMLElement} */
function drawFriend(root, { friend, words, confidence, suggestion }) {
  const panel = fill(stamp(root, "friend"), {
    friend,
    words: `«${words}»`,
    confidence: CONFIDENCE[confidence].words,
    accept: `Aceptar la ${suggestion}`,
  });
  for (const [index, segment] of panel.querySelectorAll("i").entries()) {
    segment.toggleAttribute("data-lit", index < CONFIDENCE[confidence].segments);
  }
  return panel;
}

/** @type {(root: HTMLElement, game: GameView, shares: number[]) => HTMLElement} */
function drawAudience(root, game, shares) {
  const chart = stamp(root, "audience");
  const most = Math.max(...shares);
  for (const [index, share] of shares.entries()) {
    const bar = fill(stamp(root, "bar"), {
      letter: game.answers[index].letter,
      share: `${share}\u00a0%`,
    });
    bar.style.setProperty("--share", String(share / Math.max(most, 60)));
    bar.toggleAttribute("data-favourite", share === most);
    find(chart, "ul").append(bar);
  }
  return chart;
}

/** @param {GameView} game */
export const hasWonTheTop = ({ reveal, staging }) =>
  reveal?.verdict === "right" && staging.closeness === CLOSEST;

/** @type {(game: GameView, reveal: Reveal) => string} */
export function headline(game, { verdict, won_net }) {
  const { outcome } = game;
  if (hasWonTheTop(game)) return "¡Lo has conseguido!";
  if (outcome?.ending === "walked_away" && verdict === "unanswered")
    return "Te plantas. La respuesta era…";
  return won_net ? "¡Seguro alcanzado!" : VERDICTS[verdict].headline;
}

/** @type {(root: HTMLElement, game: GameView, reveal: Reveal) => HTMLElement} */
function drawVerdict(root, game, reveal) {
  const panel = fill(stamp(root, "verdict"), {
    headline: headline(game, reveal),
    gain: reveal.verdict === "right" ? amount(game.score, game.unit) : "",
  });
  if (game.pace === "explained")
    drawText(field(panel, "explanation"), reveal.explanation ?? "", reveal.explanation_markup);
  onFormulasReady(panel, () => fitSpot(root));
  panel.dataset.verdict = reveal.verdict;
  panel.toggleAttribute("data-golden", reveal.won_net || hasWonTheTop(game));
  setIcon(
    panel,
    hasWonTheTop(game) ? "trophy" : reveal.won_net ? "shield" : VERDICTS[reveal.verdict].icon,
  );
  return panel;
}
