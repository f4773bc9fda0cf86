// The names that this device holds: correcting one, and erasing all that is stored about one.

import * as backend from "../../app/backend.js";
import { button, fill, find, findAs, onActions, setIcon, stamp } from "../../app/dom.js";
import { counted, isolated, isSameName } from "../../app/format.js";
import { fetchOverview } from "../../app/settings.js";
import { confirm, openDialog, promptName } from "../../parts/dialogs.js";
import { announce } from "../../parts/notices.js";
import { forgetDraft } from "../together/draft.js";

/** @import { StoredName } from "rust" */

/** A school's worth of names is searched, not scrolled. */
const MOST_ROWS = 100;

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** @param {HTMLElement} root */
export async function openNames(root) {
  let names = await backend.storedNames();
  const dialog = stamp(root, "names");
  const search = findAs(dialog, "input", HTMLInputElement);

  function draw() {
    const found = names.filter(({ name }) => folded(name).includes(folded(search.value)));
    find(dialog, "ul").replaceChildren(...found.slice(0, MOST_ROWS).map(drawName));
    const none = names.length
      ? "Nadie se llama así."
      : "Aquí saldrán los nombres de quienes jueguen.";
    const more = found.length > MOST_ROWS ? "Hay más: búscalos por su nombre." : "";
    fill(dialog, { nothing: found.length ? more : none });
  }

  /** @param {string} news */
  async function reload(news) {
    forgetDraft();
    [names] = await Promise.all([backend.storedNames(), fetchOverview()]);
    search.value = "";
    draw();
    search.focus();
    announce(news);
  }

  /** @param {StoredName} stored */
  async function rename({ name }) {
    const isSaved = await promptName("Corregir el nombre", name, async (to) => {
      const other = names.find((one) => one.name !== name && isSameName(one.name, to.trim()));
      if (!other || (await mayJoin(name, other))) await backend.renamePlayer(name, to);
    });
    if (isSaved) await reload("Lista de nombres al día.");
  }

  /** @param {StoredName} stored */
  async function erase(stored) {
    if (!(await mayErase(stored))) return;
    await backend.erasePlayer(stored.name);
    await reload(`Se ha borrado todo lo de ${stored.name}.`);
  }

  /** @param {StoredName} stored */
  function drawName(stored) {
    const row = fill(stamp(root, "stored-name"), { title: stored.name, what: inWords(stored) });
    if (stored.group_matches) setIcon(row, "audience");
    button(row, "rename-player").setAttribute("aria-label", `Corregir ${stored.name}`);
    button(row, "erase-player").setAttribute("aria-label", `Borrar todo lo de ${stored.name}`);
    onActions(row, { "rename-player": () => rename(stored), "erase-player": () => erase(stored) });
    return row;
  }

  search.addEventListener("input", draw);
  draw();
  await openDialog(dialog);
}

/** @param {StoredName} stored */
function inWords({ games, group_matches, playing }) {
  const parts = [
    games && counted(games, "partida"),
    group_matches && `Grupo de ${counted(group_matches, "informe")}`,
    playing && "Una partida a medias",
  ];
  return parts.filter(Boolean).join(" · ") || "Sin partidas terminadas";
}

/** @type {(name: string, other: StoredName) => Promise<boolean>} */
const mayJoin = (name, other) =>
  confirm({
    title: "¿Unir los dos nombres?",
    detail: `Ya existe «${isolated(other.name)}». Las partidas de «${isolated(name)}» pasarán a ser suyas, y no se podrán separar.`,
    yes: "Unir",
  });

/** @param {StoredName} stored */
function mayErase({ name, group_matches, playing }) {
  const sentences = [
    "Se borrarán sus partidas, sus respuestas, su progreso y su fila de cada informe.",
    group_matches && "Los informes de ese grupo se quedan, sin su nombre.",
    playing && "La partida que tiene a medias terminará.",
    "No se puede deshacer.",
  ];
  const title = `¿Borrar todo lo de ${isolated(name)}?`;
  return confirm({ title, detail: sentences.filter(Boolean).join(" "), yes: "Borrar todo" });
}
