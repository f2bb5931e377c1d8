// Requests to the server. None throws: each resolves to a reply with an `outcome`.

const TIMEOUT_MS = 10000;

// crypto.randomUUID is missing on plain HTTP.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Gets, or posts `fields`. "unreachable" and "failed" are worth another try; "barred" is not. */
export async function request(url, fields) {
  const stopper = new AbortController();
  const timer = setTimeout(() => stopper.abort(), TIMEOUT_MS);
  const post = fields && { method: "POST", body: new URLSearchParams(fields) };
  try {
    const reply = await fetch(url, { ...post, signal: stopper.signal, cache: "no-store" });
    if (reply.status >= 500 || [408, 429].includes(reply.status)) return { outcome: "failed", tooFast: reply.status === 429 };
    return [403, 404].includes(reply.status) ? { outcome: "barred" } : await reply.json();
  } catch {
    return { outcome: "unreachable" };
  } finally {
    clearTimeout(timer);
  }
}
