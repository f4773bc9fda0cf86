// A match, on the same set as the game for one. `turns.js`, `all-at-once.js` and `programme.js`
// each draw a format; what they share is here: following Rust, the room, and the host's pause.

import * as backend from "../../app/backend.js";
import { copyOf, find, onActions, stamp } from "../../app/dom.js";
import { load, show } from "../../app/router.js";
import { Emcee, momentOf } from "../../parts/emcee.js";
import { sendCue } from "../../parts/match/cues.js";
import { gameOf } from "../../parts/match/game.js";
import { hostControls } from "../../parts/match/host.js";
import { reboundOf } from "../../parts/match/rebound.js";
import { clearEarlierNotices } from "../../parts/notices.js";
import { openPresenter } from "../../parts/presenter-window.js";
import { roomSign } from "../../parts/room/sign.js";
import { Curtain } from "../question/pause.js";
import { AllAtOnce } from "./all-at-once.js";
import { Programme } from "./programme.js";
import { Turns } from "./turns.js";

/** @import { MatchCue, MatchScene, MatchView } from "rust" */
/** @typedef {(cue: MatchCue, seen?: MatchView) => Promise<void>} Send */

const FORMATS = { turnos: Turns, todos: AllAtOnce, programa: Programme };

/** @type {import("../../app/router.js").Mount} */
export async function mount(root, signal) {
  const [first, set] = await Promise.all([backend.currentMatch(), load("question")]);
  root.prepend(copyOf(set.markup));
  find(root, ".ladder-side").replaceWith(stamp(root, "side"));
  find(root, ".play").dataset.match = first.view.format;
  clearEarlierNotices();
  if (first.view.has_phones) {
    find(root, ".match-side-body").after(roomSign(true, signal));
    // After a restart. A room that cannot open says why, and the match can still be ended.
    backend.openRoom();
  }

  let scene = first;
  /** @type {Send} */
  const send = (cue, seen = scene.view) => sendCue(seen, cue).then(follow);

  const emcee = new Emcee(find(root, ".emcee"), "match", signal);
  const format = new FORMATS[first.view.format](root, send, signal);
  /** @type {(view: MatchView) => void} */
  let drawHost = () => {};
  /** @param {HTMLElement} dialog */
  const furnish = (dialog) => {
    drawHost = hostControls(find(dialog, ".curtain-host"), send);
    find(dialog, ".curtain-exits").prepend(stamp(root, "presenter"));
    onActions(dialog, { presenter: openPresenter });
  };
  const curtain = new Curtain(root, { resume: () => send({ kind: "resume" }), furnish }, signal);
  onActions(root, { pause: () => send({ kind: "pause" }) });

  /** @param {MatchScene} next */
  function follow(next) {
    if (signal.aborted || next.revision <= scene.revision) return;
    scene = next;
    draw();
  }

  function draw() {
    const { view } = scene;
    if (view.beat === "over") return show("podium");
    curtain.draw(view.paused);
    if (view.paused) drawHost(view);
    const active = view.turns && (reboundOf(view.turns) ?? view.turns).seat;
    emcee.follow({
      key: [view.id, view.turn, view.beat, momentOf(gameOf(view))],
      isForSeat: active !== null && view.seats[active].read_aloud,
      isPaused: view.paused,
      isSuspense: view.beat === "suspense",
    });
    return format.draw(view);
  }

  return () => {
    draw();
    backend.on("match", follow, signal);
    backend.on(
      "match_tick",
      ({ revision, clock }) => revision === scene.revision && format.clock.draw(clock),
      signal,
    );
    // The presenter's window may have moved on while this screen loaded.
    backend.currentMatch().then(follow);
  };
}
