// El programa: the empty chair, the race for it, and a contestant's game with the room's real help.

import { field, fill, find, onActions, stamp } from "../../app/dom.js";
import { isolated } from "../../app/format.js";
import { playEffect, playMusic } from "../../app/sound.js";
import { saveCheque } from "../../parts/cheque.js";
import { tell } from "../../parts/emcee.js";
import { drawLadder } from "../../parts/ladder.js";
import { LIFELINES } from "../../parts/lifelines.js";
import { programmeActions } from "../../parts/match/programme-actions.js";
import { lightStage } from "../../parts/pictures.js";
import { drawInvitation } from "../../parts/room/invitation.js";
import { roomPart } from "../../parts/room/templates.js";
import { watchRoom } from "../../parts/room/watch.js";
import { drawPicture } from "../question/picture.js";
import { fitSpot, keepPanel } from "../question/spot.js";
import { HotSeat } from "./hot-seat.js";
import { offerShortly, setInterlude } from "./interlude.js";
import { drawInterval } from "./interval.js";
import { drawRace, drawRaceResult } from "./race.js";
import { drawTally } from "./tally.js";
import { drawBars } from "./votes.js";

/** @import { ChairView, MatchView } from "rust" */

export class Programme {
  /** @type {MatchView | null} */
  #view = null;
  #drawn = "";

  /**
   * @param {HTMLElement} root
   * @param {import("./match.js").Send} send
   * @param {AbortSignal} signal
   */
  constructor(root, send, signal) {
    this.root = root;
    this.signal = signal;
    this.seat = new HotSeat(root, send, signal);
    this.clock = this.seat.set.clock;
    this.ladder = stamp(root, "chair-ladder");
    this.tally = stamp(root, "tally");
    this.invitation = roomPart("invitation");
    find(root, ".match-side-body").append(this.ladder, this.invitation, this.tally);
    watchRoom((room) => {
      this.invitation.hidden = !room;
      if (room) drawInvitation(this.invitation, room);
    }, signal);
    this.followActions = programmeActions(root, send, signal);
    onActions(root, {
      ready: () => send({ kind: "ready" }),
      reveal: () => send({ kind: "reveal" }),
      "save-cheque": () => this.#view?.cheque && saveCheque(this.#view.cheque),
      // From the chair, it is the contestant who goes on.
      continue: () => this.#view?.beat === "race_result" && send({ kind: "continue" }),
    });
  }

  /** @param {MatchView} view */
  draw(view) {
    const [{ root }, { programme, beat }, before] = [this, view, this.#view];
    if (!programme) return;
    const { chair, race } = programme;
    this.#view = view;
    this.followActions(view);
    const asking = chair ? chair.game.reveal === null : beat === "race";
    this.tally.hidden = !asking;
    if (chair) drawTally(this.tally, view, chair.audience, chair.answered);
    else if (race) drawTally(this.tally, view, race.competing, race.answered);

    // Most views bring only one more ballot.
    const names = chair ? view.seats[chair.friend ?? chair.seat].name : "";
    const drawn = JSON.stringify([
      view.turn,
      beat,
      names,
      chair?.game,
      race ? null : !chair && view,
    ]);
    if (drawn !== this.#drawn) {
      this.#drawn = drawn;
      find(root, ".play").dataset.beat = beat;
      fill(root, { "side-title": view.title });
      this.ladder.hidden = find(root, ".play-score").hidden = !chair;
      if (chair) this.#drawChair(view, chair, beat !== before?.beat);
      else this.#drawEmptyChair(view, beat !== before?.beat || view.turn !== before.turn);
    }
    if (view.clock) this.clock.draw(view.clock);
    else this.clock.putAway();
  }

  /** @type {(view: MatchView, isNew: boolean) => void} */
  #drawEmptyChair(view, isNew) {
    const [{ root }, race] = [this, view.programme?.race];
    this.seat.set.clear();
    drawPicture(root, { picture: null, question: "", answers: [] });
    lightStage({ tension: race ? 2 : 1 });
    playMusic(view.beat === "race" ? "tension-2" : "menu");
    const heading = !race
      ? drawInterval(root, view, isNew, this.signal)
      : race.result
        ? drawRaceResult(root, view, race, race.result)
        : drawRace(root, race);
    if (isNew) offerShortly(root, heading);
  }

  /** @type {(view: MatchView, chair: ChairView, isNewBeat: boolean) => void} */
  #drawChair(view, chair, isNewBeat) {
    const [{ root }, { game, votes, given_back }] = [this, chair];
    setInterlude(root, null);
    keepPanel(root, "race-call", null, () => this.tally);
    // Before the verdict, which then stands to their right.
    const hasVotes = votes?.some(Boolean) && game.reveal?.verdict !== "annulled";
    keepPanel(root, "votes", hasVotes ? votes : null, (counts) =>
      drawBars(root, { answers: game.answers, marks: [] }, counts),
    );
    this.seat.draw(view, game);
    fill(root, { player: game.player });
    drawLadder(this.ladder, game.ladder, game.unit);

    const back = given_back && !game.reveal ? LIFELINES[given_back].short : null;
    const help = helpInWords(view, chair) ?? (back && ["Nadie responde", `Recupera «${back}».`]);
    keepPanel(root, "room-help", help || null, ([headline, detail]) => {
      tell(`${headline}. ${detail}`);
      return fill(stamp(root, "room-help"), { "help-headline": headline, "help-detail": detail });
    });
    fitSpot(root);
    if (!this.seat.set.isIdle) return;
    find(root, ".play-choices").replaceWith(stamp(root, view.beat));
    if (isNewBeat && view.beat !== "dialling")
      playEffect(view.beat === "poll" ? "audience" : "friend");
    offerShortly(root, field(root, "question"));
  }
}

/** @type {(view: MatchView, chair: ChairView) => string[] | null} */
function helpInWords({ beat, seats }, { seat, friend }) {
  const who = isolated(seats[friend ?? seat].name);
  if (beat === "poll") return ["¡Vota el público!", "Cada cual vota en su móvil."];
  if (beat === "dialling") return ["Llamada", `¿A quién llama ${who}?`];
  return beat === "call" ? [`Llamando a ${who}`, "Mira tu móvil: ¿cuál es?"] : null;
}
