// A seat's own packs, clock and voice.

import { field, fill, findAs, stamp } from "../../app/dom.js";
import { voiceTrouble } from "../../app/voice.js";
import { drawChoices, tickedIn, tickOnEnter } from "../../parts/choices.js";
import { openDialog } from "../../parts/dialogs.js";
import { drawClockList, secondsIn } from "./clock-list.js";

/** @type {(root: HTMLElement, draft: import("./draft.js").Draft, index: number) => Promise<string>} */
export function editSeat(root, draft, index) {
  const seat = draft.choice.seats[index];
  const dialog = fill(stamp(root, "seat-options"), { title: seat.name });
  const clock = findAs(dialog, "[name=seconds]", HTMLSelectElement);
  const packList = field(dialog, "own-packs");
  const choices = draft.lobby.packs.map((pack) => ({ ...pack, value: pack.id }));
  const voice = findAs(dialog, "[name=read_aloud]", HTMLInputElement);
  const tryVoice = async () =>
    fill(dialog, { "voice-trouble": voice.checked ? await voiceTrouble() : "" });
  voice.checked = seat.read_aloud;
  voice.addEventListener("change", tryVoice);
  tryVoice();
  drawClockList(clock, seat.seconds);
  drawChoices(packList, choices, seat.packs ?? []);
  tickOnEnter(packList);
  dialog.addEventListener("change", () => {
    const packs = tickedIn(packList);
    draft.changeSeat(index, {
      packs: packs.length ? packs : null,
      seconds: secondsIn(clock),
      read_aloud: voice.checked,
    });
  });
  return openDialog(dialog);
}
