// Todos a la vez: one question for the room, its phones and marked cards, and the standings.

import { fill, find, onActions, stamp } from "../../app/dom.js";
import { onKeys } from "../../app/input.js";
import { playEffect } from "../../app/sound.js";
import { allSaid } from "../../app/voice.js";
import { isReading, tell } from "../../parts/emcee.js";
import { drawLadder } from "../../parts/ladder.js";
import { CLOSEST } from "../../parts/light.js";
import { Marks } from "../../parts/match/marks.js";
import { alsoTied, placingRow, placingsInWords } from "../../parts/match/placings.js";
import { withCards, withDevices } from "../../parts/match/templates.js";
import { dealBoard, drawAnswers } from "../question/board.js";
import { goOnWithEnter } from "../question/choices.js";
import { questionInWords, setMood } from "../question/cues.js";
import { drawPicture } from "../question/picture.js";
import { raiseSet, readable } from "../question/set.js";
import { offerShortly, setInterlude } from "./interlude.js";
import { drawTally } from "./tally.js";
import { drawVotes } from "./votes.js";

/** @import { MatchBeat, MatchView, RoundView } from "rust" */

/** The template of what the host can do next. @type {Partial<Record<MatchBeat, string>>} */
const STRIPS = { question: "thinking", marking: "marking" };

export class AllAtOnce {
  /** @type {MatchView | null} */
  #view = null;
  #drawn = "";
  /** A view whose question is whole on stage, until Rust has been told. @type {MatchView | null} */
  #unreported = null;

  /**
   * @param {HTMLElement} root
   * @param {import("./match.js").Send} send
   * @param {AbortSignal} signal
   */
  constructor(root, send, signal) {
    this.root = root;
    this.send = send;
    find(root, ".play-score").replaceWith(stamp(root, "group-score"));
    find(root, ".lifelines").remove();
    this.clock = raiseSet(root, () => this.#view?.round, signal);
    this.tally = stamp(root, "tally");
    find(root, ".play-score").after(this.tally);
    const side = find(root, ".match-side-body");
    this.marks = new Marks(side, send, signal);
    this.ladder = stamp(root, "group-ladder");
    side.append(this.ladder);
    onActions(root, {
      "stop-clock": () => send({ kind: "stop_clock" }),
      reveal: () => send({ kind: "reveal" }),
      continue: () => send({ kind: "continue" }),
    });
    onKeys({ escape: () => send({ kind: "pause" }) }, signal);
    goOnWithEnter(root, signal);
  }

  /** @param {MatchView} view */
  draw(view) {
    const [{ root }, { round, beat }, before] = [this, view, this.#view];
    if (!round) return;
    this.#view = view;
    const isOpen = round.reveal === null;
    this.tally.hidden = !(isOpen && view.has_phones);
    if (!this.tally.hidden) drawTally(this.tally, view, withDevices(view), round.answered);

    // Most views of a match with phones bring only one more ballot.
    const cards = withCards(view).map((seat) => [view.seats[seat], round.marks[seat]]);
    const drawn = JSON.stringify([view.turn, beat, isOpen, cards]);
    if (view.clock) this.clock.draw(view.clock);
    else this.clock.putAway();
    this.#reportShown();
    if (isOpen && drawn === this.#drawn) return;
    this.#drawn = drawn;

    const showsCards = isOpen && cards.length > 0;
    find(root, ".play").toggleAttribute("data-cards", cards.length > 0);
    fill(root, {
      "match-title": view.title,
      climbed: round.climbed,
      "climbed-words": round.climbed === 1 ? "acierto del grupo" : "aciertos del grupo",
      "side-title": showsCards ? "Tarjetas" : "Escalera del grupo",
    });
    [this.marks.list.hidden, this.ladder.hidden] = [!showsCards, showsCards];
    this.marks.draw(view);
    if (!showsCards) drawLadder(this.ladder, round.ladder, view.unit);
    setMood(round);

    if (beat === "standings") this.#drawStandings(view);
    else this.#drawQuestion(view, round, round.number !== before?.round?.number);
    if (beat === "marking" && before?.beat === "question") {
      playEffect("timeout");
      tell("¡Tarjetas arriba!");
    }
    this.#drawStrip(view, round, beat !== before?.beat || view.turn !== before.turn);
  }

  /** @type {(view: MatchView, round: RoundView, isNew: boolean) => void} */
  #drawQuestion(view, round, isNew) {
    const { root } = this;
    if (isNew) setInterlude(root, null);
    drawPicture(root, round);
    if (isNew) dealBoard(root, round, (letter) => this.marks.markNext(letter));
    drawAnswers(root, round, null, view.beat !== "marking");
    drawVotes(root, round);
    if (!isNew || round.reveal) return;
    playEffect(round.staging.closeness === CLOSEST ? "stakes" : "question");
    tell(questionInWords(round));
    if (view.clock) this.#present(view);
  }

  /** Keeps the clock waiting for the voice. @param {MatchView} view */
  async #present(view) {
    const held = isReading() && this.send({ kind: "presenting" }, view);
    await Promise.all([held, readable(this.root), allSaid()]);
    if (view.turn === this.#view?.turn) this.#unreported = view;
    this.#reportShown();
  }

  #reportShown() {
    if (!this.#unreported || this.#view?.paused) return;
    this.send({ kind: "shown" }, this.#unreported);
    this.#unreported = null;
  }

  /** @param {MatchView} view */
  #drawStandings(view) {
    const panel = fill(stamp(this.root, "standings"), { "also-tied": alsoTied(view) });
    find(panel, "ol").append(...view.placings.map((placing) => placingRow(view, placing)));
    setInterlude(this.root, panel);
    tell(`Clasificación. ${placingsInWords(view)}`);
  }

  /** @type {(view: MatchView, round: RoundView, isNewBeat: boolean) => void} */
  #drawStrip(view, round, isNewBeat) {
    const { root } = this;
    const cards = withCards(view).length;
    const strip = view.beat === "question" && !cards ? "answering" : STRIPS[view.beat];
    if (isNewBeat) find(root, ".play-choices").replaceWith(stamp(root, strip ?? "next"));
    if (view.beat === "marking") {
      const marked = `${round.marks.filter(Boolean).length} de ${cards} anotadas`;
      fill(root, { marked, "last-letter": round.answers.at(-1)?.letter ?? "" });
    }
    if (isNewBeat)
      offerShortly(root, find(root, view.beat === "standings" ? ".standings h1" : ".card h1"));
  }
}
