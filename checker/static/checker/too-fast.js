// The server's 429, which says when to ask again.

// A proxy's own 429 may give a date, or nothing.
const FALLBACK_SECONDS = 5;

/** The milliseconds to wait; 0 for any other reply. */
export function waitAskedBy(reply) {
  if (reply.status !== 429) return 0;
  return 1000 * (Number(reply.headers.get("Retry-After")) || FALLBACK_SECONDS);
}
