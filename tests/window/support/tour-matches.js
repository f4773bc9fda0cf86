// The legs of the tour that play together, with as many seats as fit and the longest names.

import { Key } from "selenium-webdriver";
import { answerTurn, endEarly, lastMatch, markCards, playTurn, startMatch } from "./host.js";
import { useLifeline } from "./player.js";
import { writeChartPack } from "./tour-pictures.js";

const longNames = (count) =>
  Array.from({ length: count }, (_, seat) => `María de los Ángeles Wamba M${10 + seat}`);

export async function turns(launch, stop) {
  const choices = { rebounds: true, show_of_hands: true, seconds: 120 };
  const app = await launch({ settings: lastMatch("turnos", longNames(8), choices) });
  await startMatch(app);
  await app.waitFor("[data-action=ready]:enabled");
  await stop("turns-ready");
  await app.act("ready");
  await useLifeline(app, "friend");
  await app.click("[data-lifeline=audience]");
  await app.waitFor(".hands");
  await stop("turns-hands");
  await app.type(".hands input", "12");
  await app.act("count-hands");
  await app.waitFor(".audience");
  await stop("turns-question");
  await answerTurn(app, false);
  await stop("turns-rebound");
  await answerTurn(app, true);
  await stop("turns-verdict");
  await app.act("pause");
  await app.waitFor(".curtain");
  await stop("turns-pause");
  await app.press(Key.ESCAPE);
  await app.waitFor("body:not(:has(.curtain))");
  await endEarly(app);
  await app.act("rematch", "question");
  await playTurn(app, true);
  await endEarly(app);
  await stop("turns-podium");

  await app.kill();
  const family = await launch({
    settings: lastMatch("turnos", ["Ana", "El abuelo", "Leo"], { mode: "tele" }),
  });
  await startMatch(family);
  await family.waitFor("[data-action=ready]:enabled");
  await stop("turns-ladder");
  await family.act("ready");
  await family.waitFor("[data-answer]");
  await stop("turns-tele");
}

export async function cards(launch, stop) {
  const app = await launch({ settings: lastMatch("todos", longNames(12), { seconds: 120 }) });
  await startMatch(app);
  await app.waitFor("[data-action=stop-clock]:enabled");
  await app.waitFor("[data-field=timer]");
  await stop("cards-question");
  await app.act("stop-clock");
  await markCards(app, "++-+++-+++");
  await app.waitFor("[data-action=reveal]:enabled");
  await stop("cards-marking");
  await app.act("reveal");
  await app.waitFor("[data-action=continue]:enabled");
  await stop("cards-reveal");
  await app.act("continue");
  await app.waitFor(".standings ~ * [data-action=continue]:enabled");
  await stop("cards-standings");
  await app.act("pause");
  await app.waitFor(".curtain");
  await stop("cards-pause");
  await app.act("end-match");
  await app.act("confirm", "podium");
  await stop("cards-podium");

  await writeChartPack(app, 900, 600);
  const { packs } = (await app.invoke("lobby")).settings;
  await app.kill();
  const settings = lastMatch("todos", ["Rojos", "Azules", "Verdes"], { packs });
  const science = await launch({ folder: app.folder, settings });
  await startMatch(science);
  await markCards(science, "++-");
  await science.act("reveal");
  await science.waitFor("[data-action=continue]:enabled");
  await stop("cards-picture");
}
