import * as backend from "../../app/backend.js";
import {
  button,
  field,
  fill,
  find,
  findAs,
  latestOnly,
  onActions,
  showOnlyAbout,
  stamp,
} from "../../app/dom.js";
import { counted, isolated, number, unitOf } from "../../app/format.js";
import { onKeys } from "../../app/input.js";
import { show } from "../../app/router.js";
import { fetchOverview } from "../../app/settings.js";
import { CAN_BE_UNDONE, offerUndo } from "../../parts/bin.js";
import { confirm } from "../../parts/dialogs.js";
import { drawModeTabs, markMode } from "../../parts/mode-tabs.js";
import { notifySaved } from "../../parts/notices.js";
import { openStoredReview } from "../../parts/review/stored.js";
import { drawMatches, isBackFromReport } from "./matches.js";
import { NarrowingControls } from "./narrowing.js";

/** @import { Ranking, RankingEntry, RankingTable } from "rust" */

/** @type {import("../../app/router.js").Mount} */
export async function mount(root, signal) {
  const search = findAs(root, "input", HTMLInputElement);
  const packs = findAs(root, "select", HTMLSelectElement);
  let [{ modes }, shown] = await Promise.all([fetchOverview(), backend.ranking(null, "", 0)]);
  let wanted = { table: shown.table, page: 0 };

  const narrowing = new NarrowingControls(root, () => turnTo(0));

  const refresh = latestOnly(
    () => backend.ranking(wanted.table, search.value, wanted.page, narrowing.read()),
    (ranking) => {
      shown = ranking;
      const focused = document.activeElement;
      narrowing.draw(ranking);
      draw(root, ranking, search.value.trim());
      // The button that was pressed may have gone, or have no further page to go to.
      if (!focused?.isConnected || focused.matches(":disabled")) find(root, "h1").focus();
    },
  );

  /** @type {(page: number, table?: RankingTable) => Promise<void>} */
  const turnTo = (page, table = wanted.table) => {
    wanted = { table, page };
    return refresh();
  };

  /** @param {HTMLElement} pressed */
  async function deleteEntry({ dataset: { id, summary } }) {
    if (
      !(await confirm({
        title: "¿Borrar esta partida?",
        detail: `${summary}. ${CAN_BE_UNDONE}`,
        yes: "Borrar",
      }))
    )
      return;
    await backend.deleteRankingEntry(Number(id));
    await turnTo(shown.page);
    // With their last game gone, those packs are no longer a choice.
    const { table, pack_choices } = shown;
    if (table.packs && !pack_choices.some(({ key }) => key === table.packs))
      await turnTo(0, { ...table, packs: null });
    await offerUndo("games", "Partida borrada.", refresh);
  }

  async function deleteTable() {
    const { mode } = shown.table;
    const title = modes.find(({ id }) => id === mode)?.title;
    const which = shown.table.packs
      ? `«${isolated(packs.selectedOptions[0].text)}»`
      : "cualquier paquete";
    const detail = `Se borrarán todas las partidas de «${title}» con ${which}. ${CAN_BE_UNDONE}`;
    if (!(await confirm({ title: "¿Borrar toda la tabla?", detail, yes: "Borrar tabla" }))) return;
    await backend.deleteRankingTable(shown.table);
    await turnTo(0, { mode, packs: null });
    await offerUndo("games", "Tabla borrada.", refresh);
  }

  const matchesTab = button(root, "matches");
  /** @param {boolean} isOpen */
  function markMatches(isOpen) {
    showOnlyAbout(root, isOpen ? "matches" : "games");
    matchesTab.setAttribute("aria-pressed", String(isOpen));
    if (isOpen) markMode(root, null);
  }
  async function openMatches() {
    const panel = await drawMatches(root);
    root.querySelector(".past-matches")?.remove();
    find(root, ".ranking").append(panel);
    markMatches(true);
  }

  drawModeTabs(find(root, ".tabs"), modes, async ({ id }) => {
    await turnTo(0, { mode: id, packs: null });
    markMatches(false);
  });
  find(root, ".tabs").append(matchesTab);
  search.addEventListener("input", () => turnTo(0));
  packs.addEventListener("change", () =>
    turnTo(0, { ...wanted.table, packs: packs.value || null }),
  );
  /** @param {number} step */
  const turnBy = (step) => find(root, "[data-about=games]").hidden || turnTo(shown.page + step);
  const [previous, next] = [() => turnBy(-1), () => turnBy(1)];
  onActions(root, {
    matches: openMatches,
    "first-page": () => turnTo(0),
    "previous-page": previous,
    "next-page": next,
    "last-page": () => turnTo(shown.pages - 1),
    review: ({ dataset: { id, title = "", detail = "" } }) =>
      openStoredReview(Number(id), { title, detail }),
    "delete-entry": deleteEntry,
    "delete-table": deleteTable,
    "export-table": async () => notifySaved(await backend.exportRanking(shown.table)),
    "export-workbook": async () => notifySaved(await backend.exportRankingWorkbook(shown.table)),
  });
  onKeys({ escape: () => show("menu"), pageup: previous, pagedown: next }, signal);
  narrowing.draw(shown);
  draw(root, shown, "");
  if (isBackFromReport()) await openMatches();
  return undefined;
}

