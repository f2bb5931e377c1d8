// What this browser knew before each deal: the server's commitment, and the seed that it answered.

import { load, save } from "../rummy_site/storage.js";
import { hex } from "../rummy_site/text.js";

const SEED_BYTES = 16;
const keyOf = (game) => `shuffles:${game}`;

export const keptBefore = (game, hand) => load(keyOf(game), {})[hand] ?? null;

// Tests set `seedSource`, to have the same deals in every run.
const newSeed = () => hex((globalThis.seedSource ?? crypto).getRandomValues(new Uint8Array(SEED_BYTES)));

/**
 * The seed to send for a commitment that has already arrived. A hand's first pair is never replaced,
 * so a second tab sends the same seed, and a server that commits anew fails the check.
 */
export function seedFor(game, hand, commitment) {
  const kept = keptBefore(game, hand);
  if (kept) return kept.commitment === commitment ? kept.seed : newSeed();
  const seed = newSeed();
  save(keyOf(game), { ...load(keyOf(game), {}), [hand]: { commitment, seed } });
  return seed;
}
