// A player's screen: draws each view, and turns taps into cues.

import { field, fill, find } from "../app/dom.js";
import { amount } from "../app/format.js";
import { drawText } from "../parts/markup.js";
import { drawBoard, drawClock, drawReview } from "./board.js";
import { inTheProgramme } from "./programme.js";
import { playingAlong } from "./scene.js";

/** @import { PhoneCue, PhoneView } from "rust" */
/** @import { Hand, Offer, Scene } from "./scene.js" */

const [header, root] = [find(document, "header"), find(document, ".seat")];

export class Seat {
  /** @type {PhoneView | null} */
  #view = null;
  #hasReturned = false;

  /** @param {(cue: PhoneCue) => void} deliver */
  constructor(deliver) {
    this.deliver = deliver;
    /** @type {Hand} */
    this.hand = {
      picked: [],
      isLeaving: false,
      sent: null,
      hold: (held) => {
        Object.assign(this.hand, held);
        this.#redraw();
      },
      send: (action) => {
        if (this.hand.sent || !this.#view) return;
        const sent = /** @type {PhoneCue} */ ({ ...action, turn: this.#view.turn });
        deliver(sent);
        this.hand.hold({ sent });
      },
    };
  }

  get isOver() {
    return this.#view?.phase === "end";
  }

  returned() {
    this.#hasReturned = true;
  }

  refused() {
    this.hand.hold({ sent: null });
  }

  /** @param {PhoneView} view */
  draw(view) {
    const [{ hand }, before] = [this, this.#view];
    this.#view = view;
    // A tap made while the line was down is not lost.
    const isOwed = this.#hasReturned && hand.sent?.turn === view.turn && view.can_answer;
    if (isOwed && hand.sent) this.deliver(hand.sent);
    else hand.sent = null;
    this.#hasReturned = false;
    if (view.turn !== before?.turn) Object.assign(hand, { picked: [], isLeaving: false });
    if (view.phase !== before?.phase) window.scrollTo(0, 0);

    header.hidden = false;
    const isInChair = view.part?.kind === "contestant" ? view.part : null;
    const score = amount(isInChair?.prize ?? view.score, (isInChair ?? view).unit);
    fill(header, { player: view.name, score });
    drawClock(root, view.clock);
    drawReview(root, view.review);
    this.#redraw();
  }

  /** Says why there is no game on this page. @type {(detail: string, offers?: Offer[]) => void} */
  stand(detail, offers) {
    this.leave();
    drawScene(null, { headline: "Millonario", detail, offers });
  }

  leave() {
    this.#view = null;
    header.hidden = root.hidden = true;
    drawClock(root, null);
    drawReview(root, []);
  }

  #redraw() {
    const view = this.#view;
    if (!view) return;
    if (view.paused) return drawScene(null, { headline: "Pausa", detail: "Seguimos enseguida." });
    if (view.entering) return drawScene(null, { headline: "Mira la pantalla…" });
    drawScene(view, (view.part ? inTheProgramme : playingAlong)(view, this.hand));
  }
}

/** @type {(view: PhoneView | null, scene: Scene) => void} */
function drawScene(view, scene) {
  const { headline = "", detail = "", tone, offers = [] } = scene;
  const note = fill(find(root, ".note"), { headline, detail });
  root.hidden = false;
  document.body.dataset.phase = view?.phase ?? "";
  if (tone) note.dataset.tone = tone;
  else delete note.dataset.tone;
  const result = view?.result;
  drawText(field(note, "explanation"), result?.explanation ?? "", result?.explanation_markup);
  drawBoard(root, view, scene);
  find(root, ".offers").replaceChildren(...offers.map(buttonFor));
}

/** @param {Offer} offer */
function buttonFor({ id, label, press, isUsual }) {
  const button = Object.assign(document.createElement("button"), {
    className: isUsual ? "lozenge gold" : "lozenge",
    textContent: label,
    disabled: !press,
  });
  button.dataset.action = id;
  // The second of a double tap would land on whatever has taken the first one's place.
  button.onclick = ({ detail }) => detail < 2 && press?.();
  return button;
}
