// El dedo más rápido: the four things to order and then, one by one, their order and the quickest.

import { button, field, fill, find, stamp } from "../../app/dom.js";
import { isolated, seconds } from "../../app/format.js";
import { playEffect } from "../../app/sound.js";
import { tell } from "../../parts/emcee.js";
import { seatRow } from "../../parts/match/templates.js";
import { dealBoard, drawAnswers } from "../question/board.js";
import { answerInWords } from "../question/cues.js";
import { keepPanel } from "../question/spot.js";
import { setInterlude } from "./interlude.js";

/** @import { MatchView, RaceResult, RaceView } from "rust" */

/** Gives its heading. @type {(root: HTMLElement, race: RaceView) => HTMLElement} */
export function drawRace(root, race) {
  setInterlude(root, null);
  keepPanel(root, "race-call", true, () => stamp(root, "race-call"));
  dealBoard(root, { ...race, number: 0, length: 0 }, () => {});
  fill(root, { caption: race.category ?? "" });
  button(root, "read-again").hidden = true;
  drawAnswers(root, { ...race, reveal: null }, null, true);
  find(root, ".play-choices").replaceWith(stamp(root, "race"));
  playEffect("question");
  const items = race.answers.map(answerInWords);
  tell([race.question, ...items].join(" "));
  return field(root, "question");
}

/** Gives its heading. @type {(root: HTMLElement, view: MatchView, race: RaceView, result: RaceResult) => HTMLElement} */
export function drawRaceResult(root, view, race, { right_order, explanation, quickest }) {
  const winner = quickest.length ? isolated(view.seats[quickest[0].seat].name) : null;
  const outcome = winner ? `¡${winner}, a la silla!` : "Nadie ha acertado";
  const panel = fill(stamp(root, "race-result"), {
    "race-question": race.question,
    "race-explanation": explanation ?? "",
    "race-outcome": outcome,
  });
  const items = right_order.map((letter, place) => {
    const option = race.answers.find((answer) => answer.letter === letter)?.text ?? "";
    const item = fill(stamp(root, "race-item"), { place: `${place + 1}.º`, letter, option });
    item.style.setProperty("--place", String(place));
    return item;
  });
  find(panel, ".race-order").append(...items);
  const times = quickest.map(({ seat, milliseconds }) =>
    fill(seatRow(stamp(root, "race-time"), view, seat), { time: seconds(milliseconds) }),
  );
  find(panel, ".race-times").append(...times);
  setInterlude(root, panel);

  const strip = stamp(root, "next");
  find(strip, "button").textContent = winner ? "¡A jugar!" : "Otra pregunta";
  find(root, ".play-choices").replaceWith(strip);
  playEffect(winner ? "right" : "wrong");
  tell(`${items.map((item) => field(item, "option").textContent).join(", ")}. ${outcome}`);
  return field(panel, "race-question");
}
