// The list of packs, and what is done to a pack as a whole.

import * as backend from "../../app/backend.js";
import { button, field, fill, find, onActions, setIcon, stamp } from "../../app/dom.js";
import { counted, isolated } from "../../app/format.js";
import { show } from "../../app/router.js";
import { changeSettings } from "../../app/settings.js";
import { CAN_BE_UNDONE, offerUndo } from "../../parts/bin.js";
import { confirm, openDialog, promptName } from "../../parts/dialogs.js";
import { notify, notifySaved } from "../../parts/notices.js";
import { makeWayForGame } from "../../parts/unfinished.js";
import { offerReviewNext } from "../name/setups.js";
import { oneAtATime } from "./desk.js";
import { exportPack } from "./export.js";

/** @import { DamagedPack, PackInfo } from "rust" */
/** @import { Desk } from "./desk.js" */

/** @type {(desk: Desk, damaged: DamagedPack[]) => void} */
export function setUpShelf(desk, damaged) {
  const { root } = desk;
  const shelf = field(root, "shelf");

  function draw() {
    const hadFocus = shelf.contains(document.activeElement);
    shelf.replaceChildren(
      ...desk.lobby.packs.map((pack) => drawPack(root, pack, pack === desk.pack)),
      ...damaged.map((pack) => drawDamaged(desk, pack)),
    );
    const current = find(shelf, "[aria-current]");
    current.scrollIntoView({ block: "nearest" });
    if (hadFocus) current.focus();
  }

  async function create() {
    if (!(await desk.leaveWork())) return;
    const save = async (/** @type {string} */ name) => desk.refresh(await backend.createPack(name));
    if (await promptName("Nombre del paquete nuevo", "", oneAtATime(save)))
      button(root, "first-question").focus();
  }

  const rename = () =>
    promptName("Nombre del paquete", desk.pack.name, async (name) => {
      await backend.renamePack(desk.pack.id, name);
      await desk.refresh();
    });

  async function copy() {
    await desk.refresh(await backend.copyPack(desk.pack.id));
    desk.focusPack();
    notify(`Ya puedes editar «${isolated(desk.pack.name)}».`);
  }

  async function remove() {
    const { id, name, questions } = desk.pack;
    const detail = `Se borrará «${isolated(name)}», que tiene ${counted(questions, "pregunta")}. ${CAN_BE_UNDONE}`;
    if (!(await confirm({ title: "¿Borrar este paquete?", detail, yes: "Borrar" }))) return;
    await backend.deletePack(id);
    await desk.refresh();
    desk.focusPack();
    await offerUndo("pack", "Paquete borrado.", () =>
      desk.refresh(desk.view === "questions" ? id : desk.pack.id),
    );
  }

  async function play() {
    if (!(await makeWayForGame(desk.lobby.unfinished))) return;
    await changeSettings({ packs: [desk.pack.id] });
    offerReviewNext();
    await show("name");
  }

  desk.watchers.push(draw);
  onActions(root, {
    "open-pack": async ({ dataset }) => (await desk.leaveWork()) && desk.refresh(dataset.pack),
    "new-pack": create,
    "rename-pack": rename,
    "copy-pack": oneAtATime(copy),
    "delete-pack": remove,
    "export-pack": oneAtATime(() => exportPack(desk)),
    "play-pack": oneAtATime(play),
    template: async () => notifySaved(await backend.exportTemplate()),
  });
}

/** @type {(root: HTMLElement, name: string, detail: string) => HTMLElement} */
function drawItem(root, name, detail) {
  const item = fill(stamp(root, "shelved"), { "shelved-name": name, "shelved-detail": detail });
  field(item, "shelved-name").title = name;
  return item;
}

/** @type {(root: HTMLElement, pack: PackInfo, isOpen: boolean) => HTMLElement} */
function drawPack(root, pack, isOpen) {
  const item = drawItem(root, pack.name, counted(pack.questions, "pregunta"));
  const choice = find(item, "button");
  choice.dataset.pack = pack.id;
  if (isOpen) choice.setAttribute("aria-current", "true");
  if (!pack.built_in) item.querySelector("svg")?.remove();
  return item;
}

/** @type {(desk: Desk, pack: DamagedPack) => HTMLElement} */
function drawDamaged({ root, lobby }, { file, message }) {
  const item = drawItem(root, file, "Dañado: ver motivo");
  const whereabouts = `El archivo ${file} sigue tal cual en la carpeta «packs» de ${lobby.data_folder}.`;
  const choice = find(item, "button");
  choice.dataset.action = "open-damaged";
  choice.addEventListener("click", () =>
    openDialog(fill(stamp(root, "damaged"), { reason: message, whereabouts })),
  );
  setIcon(item, "warning");
  return item;
}
