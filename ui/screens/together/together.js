import * as backend from "../../app/backend.js";
import {
  button,
  field,
  fill,
  find,
  onActions,
  setIcon,
  showOnlyAbout,
  stamp,
} from "../../app/dom.js";
import { onKeys } from "../../app/input.js";
import { show } from "../../app/router.js";
import { fetchLobby } from "../../app/settings.js";
import { playMusic, prepareEffects } from "../../app/sound.js";
import { fitText } from "../../parts/fit-text.js";
import { notifySaved } from "../../parts/notices.js";
import { drawPackPicker } from "../../parts/pack-picker.js";
import { makeWayForMatch } from "../../parts/unfinished.js";
import { Draft, placeOf } from "./draft.js";
import { NameEntry } from "./name-entry.js";
import { drawRules, editRules } from "./rules-dialog.js";
import { SeatList } from "./seat-list.js";
import { followSetups } from "./setups.js";
import { WaitingRoom } from "./waiting-room.js";

/** @import { MatchFault, MatchFormat } from "rust" */

/** @type {Record<MatchFormat, string>} */
const TAGLINES = {
  turnos: "Para el sofá · de 2 a 8",
  todos: "Con tarjetas o móviles",
  programa: "La tele, con móviles",
};

/** @type {import("../../app/router.js").Mount} */
export async function mount(root, signal) {
  const lobby = await fetchLobby();
  const draft = new Draft(lobby);
  const entry = new NameEntry(root, draft, signal);
  const seats = new SeatList(root, draft);
  const waitingRoom = new WaitingRoom(root, draft, signal);
  const fitRules = () => fitText([field(root, "sentences")], 0.8);
  let unfinished = lobby.unfinished_match;
  let isStarting = false;

  /** @param {MatchFault} fault */
  async function goTo({ field: faulty, message }) {
    const place = placeOf(faulty);
    if (place === "seats") entry.complain(message);
    else if (place === "packs") find(field(root, "packs"), "input").focus();
    else if (place === "rules") await editRules(root, draft);
    else if (place === "group") button(root, "group").click();
    else seats.focus(place);
  }

  async function start() {
    if (!(await entry.finish())) return;
    if (draft.choice.format === "programa" && !draft.room) return waitingRoom.open();
    await draft.change({});
    const [fault] = draft.checked.faults;
    if (fault) return goTo(fault);
    if (signal.aborted || !(await makeWayForMatch(unfinished))) return;
    unfinished = null;
    await draft.play();
    await show("match");
  }

  drawFormats(root, draft);
  followSetups(root, draft);
  draft.addEventListener("check", () => {
    drawRules(root, draft);
    fill(root, { shortage: draft.faultAt("packs") });
    if (root.isConnected) fitRules();
  });
  onActions(root, {
    // Not by disabling the button, which would lose the focus that the question gives back.
    start: async () => {
      if (isStarting) return;
      isStarting = true;
      await start().finally(() => {
        isStarting = false;
      });
    },
    customise: () => editRules(root, draft),
    "export-cards": async () => notifySaved(await backend.exportCards()),
  });
  onKeys({ escape: () => show("menu") }, signal);
  const last = { ...lobby, settings: { ...lobby.settings, packs: draft.choice.packs } };
  const packs = drawPackPicker(field(root, "packs"), last, (packs) => draft.change({ packs }));
  await Promise.all([draft.change({ packs }), waitingRoom.ready]);

  return () => {
    const fit = () => {
      seats.fitNames();
      fitRules();
    };
    fit();
    window.addEventListener("resize", fit, { signal });
    if (!draft.isShort) button(root, "start").focus();
    playMusic("menu");
    prepareEffects();
  };
}

/** @type {(root: HTMLElement, draft: Draft) => void} */
function drawFormats(root, draft) {
  for (const { id, title } of draft.lobby.formats) {
    const card = fill(stamp(root, "format"), { "format-title": title, tagline: TAGLINES[id] });
    card.dataset.format = id;
    setIcon(card, id);
    card.addEventListener("click", () => draft.change({ format: id }));
    draft.addEventListener("change", () =>
      card.setAttribute("aria-pressed", String(draft.choice.format === id)),
    );
    find(root, ".together-formats").append(card);
  }
  draft.addEventListener("change", () => showOnlyAbout(root, draft.choice.format));
}
