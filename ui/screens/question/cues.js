// The light, the sound and the words that go with each change in the game.

import { find } from "../../app/dom.js";
import { amount } from "../../app/format.js";
import { playBuildUp, playEffect, playMusic } from "../../app/sound.js";
import { burst, shower } from "../../parts/confetti.js";
import { tell } from "../../parts/emcee.js";
import { LIFELINES } from "../../parts/lifelines.js";
import { CLOSEST } from "../../parts/light.js";
import { spoken } from "../../parts/markup.js";
import { announce } from "../../parts/notices.js";
import { lightStage } from "../../parts/pictures.js";
import { CONFIDENCE, hasWonTheTop, headline } from "./spot.js";

/** @import { AnswerView, BoardView, GameView, Lifeline, Reveal, Staging } from "rust" */

/** A wait of this long has a drum roll, and says that it can be skipped. */
export const LONG_WAIT_MS = 2000;

/** @type {(stakes: { tension: number, staging: Staging }, how?: { isGolden?: boolean, isOver?: boolean }) => void} */
export function setMood({ tension, staging: { closeness } }, { isGolden = false, isOver } = {}) {
  lightStage({ tension, closeness, isGolden });
  playMusic(isOver ? null : closeness === CLOSEST ? "summit" : `tension-${tension}`);
}

/** @param {Staging} staging */
export function cueSuspense({ suspense_ms }) {
  playEffect("chosen");
  if (suspense_ms >= LONG_WAIT_MS) playBuildUp(suspense_ms);
}

/** @type {(root: HTMLElement, before: GameView | null, game: GameView) => void} */
export function cue(root, before, game) {
  const isGolden = game.reveal?.won_net || hasWonTheTop(game);
  setMood(game, { isGolden, isOver: game.outcome !== null });
  const lifeline = game.lifelines.find(
    ({ used }, index) => used && before?.lifelines[index].used === false,
  )?.lifeline;
  if (lifeline) playEffect(lifeline);

  if (game.reveal) {
    if (before && !before.reveal) cueVerdict(root, game, game.reveal);
  } else if (game.turn !== before?.turn) {
    // An entrance has its own sounds, and is read aloud part by part.
    if (game.entering) return announce(questionInWords(game));
    if (!lifeline) playEffect("question");
    tell(questionInWords(game));
  } else if (lifeline) {
    tell(helpInWords(game, lifeline));
  }
}

/** @type {(root: HTMLElement, game: GameView, reveal: Reveal) => void} */
function cueVerdict(root, game, reveal) {
  if (hasWonTheTop(game)) {
    playEffect("victory");
    shower(find(root, ".spot"));
  } else if (reveal.verdict === "right") {
    playEffect(reveal.won_net ? "net" : "right");
    burst(find(root, ".spot"));
  } else if (reveal.verdict === "wrong") playEffect("wrong");
  else if (reveal.verdict === "timed_out") playEffect("timeout");

  const right = game.answers.find(({ state }) => state === "right");
  const key = right ? `Era la ${right.letter}: ${spoken(right.text, right.markup)}.` : "";
  const detail = reveal.verdict === "right" ? `Tienes ${amount(game.score, game.unit)}.` : key;
  const explanation =
    game.pace === "explained" ? spoken(reveal.explanation ?? "", reveal.explanation_markup) : "";
  tell(`${headline(game, reveal)} ${detail} ${explanation}`);
}

/** @param {BoardView & { number: number }} board */
export function questionInWords(board) {
  return `Pregunta ${board.number}. ${spoken(board.question, board.question_markup)} ${answersInWords(board)}`;
}

/** @param {AnswerView} answer */
export const answerInWords = ({ letter, text, markup }) => `${letter}: ${spoken(text, markup)}.`;

/** @param {BoardView} board */
function answersInWords({ answers }) {
  const remaining = answers.filter(({ state }) => state !== "removed");
  return remaining.map(answerInWords).join(" ");
}

/** @type {(game: GameView, lifeline: Lifeline) => string} */
function helpInWords(game, lifeline) {
  const { friend, audience, answers } = game;
  if (lifeline === "fifty") return `Quedan ${answersInWords(game)}`;
  if (lifeline === "friend" && friend)
    return `${friend.friend}: ${friend.words} ${CONFIDENCE[friend.confidence].words}.`;
  if (lifeline === "audience" && audience) {
    return audience.map((share, index) => `${answers[index].letter}: ${share} %.`).join(" ");
  }
  return LIFELINES[lifeline].effect;
}
