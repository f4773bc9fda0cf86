// In place of the system's voice, one that makes no sound and notes what it is told.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Launch the game with its `env`. While it `isSlow`, a text lasts until `finish` is called. */
export function silentVoice(desktop, { isSlow = false } = {}) {
  const folder = desktop.folder();
  const [program, notes, brake] = ["spd-say", "said", "brake"].map((name) => join(folder, name));
  const script = `#!/bin/sh
    for text; do :; done
    case "$text" in
      --list*) echo "Callada es none" ;;
      " ") ;;
      *) echo "$text" >> ${notes}; while [ -e ${brake} ]; do sleep 0.1; done ;;
    esac`;
  writeFileSync(program, script, { mode: 0o755 });
  writeFileSync(notes, "");
  if (isSlow) writeFileSync(brake, "");
  return {
    env: { PATH: `${folder}:${process.env.PATH}` },
    said: () => readFileSync(notes, "utf8"),
    finish: () => rmSync(brake),
  };
}
