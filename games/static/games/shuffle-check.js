// Follows every card of a hand from its two seeds, and finds where the server's account differs.
// A fault is { name, move }, with `move` counted from 1 as in the page's list of moves.

import { commitmentTo, newPack, shuffled, toss } from "./shuffle.js";

/** The faults, or else the one finding that says how much was proved. */
export function findingsIn(account, kept) {
  const faults = faultsIn(account, kept);
  return faults.length ? faults : [{ name: !kept ? "nothing-kept" : ownSeedIn(account) === null ? "left-out" : "fair" }];
}

// At a table of people, `given` has each seat's seed, or null.
export const joined = (given) => given.filter((seed) => seed !== null).join("\n");
const ownSeedIn = ({ seeds, given, reader }) => (given ? (given[reader] ?? null) : seeds.player);

/** `kept` is what this browser stored before the deal, if anything. */
function faultsIn(account, kept) {
  const { commitment, seeds, given } = account;
  const isJoined = !given || joined(given) === seeds.player;
  return [
    commitmentTo(seeds.server) !== commitment && { name: "broken-seal" },
    kept && kept.commitment !== commitment && { name: "other-commitment" },
    (!isJoined || (kept && ![kept.seed, null].includes(ownSeedIn(account)))) && { name: "other-seed" },
    ...faultsInCards(account),
  ].filter(Boolean);
}

function faultsInCards(account) {
  const { seeds, decks, printedJokers, handSize, dealt, cut, open } = account;
  const closed = shuffled(newPack(decks, printedJokers), seeds, 0);
  const isNext = (cards, count) => cards.join() === closed.splice(0, count).join();
  const isAsDealt = Object.values(dealt).every((cards) => isNext(cards, handSize)) && isNext([cut, open], 2);
  // After another deal everything else would differ too, and say nothing more.
  return isAsDealt ? [faultInStart(account), faultInPlay(account, closed)] : [{ name: "other-cards" }];
}

function faultInStart({ seeds, dealt, starter, lastStarter, steps }) {
  const seats = Object.keys(dealt).map(Number);
  const isTossed = lastStarter === null;
  const due = isTossed ? seats[toss(seeds, seats.length)] : (seats.find((seat) => seat > lastStarter) ?? seats[0]);
  return (starter !== due || steps[0].seat !== due) && { name: isTossed ? "other-toss" : "other-starter" };
}

// The discards are followed too, since whoever chose their order could steer a reshuffle.
function faultInPlay({ seeds, dealt, open, drawn, steps, held }, closedAsDealt) {
  const [hands, claimed, discards] = [structuredClone(dealt), [...drawn], [open]];
  let closed = closedAsDealt;
  let round = 0;
  for (const [index, { seat, act, card, reshuffled }] of steps.entries()) {
    const fault = (name) => ({ name, move: index + 1 });
    const hand = hands[seat] ?? [];
    if (act === "draw_closed") {
      if (closed.length === 0 || claimed.shift() !== closed[0]) return fault(round ? "other-reshuffle" : "other-draw");
      hand.push(closed.shift());
    } else if (act === "draw_open") {
      if (card !== discards.pop()) return fault("other-draw");
      hand.push(card);
    } else if (card) {
      if (!hand.includes(card)) return fault("not-held");
      discards.push(...hand.splice(hand.indexOf(card), 1));
    }
    if (!reshuffled) continue;
    if (closed.length > 0) return fault("early-reshuffle");
    closed = shuffled(discards.splice(0, discards.length - 1), seeds, ++round);
  }
  const sorted = (cards = []) => [...cards].sort().join();
  const doesFollow = claimed.length === 0 && Object.keys(hands).every((seat) => sorted(hands[seat]) === sorted(held[seat]));
  return !doesFollow && { name: "other-hands" };
}
