// The tour's leg through the PIN, the saved set-ups, the names and the bin.

import { endMatch, enter, PIN, playAndLeave, setPin } from "./classroom.js";
import { BUILT_IN, QUICK, writePack } from "./player.js";

const LONG_NAME = "María de los Ángeles Wamba Mow";

export async function classroom(launch, stop, desktop) {
  const folder = desktop.folder();
  const pack = writePack(folder, "Examen de Biología", BUILT_IN.slice(0, 8));
  const spare = writePack(folder, "Borrador", BUILT_IN.slice(8, 12));
  const seats = [{ name: "Equipo 1" }, { name: "Equipo 2" }];
  const choice = { format: "todos", seats, packs: [pack], length: "5", group: "3.º B" };
  const app = await launch({ folder, settings: { ...QUICK, together: choice } });
  for (const name of [LONG_NAME, "Lucía", "Mateo"]) await playAndLeave(app, name);
  await app.invoke("delete_ranking_entry", { id: 1 });
  await app.invoke("delete_pack", { pack: spare });
  await app.invoke("save_setup", { name: "Tema 4", setup: { kind: "match", choice } });

  await app.act("settings", "settings");
  for (const dialog of ["names", "bin", "set-pin"]) {
    await app.act(dialog);
    await app.waitFor("dialog");
    await stop(`settings-${dialog}`);
    await app.act("cancel");
  }
  await setPin(app);
  await app.act("dismiss");
  await app.act("menu", "menu");
  await app.act("packs");
  await enter(app, "pin", "12");
  await app.waitForText("dialog .fault", "cifras");
  await stop("pin");
  await enter(app, "pin", PIN);
  await app.act("play-pack", "name");
  await stop("name-class-review");

  await app.act("menu", "menu");
  await app.act("together", "together");
  await app.act("setups");
  await app.waitFor("dialog");
  await stop("together-setups");
  await app.act("cancel");
  await app.act("start", "question");
  await endMatch(app);
  await stop("podium-unlocked");
}
