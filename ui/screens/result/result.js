import * as backend from "../../app/backend.js";
import { field, fill, find, onActions, stamp } from "../../app/dom.js";
import { amount, number } from "../../app/format.js";
import { onKeys } from "../../app/input.js";
import { show } from "../../app/router.js";
import { fetchOverview } from "../../app/settings.js";
import { playEffect, playMusic } from "../../app/sound.js";
import { drawBadge } from "../../parts/achievements.js";
import { shower } from "../../parts/confetti.js";
import { countUp } from "../../parts/count-up.js";
import { Emcee, tell } from "../../parts/emcee.js";
import { drawGameLadder } from "../../parts/ladder.js";
import { drawReview } from "../../parts/review/review.js";
import { drawUnit } from "../../parts/unit.js";
import { handOverCheque } from "./cheque.js";
import { playAsNextGroup, SEQUELS } from "./sequel.js";

/** @import { Badge, Ending, Update } from "rust" */

/** More achievements than this are named without saying how they were won. */
const MOST_EXPLAINED = 2;

/** @type {Record<Ending, { headline: string, effect?: "victory" | "farewell" }>} */
const ENDINGS = {
  won: { headline: "¡Enhorabuena, has ganado!", effect: "victory" },
  completed: { headline: "¡Has llegado al final!", effect: "farewell" },
  walked_away: { headline: "Te has plantado", effect: "farewell" },
  missed: { headline: "Fin de la partida" },
  timed_out: { headline: "Se acabó el tiempo" },
  abandoned: { headline: "Partida abandonada" },
};

/** @type {import("../../app/router.js").Mount} */
export async function mount(root, signal) {
  const [update] = await Promise.all([backend.currentGame(), fetchOverview()]);
  const { game, achievements } = update;
  if (!game.outcome) throw new Error("The game is not over");
  const { ending, right_answers, review, cheque } = game.outcome;
  const { headline, effect } = ENDINGS[ending];
  const sequel = SEQUELS[game.purpose.kind];

  find(root, ".result").dataset.ending = ending;
  fill(root, {
    headline,
    player: game.player,
    reached: game.number,
    "of-length": `de ${game.length}`,
    "right-answers": right_answers,
    "mode-title": game.title,
    sequel: sequel.label,
  });
  drawUnit(root, game);
  drawStanding(root, update);
  drawGameLadder(root, game);
  const won = drawAchievements(root, achievements);
  const reviewed = await drawReview(root, review, signal);

  const emcee = new Emcee(find(root, ".emcee"), "game", signal);
  // The question that ended the game is the one the player wants to read about.
  const showReview = () => ending !== "won" && ending !== "completed" && reviewed.keepEndInSight();
  await handOverCheque(root, cheque, showReview, signal);

  field(root, "sequel").dataset.action = sequel.action;
  find(root, "[data-action=next-group]").hidden = game.purpose.kind !== "contest";
  onActions(root, { [sequel.action]: () => sequel.go(game), "next-group": playAsNextGroup });
  onKeys({ escape: () => show("menu") }, signal);

  return () => {
    countUp(field(root, "score"), 0, game.score, 1200);
    if (!cheque) showReview();
    if (ending === "won") shower(find(root, ".result-hero"));
    const fanfare = cheque ? "cheque" : effect;
    if (fanfare) playEffect(fanfare);
    playMusic("menu");
    emcee.follow({ key: [game.id] });
    tell(`${headline} ${game.player}: ${amount(game.score, game.unit)}. ${won}`.trim());
  };
}

/** Gives the same in words. @type {(root: HTMLElement, badges: Badge[]) => string} */
function drawAchievements(root, badges) {
  const title = badges.length === 1 ? "Nuevo logro" : "Nuevos logros";
  const items = badges.map((badge, order) => {
    const item = drawBadge(stamp(root, "won"), badge);
    item.title = badge.how;
    item.style.setProperty("--order", String(order));
    field(item, "how").classList.toggle("visually-hidden", badges.length > MOST_EXPLAINED);
    return item;
  });
  fill(root, { "won-title": title });
  field(root, "achievements").append(...items);
  find(root, ".result-won").toggleAttribute("data-explained", badges.length <= MOST_EXPLAINED);
  find(root, ".result-won").hidden = badges.length === 0;
  return badges.length > 0 ? `${title}: ${badges.map((badge) => badge.title).join(", ")}.` : "";
}

/** @type {(root: HTMLElement, update: Update) => void} */
function drawStanding(root, { saved, standing }) {
  if (!saved) fill(root, { "of-games": "Partida no guardada" });
  else if (standing)
    fill(root, {
      place: `${number(standing.place)}.º`,
      "of-games": `de ${number(standing.games)}`,
    });
  else field(root, "standing").remove();
}
