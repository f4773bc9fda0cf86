// The legs of the tour that climb to the million, and that play with larger text.

import { until } from "./desktop.js";
import { endEarly, lastMatch, playTurn, startMatch } from "./host.js";
import { answer, goOn, holdWaits, leapTo, QUICK, startGame, useLifeline } from "./player.js";

export async function drama(launch, stop) {
  const app = await launch({ settings: QUICK });
  await startGame(app, "tele");
  await holdWaits(app);
  await leapTo(app, 11);
  await stop("summit-question");
  await leapTo(app, 15);
  await stop("summit-announcement", { isStaged: true });
  await stop("summit-million");
  await answer(app);
  await stop("summit-won");
  await goOn(app);
  await stop("cheque");
  await app.act("turn-over");
  await stop("cheque-review");

  await app.kill();
  const family = await launch({
    settings: lastMatch("turnos", ["Ana", "El abuelo", "Leo"]),
  });
  await startMatch(family);
  for (const rightly of [true, true, false, false, true, true]) await playTurn(family, rightly);
  await family.waitFor("[data-action=ready]:enabled");
  await stop("family-handover");
  await holdWaits(family);
  await endEarly(family);
  await family.waitForText("[data-field=call]", "primer lugar");
  await stop("family-ceremony", { isStaged: true });
  await stop("family-podium");
  await family.act("cheque");
  await family.waitFor("dialog .cheque");
  await stop("family-cheque");
}

export async function large(launch, stop) {
  const app = await launch({ settings: { ...QUICK, large_text: true, read_aloud: true } });
  await stop("large-menu");
  await app.act("settings", "settings");
  await until("the voice to be tried", () => app.has("[data-fault]"));
  await stop("large-settings");
  await app.act("menu", "menu");
  await app.act("new-game", "name");
  await stop("large-name");
  await app.click("[data-mode=tele]");
  await app.act("start", "question");
  await useLifeline(app, "friend");
  await useLifeline(app, "audience");
  await stop("large-question");
  await answer(app, false);
  await stop("large-verdict");
  await goOn(app);
  await stop("large-result");
}
