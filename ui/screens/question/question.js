// The game for one. Rust decides what is on stage and for how long; this draws it and sends cues.

import * as backend from "../../app/backend.js";
import { button, fill, find, onActions } from "../../app/dom.js";
import { amount } from "../../app/format.js";
import { onKeys } from "../../app/input.js";
import { show } from "../../app/router.js";
import { fetchOverview } from "../../app/settings.js";
import { Emcee, momentOf } from "../../parts/emcee.js";
import { drawGameLadder } from "../../parts/ladder.js";
import { clearEarlierNotices } from "../../parts/notices.js";
import { Contestant } from "./contestant.js";
import { GameSet } from "./game-set.js";
import { Curtain } from "./pause.js";

/** @import { Scene } from "rust" */

/** @type {import("../../app/router.js").Mount} */
export async function mount(root, signal) {
  const [first] = await Promise.all([backend.currentScene(), fetchOverview()]);
  fill(root, { "mode-title": first.game.title });
  clearEarlierNotices();

  let scene = first;
  const emcee = new Emcee(find(root, ".emcee"), "game", signal);
  const set = new GameSet(root, signal);
  const contestant = new Contestant(
    set,
    (game, cue) => backend.cue(game, cue).then(follow),
    signal,
  );
  const pause = () => scene.can_pause && contestant.send({ kind: "pause" });
  const curtain = new Curtain(root, { resume: () => contestant.send({ kind: "resume" }) }, signal);
  button(root, "pause").hidden = !first.can_pause;
  onActions(root, { abandon, pause });
  onKeys({ e: pause }, signal);

  /** @param {Scene} next */
  function follow(next) {
    if (signal.aborted || (set.game && next.revision <= scene.revision)) return;
    const { game, beat, paused, can_pause } = next;
    const isSameLadder =
      set.game?.turn === game.turn && set.game.spent === game.spent && !game.reveal;
    scene = next;
    if (beat === "over") return void show("result");
    if (!isSameLadder) drawGameLadder(root, game);
    button(root, "pause").disabled = !can_pause;
    curtain.draw(paused);
    emcee.follow({
      key: [game.id, beat, momentOf(game)],
      isPaused: paused,
      isHurried: game.pace === "brisk",
      isSuspense: beat === "suspense",
    });
    contestant.follow(scene);
  }

  async function abandon() {
    const { outlook, unit, clock } = scene.game;
    if (!outlook) return;
    const left = amount(outlook.if_walking ?? outlook.if_missed, unit);
    const detail = `Terminarás con ${left}.${clock ? " El reloj no se detiene mientras decides." : ""}`;
    if (await contestant.ask({ title: "¿Abandonar la partida?", detail, yes: "Abandonar" }))
      await contestant.send({ kind: "abandon" });
  }

  return () => {
    follow(first);
    backend.on("scene", follow, signal);
    backend.on(
      "tick",
      ({ revision, clock }) => revision === scene.revision && set.clock.draw(clock),
      signal,
    );
    // Hands the pace to Rust, and catches up with whatever happened while the screen loaded.
    contestant.send({ kind: "release" });
  };
}
