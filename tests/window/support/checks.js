// What every screen must pass: axe-core, and a look for text that is cut off or too small.

import axe from "axe-core";

export async function violations(app) {
  if (await app.evaluate(() => !window.axe)) await app.evaluate(axe.source);
  return app.evaluate(async () => {
    // The CSP rightly stops axe from fetching the stylesheets a second time.
    const { violations } = await window.axe.run(
      { exclude: ["[data-veiled]"] },
      {
        preload: false,
        rules: { "target-size": { enabled: true } },
      },
    );
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  });
}

/** Runs in the page. */
export function layoutFaults(mayScroll) {
  const faults = new Set();
  const name = (element) =>
    `${element.tagName}.${element.className} «${element.textContent.trim().slice(0, 30)}»`;
  const inPlay = document.body.dataset.screen === "question";
  const scrolls = (element) =>
    /auto|scroll/.test(getComputedStyle(element).overflowY) &&
    element.scrollHeight > element.clientHeight;
  if (inPlay && !mayScroll) {
    for (const element of [...document.querySelectorAll("*")].filter(scrolls))
      faults.add(`scrolls: ${name(element)}`);
  }

  // A field that holds a name, or a cell of the ranking that holds a name or a score, shows it whole.
  for (const box of document.querySelectorAll("input.large, .ranking-wraps")) {
    const slack = Number.parseFloat(getComputedStyle(box).fontSize) / 3;
    if (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + slack)
      faults.add(`cut off: ${name(box)}`);
  }

  // Only a unit of the player's own may send a score to a second line.
  for (const score of document.querySelectorAll(
    ".ranking:not([data-unranked]) [data-field=result]",
  )) {
    if (score.clientHeight > 1.5 * Number.parseFloat(getComputedStyle(score).fontSize))
      faults.add(`wraps: ${name(score)}`);
  }

  const texts = document.createTreeWalker(
    document.querySelector("dialog[open]") ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    const text = range.getBoundingClientRect();
    if (
      !texts.currentNode.data.trim() ||
      text.width === 0 ||
      parent.closest(".visually-hidden, svg, textarea")
    )
      continue;
    const size = Number.parseFloat(getComputedStyle(parent).fontSize);
    if (size < 11.95 && !parent.closest("math")) faults.add(`too small: ${name(parent)}`);
    // A line's box is a little taller than its letters.
    const slack = size / 5;
    for (let box = parent; box && !scrolls(box); box = box.parentElement) {
      const { contain, overflowX, textOverflow } = getComputedStyle(box);
      // Outside play, a list may shorten a long text on purpose.
      if (textOverflow === "ellipsis" && !inPlay) break;
      // These scroll sideways with their grid.
      if (box.matches(".report-headings")) break;
      const isFrame = contain !== "none" || box.matches("button, dialog, .panel, .lozenge");
      if (overflowX === "visible" && !isFrame) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      if (
        text.left < left - 1 ||
        text.right > right + 1 ||
        text.top < top - slack ||
        text.bottom > bottom + slack
      ) {
        faults.add(`cut off: ${name(parent)} by ${name(box)}`);
      }
    }
  }
  return [...faults];
}
