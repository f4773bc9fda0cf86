// Start-up of the presenter's page. It has no sound and no settings: those are the stage's.

import { followArrows } from "../app/arrows.js";
import * as backend from "../app/backend.js";
import { find } from "../app/dom.js";
import { reportErrors } from "../app/errors.js";
import { guardInput } from "../app/guards.js";
import { fetchTemplate } from "../app/markup.js";
import { notify } from "../parts/notices.js";
import { Desk } from "./desk.js";

/** The icons, dialogs and notices are the stage's own. */
async function borrowParts() {
  const { content } = await fetchTemplate("index");
  document.body.append(...content.querySelectorAll("[data-template], .sprite"));
}

reportErrors();
guardInput();
followArrows();
await Promise.all([backend.listen("notice"), backend.connect(), borrowParts()]);

const desk = new Desk(find(document, "main"));
// Any window can hear an event, so it only says that there is something new to ask for.
const refresh = async () => desk.draw(await backend.presenterView());
backend.on("match", refresh);
backend.on("match_tick", (tick) => desk.tick(tick));
backend.on("ceremony", (isRunning) => desk.followCeremony(isRunning));
backend.on("notice", (message) => notify(message, { lasting: true }));
await refresh();
