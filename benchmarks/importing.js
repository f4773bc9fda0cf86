// How long the importer takes, and how that grows.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BINARY } from "../tests/window/support/app.js";
import { against, median } from "./measure.js";
import { questions } from "./scale.js";

/** @typedef {ReturnType<typeof questions>} Questions */

const CONVERTER = join(dirname(BINARY), "millonario-packs");
/** Another version's `millonario-packs`, to compare with. */
const EARLIER = process.env.MILLONARIO_EARLIER;
const FEWER = Number(process.env.MILLONARIO_QUESTIONS ?? 10_000);
const ODF = "urn:oasis:names:tc:opendocument:xmlns";

/** Gives the milliseconds and peak megabytes that it took. @type {(from: string, to: string, converter?: string) => number[]} */
function convert(from, to, converter = CONVERTER) {
  const start = performance.now();
  const run = spawnSync("/usr/bin/time", ["-f", "%M", converter, "convert", from, to], {
    encoding: "utf8",
  });
  if (run.status !== 0 || run.stderr.includes("omitida")) throw new Error(run.stderr);
  return [performance.now() - start, Number(run.stderr.trim().split("\n").at(-1)) / 1024];
}

/** @type {(file: string, parts: Record<string, string>) => void} */
function zip(file, parts) {
  const cwd = `${file}.parts`;
  for (const [name, content] of Object.entries(parts)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  const roots = new Set(Object.keys(parts).map((name) => name.split("/")[0]));
  execFileSync("python3", ["-m", "zipfile", "-c", file, ...roots], { cwd });
}

/** @type {(file: string, all: Questions) => void} */
function exported(file, all) {
  writeFileSync(`${file}.json`, JSON.stringify({ format: 1, name: "Muchas", questions: all }));
  convert(`${file}.json`, file);
}

/** @type {(file: string, all: Questions) => void} */
function ods(file, all) {
  const header = "Pregunta A B C D Correcta Nivel Tema Explicación".split(" ");
  const rows = all.map(({ text, options, answer, level, category, explanation }) =>
    [text, options, answer, level, category, explanation].flat(),
  );
  const cell = (/** @type {string | number} */ text) =>
    `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`;
  const body = [header, ...rows].map(
    (row) => `<table:table-row>${row.map(cell).join("")}</table:table-row>`,
  );
  const spaces = ["office", "table", "text"].map((name) => `xmlns:${name}="${ODF}:${name}:1.0"`);
  zip(file, {
    mimetype: "application/vnd.oasis.opendocument.spreadsheet",
    "content.xml": `<office:document-content ${spaces.join(" ")}><office:body><office:spreadsheet><table:table table:name="Muchas">${body.join("")}</table:table></office:spreadsheet></office:body></office:document-content>`,
  });
}

/** With the right options in bold. @type {(file: string, all: Questions) => void} */
function docx(file, all) {
  const paragraph = (/** @type {string} */ text, isBold = false) =>
    `<w:p><w:r>${isBold ? "<w:rPr><w:b/></w:rPr>" : ""}<w:t>${text}</w:t></w:r></w:p>`;
  const body = all.flatMap(({ text, options, answer }, number) => [
    paragraph(`${number + 1}. ${text}`),
    ...options.map((option, at) => paragraph(`${"abcd"[at]}) ${option}`, "ABCD"[at] === answer)),
  ]);
  zip(file, {
    "word/document.xml": `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body.join("")}</w:body></w:document>`,
  });
}

const WRITERS = { xlsx: exported, csv: exported, gift: exported, txt: exported, ods, docx };

/** In turns, so that a slow spell of the machine weighs on all. @param {(() => number[])[]} runs */
function medians(runs) {
  const rounds = Array.from({ length: 9 }, () => runs.map((run) => run()));
  return runs.map((_, at) => [0, 1].map((figure) => median(rounds.map((one) => one[at][figure]))));
}

/** @type {(one: number[], other: number[]) => string} */
const compared = (one, other) =>
  `${against(one[0], other[0], "ms")}, memory ${against(one[1], other[1], "MB")}`;

/** @type {import("./main.js").Part} */
export async function importing(desktop, report) {
  const folder = desktop.folder();
  const pack = join(folder, "pack.json");
  const counts = [FEWER, FEWER * 10];
  const [fewer, more] = counts.map((count) => count.toLocaleString("en"));
  for (const [format, write] of Object.entries(WRITERS)) {
    const files = counts.map((count) => {
      const file = join(folder, `${count}.${format}`);
      write(file, questions(count));
      return file;
    });
    const runs = files.map((file) => () => convert(file, pack));
    // Version 1.1.0 read no Word.
    if (EARLIER && format !== "docx") runs.push(() => convert(files[0], pack, EARLIER));
    const [small, large, earlier] = medians(runs);
    const name = format.toUpperCase();
    report(`Importing ${more} questions against ${fewer}, ${name}`, compared(large, small));
    if (earlier)
      report(`Importing ${fewer} against the earlier version, ${name}`, compared(small, earlier));
  }
}
