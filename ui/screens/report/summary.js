// What a report opens on: the three most missed questions, and the group's marks and topics.

import { field, fill, stamp } from "../../app/dom.js";
import { decimal, number, percent } from "../../app/format.js";
import { drawMissed, hardestFirst } from "./questions.js";

/** @import { Report } from "rust" */

const MOST_MISSED = 3;

/** @type {(root: HTMLElement, report: Report) => void} */
export function drawSummary(root, report) {
  const { counts, mean_mark, bands, topics } = report.summary;
  const missed = hardestFirst(report).filter(({ counts }) => counts.right < counts.asked);
  const cards = missed.slice(0, MOST_MISSED).map((asked) => drawMissed(root, asked));
  field(root, "most-missed").append(...cards);
  field(root, "most-missed").hidden = cards.length === 0;
  field(root, "none-missed").hidden = cards.length > 0;

  fill(root, {
    "mean-mark": decimal(mean_mark ?? 0),
    "group-share": percent(counts.percent ?? 0),
    "group-hits": `${number(counts.right)} de ${number(counts.asked)}`,
  });
  /** @type {(label: string, value: string, share: number) => HTMLElement} */
  const bar = (label, value, share) => {
    const item = fill(stamp(root, "bar"), { label, value });
    item.style.setProperty("--share", String(share));
    return Object.assign(item, { title: label });
  };
  const fullest = Math.max(1, ...bands.map(([, pupils]) => pupils));
  field(root, "bands").append(
    ...bands.map(([band, pupils]) => bar(band, number(pupils), pupils / fullest)),
  );
  const shares = topics.map(([topic, hits]) => ({ topic, share: hits.percent ?? 0 }));
  field(root, "topics").append(
    ...shares.map(({ topic, share }) => bar(topic, percent(share), share / 100)),
  );
  // One category has nothing to be compared with.
  field(root, "by-topic").hidden = topics.length < 2;
}
