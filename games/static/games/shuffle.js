// The committed shuffle, written again so that a browser need not take the server's word for it.

import { hex } from "../rummy_site/text.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const DECK = [..."SHDC"].flatMap((suit) => RANKS.map((rank) => rank + suit));
const HMAC = { name: "HMAC", hash: "SHA-256" };
const utf8 = (text) => new TextEncoder().encode(text);

export async function commitmentTo(serverSeed) {
  return hex(new Uint8Array(await crypto.subtle.digest("SHA-256", utf8(serverSeed))));
}

export function newPack(decks, printedJokers) {
  return [...Array(decks).fill(DECK).flat(), ...Array(printedJokers).fill("PJ")];
}

export async function shuffled(pack, serverSeed, playerSeed) {
  const key = await crypto.subtle.importKey("raw", utf8(serverSeed), HMAC, false, ["sign"]);
  const withDigest = async (card, place) => {
    const digest = await crypto.subtle.sign(HMAC, key, utf8(`${playerSeed}:0:${place}`));
    return { card, digest: hex(new Uint8Array(digest)) };
  };
  const cards = await Promise.all(pack.map(withDigest));
  return cards.sort((a, b) => (a.digest < b.digest ? -1 : 1)).map(({ card }) => card);
}
