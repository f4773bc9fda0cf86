// Loading the markup and the stylesheet of a screen, or of a part that has its own.

/**
 * Resolves once the stylesheet applies too.
 * @param {string} path Of both files, from `ui/` and without the extension.
 */
export async function fetchMarkup(path) {
  const [template] = await Promise.all([fetchTemplate(path), fetchStyles(path)]);
  return template;
}

/** @param {string} path From `ui/`, and without the extension. */
export async function fetchTemplate(path) {
  const html = await (await fetch(`${path}.html`)).text();
  // The game's own markup: the only HTML that is ever parsed from a string.
  return Object.assign(document.createElement("template"), { innerHTML: html });
}

/** @param {string} path From `ui/`, and without the extension. */
export async function fetchStyles(path) {
  // While a sheet that applies is on its way, WebKit goes by stale styles: a dialog that closes
  // cannot give the focus back. So each applies to nothing until it has arrived.
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    media: "not all",
    href: `${path}.css`,
  });
  document.head.append(link);
  await new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  // Not through the attribute, which would fetch it again.
  if (link.sheet) link.sheet.media.mediaText = "all";
}
