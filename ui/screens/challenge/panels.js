// What the challenge's screen shows: today's result, everyone's, and the streak.

import { field, fill, find, findAs, setIcon, showOnlyAbout, stamp } from "../../app/dom.js";
import { counted } from "../../app/format.js";

/** @import { ChallengeResult, TodaysChallenge } from "rust" */

/** From that of day 0. */
const WEEKDAYS = ["jue", "vie", "sáb", "dom", "lun", "mar", "mié"];

/** @param {ChallengeResult} result */
const outOf = ({ right_answers, marks }) => `${right_answers} de ${marks.length}`;

/** @type {(root: HTMLElement, challenge: TodaysChallenge) => void} */
export function drawChallenge(root, { date, day: today, own, results, streak, week }) {
  showOnlyAbout(root, own ? "played" : "open");
  const advice = own ? "Vuelve mañana para alargarla." : "Juega hoy para alargarla.";
  fill(root, {
    date: `Reto del ${date}`,
    own: own ? `Has acertado ${outOf(own)}` : "",
    streak: streak.days > 0 ? `Racha de ${counted(streak.days, "día")}` : "Empieza una racha",
    longest:
      streak.longest > streak.days
        ? `Tu récord: ${counted(streak.longest, "día")}.`
        : streak.days > 0
          ? advice
          : "Juega el reto cada día.",
  });

  const marks = (own?.marks ?? []).map((isRight) => {
    const mark = stamp(root, "mark");
    mark.dataset.verdict = isRight ? "right" : "wrong";
    setIcon(mark, isRight ? "check" : "cross");
    findAs(mark, "svg", SVGElement).setAttribute("aria-label", isRight ? "Acierto" : "Fallo");
    return mark;
  });
  const days = week.map(([day, right]) => {
    const weekday = day === today ? "hoy" : (WEEKDAYS.at(day % 7) ?? "");
    const item = fill(stamp(root, "day"), { weekday, right: right ?? "–" });
    item.toggleAttribute("data-pending", right === null);
    return item;
  });
  const rows = results.map((result) => {
    const row = fill(stamp(root, "result"), { player: result.player, right: outOf(result) });
    if (result.id === own?.id) row.setAttribute("aria-current", "true");
    return row;
  });
  field(root, "marks").replaceChildren(...marks);
  field(root, "week").replaceChildren(...days);
  field(root, "results").replaceChildren(...rows);
  field(root, "results").hidden = rows.length === 0;
  find(root, ".empty").hidden = rows.length > 0;
}
