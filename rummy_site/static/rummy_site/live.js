// Follows a record's live events while the page is in view.
//
// It reads the stream itself, because an EventSource hides heartbeats, and so can't tell a quiet
// stream from a dead one.

const POLL_MS = 2000;
// The first event is sent at once, so without it a proxy is holding the stream back.
const FIRST_EVENT_MS = 6000;
// The server's heartbeat comes every 25 seconds.
const SILENCE_MS = 35000;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60000;

/**
 * Calls `listener({ version, touches })` at each event, and again every two seconds. While there is
 * no stream it is given null, and the page must poll. With no `address` there never is one.
 * Returns a function that stops it for good.
 */
export function follow(address, listener) {
  const stopped = new AbortController();
  const ticker = setInterval(() => document.hidden || listener(stamp), POLL_MS);
  let stamp = null;
  let stream;
  let retry;
  let retryMs;

  // Plain HTTP allows a browser six connections, so a hidden tab gives its own up.
  function disconnect() {
    stream?.abort();
    stream = stamp = null;
    clearTimeout(retry);
  }

  async function connect() {
    const own = (stream = new AbortController());
    const began = performance.now();
    await read(address, own, (latest) => listener((stamp = latest)));
    if (stream !== own) return;
    stamp = null;
    if (performance.now() - began > SILENCE_MS) retryMs = FIRST_RETRY_MS;
    // By chance, so that a server's viewers don't all come back at the same moment.
    retry = setTimeout(connect, retryMs * (0.5 + Math.random()));
    retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
  }

  function start() {
    disconnect();
    retryMs = FIRST_RETRY_MS;
    if (address && !document.hidden) connect();
  }

  function wake() {
    start();
    if (!document.hidden) listener(null);
  }

  const { signal } = stopped;
  document.addEventListener("visibilitychange", wake, { signal });
  for (const type of ["online", "offline"]) addEventListener(type, wake, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && wake(), { signal });
  addEventListener("pagehide", disconnect, { signal });
  start();

  return () => {
    stopped.abort();
    clearInterval(ticker);
    disconnect();
  };
}

/** Resolves when the stream has ended, for whatever reason. */
async function read(address, stopper, onStamp) {
  let watchdog = setTimeout(() => stopper.abort(), FIRST_EVENT_MS);
  let unread = "";
  try {
    const reply = await fetch(address, { signal: stopper.signal, cache: "no-store" });
    const reader = reply.ok && reply.body.getReader();
    for (let part; reader && !(part = await reader.read()).done; ) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => stopper.abort(), SILENCE_MS);
      const events = (unread + new TextDecoder().decode(part.value)).split("\n\n");
      unread = events.pop();
      const latest = events.filter((event) => event.startsWith("data:")).pop();
      if (latest) onStamp({ touches: 0, ...JSON.parse(latest.slice("data:".length)) });
    }
  } catch {
    // The page polls, and says so if that fails too.
  }
  clearTimeout(watchdog);
  stopper.abort();
}
