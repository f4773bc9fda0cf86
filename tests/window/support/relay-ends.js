// The two ends of relay.js. Each runs in a page, and so can use nothing from outside itself.
// Results and events share one socket, and arrive in the order in which the app gave them.

/** Runs in the browser, before the game's scripts. */
export function standInForTauri() {
  const socket = new WebSocket(`ws://${location.host}/page`);
  const opened = new Promise((resolve) => socket.addEventListener("open", resolve));
  const waiting = new Map();
  const events = new EventTarget();

  socket.addEventListener("message", ({ data }) => {
    const { id, event, payload, bytes, failed } = JSON.parse(data);
    if (event) events.dispatchEvent(new CustomEvent(event, { detail: { event, payload } }));
    const settle = waiting.get(id)?.[failed ? "reject" : "resolve"];
    settle?.(bytes ? Uint8Array.from(bytes).buffer : payload);
    waiting.delete(id);
  });

  async function ask(request) {
    const id = crypto.randomUUID();
    const message = JSON.stringify({ id, ...request });
    await opened;
    socket.send(message);
    return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
  }

  function invoke(command, payload = {}, options = undefined) {
    const isRaw = payload instanceof ArrayBuffer || payload instanceof Uint8Array;
    const reply = ask({
      command,
      options,
      ...(isRaw ? { bytes: [...new Uint8Array(payload)] } : { payload }),
    });
    window.follow?.(reply);
    return reply;
  }

  async function listen(event, handle) {
    const listener = ({ detail }) => handle(detail);
    events.addEventListener(event, listener);
    await ask({ listen: event });
    return () => events.removeEventListener(event, listener);
  }

  window.__TAURI__ = { core: { invoke }, event: { listen } };
}

/** Runs in the app's own webview. */
export function answerPages(url) {
  const { core, event: events } = window.__TAURI__;
  const socket = new WebSocket(url);
  const send = (message) => socket.send(JSON.stringify(message));
  const heard = new Map();

  function hear(event) {
    if (!heard.has(event))
      heard.set(
        event,
        events.listen(event, ({ payload }) => send({ event, payload })),
      );
    return heard.get(event);
  }

  socket.addEventListener("message", async ({ data }) => {
    const { id, listen, command, payload, bytes, options } = JSON.parse(data);
    try {
      const result = await (listen
        ? hear(listen)
        : core.invoke(command, bytes ? Uint8Array.from(bytes) : payload, options));
      send(
        result instanceof ArrayBuffer
          ? { id, bytes: [...new Uint8Array(result)] }
          : { id, payload: result },
      );
    } catch (error) {
      send({ id, failed: true, payload: error });
    }
  });
}
