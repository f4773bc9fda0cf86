// Por turnos. Each seat's question is played as in a game for one; this adds whose it is, the
// scores, the rebound and the show of hands.

import { fill, find, onActions, stamp } from "../../app/dom.js";
import { amount, isolated } from "../../app/format.js";
import { onKeys } from "../../app/input.js";
import { playEffect, playMusic } from "../../app/sound.js";
import { tell } from "../../parts/emcee.js";
import { askHands } from "../../parts/match/hands.js";
import { reboundOf } from "../../parts/match/rebound.js";
import { lightStage } from "../../parts/pictures.js";
import { seatBadge, seatColour } from "../../parts/seats.js";
import { keepPanel } from "../question/spot.js";
import { drawHandover, handoverTitle } from "./handover.js";
import { HotSeat } from "./hot-seat.js";
import { setInterlude } from "./interlude.js";
import { drawScores } from "./scores.js";

/** @import { GameView, MatchView, TurnView } from "rust" */

export class Turns {
  /** @type {MatchView | null} */
  #view = null;

  /**
   * @param {HTMLElement} root
   * @param {import("./match.js").Send} send
   * @param {AbortSignal} signal
   */
  constructor(root, send, signal) {
    this.root = root;
    this.send = send;
    this.seat = new HotSeat(root, send, signal);
    this.clock = this.seat.set.clock;
    this.owner = stamp(root, "turn-owner");
    this.scores = stamp(root, "scores");
    find(root, ".play-score").hidden = true;
    find(root, ".match-side-body").append(this.scores);
    onActions(root, { ready: () => send({ kind: "ready" }), pass: () => send({ kind: "pass" }) });
    onKeys({ n: () => this.#view?.beat === "rebound" && send({ kind: "pass" }) }, signal);
  }

  /** @param {MatchView} view */
  draw(view) {
    const [{ root }, turn, before] = [this, view.turns, this.#view];
    if (!turn) return;
    this.#view = view;
    const rebound = reboundOf(turn);
    const active = rebound?.seat ?? turn.seat;
    const name = view.seats[active].name;
    const stakes = stakesOf(turn, view.unit);
    fill(root, { "side-title": turn.sudden_death ? "Muerte súbita" : view.title });
    fill(this.owner, { "active-player": name, "turn-stakes": stakes });
    find(this.owner, ".turn-badge").replaceChildren(seatBadge(active));
    this.owner.style.setProperty("--letters", String(name.length));
    this.owner.style.setProperty("--seat", seatColour(active));
    find(root, ".play").toggleAttribute("data-rebounding", rebound !== null);
    drawScores(root, this.scores, view, active);

    const isNewTurn = view.turn !== before?.turn;
    if (turn.game) this.#drawQuestion(view, turn.game, active);
    else if (isNewTurn) {
      this.seat.set.clear();
      drawHandover(root, turn, view.unit, this.owner);
      lightStage({});
      playMusic("tension-1");
      tell(`${handoverTitle(turn)} ${name}. ${stakes}.`);
    }
    if (view.beat === "rebound" && isNewTurn) {
      playEffect("wrong");
      tell(`Rebote para ${name}. ${stakes}.`);
    }
  }

  /** @type {(view: MatchView, seen: GameView, active: number) => void} */
  #drawQuestion(view, seen, active) {
    const [{ root }, { beat, turns: turn }] = [this, view];
    if (!turn) return;
    if (root.querySelector(".interlude") || !this.owner.isConnected) {
      find(root, ".play-top").prepend(this.owner);
      setInterlude(root, null);
    }
    const game = { ...seen, number: turn.round, length: turn.rounds };
    // The verdict that the room is waiting for is that of whoever answered last.
    if (game.reveal && turn.rebound?.verdict && active !== turn.seat) {
      game.reveal = { ...game.reveal, verdict: turn.rebound.verdict };
      game.score = view.placings.find(({ seat }) => seat === active)?.score ?? 0;
    }
    this.seat.draw(view, game);

    const missed = isolated(view.seats[turn.seat].name);
    const words = `${missed} no ha acertado. ${isolated(view.seats[active].name)} puede probar sin riesgo.`;
    keepPanel(root, "rebound", beat === "rebound" ? words : null, () =>
      fill(stamp(root, "rebound"), { "rebound-words": words }),
    );
    const wasCounting = root.querySelector(".hands") !== null;
    keepPanel(root, "hands", beat === "hands" ? game.answers : null, (answers) =>
      askHands(answers, this.send),
    );
    if (beat === "hands" && !wasCounting) find(root, ".hands input").focus();
  }
}

/** @type {(turn: TurnView, unit: string) => string} */
function stakesOf(turn, unit) {
  const { round, rounds, worth, sudden_death, game } = turn;
  const rebound = reboundOf(turn);
  if (sudden_death) return `Muerte súbita ${round} de ${rounds}`;
  if (rebound) return `Rebote por ${amount(rebound.worth, unit)}`;
  return `Ronda ${round} de ${rounds}${game?.reveal ? "" : ` · +${amount(worth, unit)}`}`;
}
