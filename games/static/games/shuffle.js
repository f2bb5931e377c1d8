// The committed shuffle, written again so that a browser need not take the server's word for it.

import { hex } from "../rummy_site/text.js";
import { hmac, sha256 } from "./sha256.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const DECK = [..."SHDC"].flatMap((suit) => RANKS.map((rank) => rank + suit));
const utf8 = (text) => new TextEncoder().encode(text);
const digest = ({ server, player }, label) => hmac(utf8(server), utf8(`${player}:${label}`));

export const commitmentTo = (serverSeed) => hex(sha256(utf8(serverSeed)));

export function newPack(decks, printedJokers) {
  return [...Array(decks).fill(DECK).flat(), ...Array(printedJokers).fill("PJ")];
}

/** `seeds` are { server, player }. `round` is 0 for the deal, and counts the reshuffles after it. */
export function shuffled(cards, seeds, round) {
  const keyed = cards.map((card, place) => ({ card, key: hex(digest(seeds, `${round}:${place}`)) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ card }) => card);
}

export const toss = (seeds, seats) => digest(seeds, "toss").reduce((rest, byte) => (rest * 256 + byte) % seats, 0);
