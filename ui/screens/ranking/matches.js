// The "Partidas en grupo" tab: every finished match, each a door to its report.

import * as backend from "../../app/backend.js";
import { button, field, fill, find, findAs, onActions, setIcon, stamp } from "../../app/dom.js";
import { counted, isolated, listed } from "../../app/format.js";
import { CAN_BE_UNDONE, offerUndo } from "../../parts/bin.js";
import { confirm } from "../../parts/dialogs.js";
import { LongList } from "../../parts/long-list.js";
import { openReport } from "../report/visit.js";

/** @import { PastMatch } from "rust" */

/** What was being looked for when a report was opened. */
let searchToResume = "";

/** The screen that is being left is still on show while the next is drawn. */
export const isBackFromReport = () => document.body.dataset.screen === "report";

/** The tab's panel. With the lock closed, it first asks for the PIN. @param {HTMLElement} root */
export async function drawMatches(root) {
  const panel = stamp(root, "matches");
  const search = findAs(panel, "input", HTMLInputElement);
  if (isBackFromReport()) search.value = searchToResume;
  const list = new LongList(
    field(panel, "matches"),
    (rows) => backend.pastMatches(search.value, rows),
    (match) => drawRow(root, match),
  );

  async function reload({ fromTop = false } = {}) {
    await list.reload({ fromTop });
    const [isEmpty, isSearching] = [list.total === 0, search.value.trim() !== ""];
    list.scroller.hidden = isEmpty;
    find(panel, ".empty").hidden = !isEmpty;
    fill(panel, {
      "matches-found": isEmpty ? "" : counted(list.total, "partida"),
      "no-matches-title": isSearching ? "Ninguna partida coincide" : "Aún no hay partidas en grupo",
      "no-matches-detail": isSearching
        ? "Prueba con otra parte del nombre."
        : "Termina una en «Jugar juntos», y aquí tendrás su informe.",
    });
  }

  /** @param {PastMatch} match */
  async function remove(match) {
    const detail = `${titleOf(match)}, ${match.date}. Se borrarán su informe y sus respuestas. ${CAN_BE_UNDONE}`;
    if (!(await confirm({ title: "¿Borrar esta partida?", detail, yes: "Borrar" }))) return;
    await backend.deleteMatch(match.id);
    await reload();
    if (list.total === 0) search.focus();
    await offerUndo("games", "Partida borrada.", () => reload());
  }

  /** @type {(act: (match: PastMatch) => unknown) => (pressed: HTMLElement) => unknown} */
  const onRow = (act) => (pressed) => {
    const match = list.rowAt(pressed);
    return match && act(match);
  };
  onActions(panel, {
    "delete-match": onRow(remove),
    report: onRow(({ game }) => {
      searchToResume = search.value;
      return openReport(game, "ranking");
    }),
  });
  search.addEventListener("input", () => reload({ fromTop: true }));
  await reload();
  return panel;
}

/** @param {PastMatch} match */
const titleOf = ({ group, packs }) => [group, packs].filter(Boolean).map(isolated).join(" · ");

/** @type {(root: HTMLElement, match: PastMatch) => HTMLElement} */
function drawRow(root, match) {
  const { format_title, seats, winners, date } = match;
  const won = `${winners.length === 1 ? "ganó" : "empataron"} ${listed(winners)}`;
  const facts = [format_title, counted(seats, "jugador", "jugadores"), winners.length > 0 && won];
  const title = titleOf(match);
  const row = fill(stamp(root, "past-match"), {
    title,
    detail: facts.filter(Boolean).join(" · "),
    date,
  });
  setIcon(row, match.format === "programa" ? "tele" : match.format);
  button(row, "delete-match").setAttribute("aria-label", `Borrar la partida ${title}, ${date}`);
  return row;
}
