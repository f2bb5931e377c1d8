// The steps by which a person checks a pick that was read from a photo. Its `photo` holds:
//   step    "cards", then "groups", which only a show asks for
//   id      names the picture, which is kept in memory alone
//   marks   for each card in turn { doubted, alternatives, seen }; `seen` is its place in the reader's reply
//   chosen  the place of the card that the person tapped, or null
//   moving  whether a card is being moved to another group
//   mustSplit  whether the server would not judge the cards as one group
// While the cards are checked they all lie in `groups`, however many there are.

import { EMPTY, handOf, takesExtra } from "./pick.js";

export function withPhoto(pick, cards, id) {
  const list = cards.map(({ card, group, sure, alternatives }, seen) => ({ card, group, doubted: !sure, alternatives, seen }));
  return withList({ ...pick, ...EMPTY, wild: pick.wild, photo: { step: "cards", id } }, list);
}

/** The hand as one list, each card with its group and its marks. */
export function listOf({ groups, photo }) {
  const cards = groups.flatMap((each, group) => each.map((card) => ({ card, group })));
  return cards.map((each, place) => ({ ...photo.marks?.[place], ...each }));
}

/** The place of the card whose alternatives are on offer, or -1. */
export const placeInQuestion = (pick) => pick.photo.chosen ?? listOf(pick).findIndex(({ doubted }) => doubted);

/** The place of the card that a key would replace, or -1. Only the person's own tap names it, never a doubt. */
export const placeToReplace = ({ photo }) => (photo.step === "cards" ? (photo.chosen ?? -1) : -1);

export function surplusOf(pick, { copies }) {
  const hand = handOf(pick);
  return hand.filter((card) => hand.filter((other) => other === card).length > copies[card]);
}

/** What must be put right before the person can confirm, or null. */
export function obstacleTo(pick, table) {
  const over = handOf(pick).length - table.handSize;
  if (pick.photo.step === "groups") return over > 0 ? "which-finish" : null;
  if (over > takesExtra(pick, table)) return "too-many";
  if (surplusOf(pick, table).length > 0) return "too-many-copies";
  return over < 0 ? "too-few" : null;
}

export const withChosen = (pick, place) => withFields(pick, { chosen: place === pick.photo.chosen ? null : place });

export const withoutChosen = (pick) => withFields(pick, { chosen: null });

export const withMoving = (pick) => withFields(pick, { moving: !pick.photo.moving, chosen: null });

export function withCardAs(pick, place, card) {
  const list = listOf(pick);
  const { card: earlier, alternatives = [] } = list[place];
  list[place] = { ...list[place], card, doubted: false, alternatives: [earlier, ...alternatives].filter((other) => other !== card).slice(0, 3) };
  return withList(pick, list, pick.active);
}

export function withoutPlace(pick, place) {
  const list = listOf(pick);
  const [{ group }] = list.splice(place, 1);
  return withList(pick, list, group);
}

export function withMissingCard(pick, card) {
  const list = listOf(pick);
  list.splice(list.findLastIndex(({ group }) => group <= pick.active) + 1, 0, { card, group: pick.active });
  return withList(pick, list, pick.active);
}

/** Starts a group at a card, or joins its group to the one before if it starts one already. */
export function withCut(pick, place) {
  const list = listOf(pick);
  const { group } = list[place];
  const before = list[place - 1]?.group ?? group;
  const joins = before === group ? "new" : before;
  return withList(pick, list.map((each, at) => (at >= place && each.group === group ? { ...each, group: joins } : each)));
}

export function withChosenAfter(pick, place) {
  const list = listOf(pick);
  const target = list[place];
  const [moved] = list.splice(pick.photo.chosen, 1);
  list.splice(list.indexOf(target) + 1, 0, { ...moved, group: target.group });
  return withList(pick, list);
}

export const withFinish = (pick, place) => ({ ...withoutPlace(pick, place), extra: handOf(pick)[place] });

export const withoutFinish = (pick) => ({ ...withMissingCard(pick, pick.extra), extra: null });

export function confirmed(pick, { handSize }) {
  if (pick.photo.step === "groups") return { ...pick, photo: null };
  const list = listOf(pick).map(({ card, group, seen }) => ({ card, group, seen }));
  const next = withFields(withList(pick, list), { step: "groups" });
  // A card too many that lies by itself is likely to be the finish card.
  const alone = list.findLastIndex(({ group }) => pick.groups[group].length === 1);
  return list.length > handSize && alone >= 0 ? withFinish(next, alone) : next;
}

const withFields = (pick, fields) => ({ ...pick, photo: { ...pick.photo, ...fields } });

// `active` names a group as the list does. If that group is gone, the last takes the next card.
function withList(pick, list, active) {
  const names = [...new Set(list.map(({ group }) => group))];
  const members = names.map((name) => list.filter(({ group }) => group === name));
  const groups = members.length > 0 ? members.map((each) => each.map(({ card }) => card)) : [[]];
  const marks = members.flat().map(({ doubted, alternatives, seen }) => ({ doubted, alternatives, seen }));
  const place = names.includes(active) ? names.indexOf(active) : groups.length - 1;
  return withFields({ ...pick, groups, active: place }, { marks, chosen: null, moving: false });
}
