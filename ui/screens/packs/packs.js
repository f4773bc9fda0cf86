// The Preguntas screen: joins the shelf of packs to the four views beside it.

import * as backend from "../../app/backend.js";
import { button, copyOf, find, onActions } from "../../app/dom.js";
import { receiveDrops } from "../../app/drop.js";
import { onKeys } from "../../app/input.js";
import { fetchTemplate } from "../../app/markup.js";
import { show } from "../../app/router.js";
import { fetchLobby } from "../../app/settings.js";
import { setUpBrowser } from "./browser.js";
import { Desk } from "./desk.js";
import { setUpEditor } from "./editor.js";
import { setUpImport } from "./import.js";
import { setUpPaste } from "./paste.js";
import { takeDroppedPicture } from "./picture-field.js";
import { setUpShelf } from "./shelf.js";
import { hasUnsaved, mayDiscard } from "./unsaved.js";

const views = Promise.all(
  ["editor", "import"].map((view) => fetchTemplate(`screens/packs/${view}`)),
);

/** @type {import("../../app/router.js").Mount} */
export async function mount(root, signal) {
  const [lobby, damaged] = await Promise.all([fetchLobby(), backend.damagedPacks()]);
  find(root, ".packs-desk").append(...(await views).map(copyOf));
  const desk = new Desk(root, signal, lobby);
  setUpShelf(desk, damaged);
  const editor = setUpEditor(desk, (place) => browser.returnTo(place));
  const browser = setUpBrowser(desk, editor.open);
  const importer = setUpImport(desk, editor.lend);
  const paste = setUpPaste(desk, importer.start);

  /** Where Esc, Volver and Cancelar lead from each view. */
  const waysBack = {
    questions: () => browser.clearSearch() || show("menu"),
    editor: editor.close,
    paste: () => desk.leaveWork(),
    import: () => importer.cancel(paste.resume),
  };
  const back = () => waysBack[desk.view]();

  /** @type {(kind: "dialog" | "dropped" | "opened") => Promise<void>} */
  async function importFile(kind) {
    // A preview stays on show behind the dialog, in case no other file is chosen.
    const isFree = desk.view === "import" ? await mayDiscard() : await desk.leaveWork();
    if (isFree) await importer.start({ kind });
  }

  onActions(root, { back, "import-file": () => importFile("dialog") });
  onKeys({ escape: back }, signal);
  button(root, "menu").addEventListener("click", async (event) => {
    if (!hasUnsaved()) return;
    event.stopPropagation();
    if (await mayDiscard()) await show("menu");
  });
  await desk.refresh();
  return () => {
    find(root, ".shelved[aria-current]").scrollIntoView({ block: "nearest" });
    const form = find(root, ".editor");
    receiveDrops(async (kind) => {
      const isPicture = kind === "dropped" && (await takeDroppedPicture(form));
      if (!isPicture) await importFile(kind);
    }, signal);
  };
}