/** @type {(root: HTMLElement, ranking: Ranking, search: string) => void} */
function draw(root, ranking, search) {
  const { table, entries, last_game: last, page, pages, games } = ranking;
  markMode(root, table.mode);
  find(root, ".ranking").toggleAttribute("data-unranked", !ranking.ranked);
  find(root, ".ranking").toggleAttribute("data-own-rules", ranking.rules_choices.length > 0);
  // Exporting and deleting act on the whole table, so they wait until it is what is shown.
  const isPartial =
    search !== "" || ranking.narrowing.best_only || ranking.narrowing.rules !== null;
  const choices = [{ key: "", names: "Todos los paquetes" }, ...ranking.pack_choices];
  field(root, "packs").replaceChildren(
    ...choices.map(({ key, names }) => new Option(names, key, false, key === table.packs)),
  );

  const rows = entries.map((entry) => drawEntry(root, ranking, entry));
  for (const row of rows) row.dataset.field = "entry";
  find(root, "tbody").replaceChildren(...rows);
  // The last game stays in sight when its own page is another.
  const isElsewhere = last && !search && !entries.some(({ id }) => id === last.id);
  find(root, "tfoot").replaceChildren(...(isElsewhere ? [drawEntry(root, ranking, last)] : []));

  find(root, "table").hidden = find(root, ".ranking-pages").hidden = games === 0;
  find(root, ".empty").hidden = games > 0;
  for (const action of ["export-workbook", "export-table", "delete-table"])
    button(root, action).disabled = games === 0 || isPartial;
  button(root, "first-page").disabled = button(root, "previous-page").disabled = page === 0;
  button(root, "last-page").disabled = button(root, "next-page").disabled = page === pages - 1;
  fill(root, {
    "progress-title": ranking.ranked ? "Pregunta" : "Aciertos",
    page: `Página ${number(page + 1)} de ${number(pages)} · ${counted(games, "partida")}`,
    "empty-title": search ? "Nadie se llama así" : "Aún no hay partidas",
    "empty-detail": search
      ? "Prueba con otra parte del nombre."
      : "Juega una en este modo y estrena la tabla.",
  });
}

/** @type {(root: HTMLElement, ranking: Ranking, entry: RankingEntry) => HTMLElement} */
function drawEntry(root, ranking, entry) {
  // With a plain space, where a long unit may go to the next line.
  const result = `${number(entry.score)} ${isolated(unitOf(entry.score, entry.unit))}`;
  const row = fill(stamp(root, "entry"), {
    place: entry.place === null ? "" : number(entry.place),
    player: entry.player,
    progress: ranking.ranked ? entry.reached : `${entry.right_answers} de ${entry.length}`,
    result,
    "pack-names": entry.packs,
    date: entry.date.split(" ")[0],
  });
  field(row, "date").title = entry.date;
  field(row, "player").title = entry.player;
  field(row, "pack-names").title = entry.packs;
  if (entry.place !== null && entry.place <= 3)
    field(row, "place").dataset.medal = String(entry.place);
  if (entry.id === ranking.last_game?.id) row.setAttribute("aria-current", "true");

  const title = `Partida de ${isolated(entry.player)}`;
  const detail = `${result} · ${isolated(entry.packs)} · ${entry.date}`;
  Object.assign(row.dataset, { id: entry.id, title, detail });
  find(row, "th button").setAttribute("aria-label", `${entry.player}: ver sus respuestas`);

  const summary = `${isolated(entry.player)}, ${result}, ${entry.date}`;
  const remove = button(row, "delete-entry");
  Object.assign(remove.dataset, { id: entry.id, summary });
  remove.setAttribute("aria-label", `Borrar la partida de ${summary}`);
  return row;
}
