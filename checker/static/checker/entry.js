// The cards entered so far, as a value that is never changed in place: each step returns a new one.
//   wild    null until it is named; then a card, a rank or "none"
//   groups  lists of card codes; a hand that is only counted is one group
//   active  the group that takes the next card
//   extra   the card beyond a full hand (the draw, or a show's finish card), or null

export const EMPTY = Object.freeze({ wild: null, groups: [[]], active: 0, extra: null });

export const handOf = (entry) => entry.groups.flat();

export const cardsOf = (entry) => (entry.extra ? [...handOf(entry), entry.extra] : handOf(entry));

export function withCard(entry, card, handSize) {
  if (handOf(entry).length >= handSize) return { ...entry, extra: card };
  const groups = entry.groups.map((group, at) => (at === entry.active ? [...group, card] : group));
  return { ...entry, groups };
}

// The group that lost a card takes the next one, so mending a slip is two taps.
export function withoutCard(entry, groupIndex, position) {
  const groups = entry.groups.map((group, at) =>
    at === groupIndex ? group.filter((_, place) => place !== position) : group,
  );
  return withoutEmptyGroups({ ...entry, groups, active: groupIndex });
}

export function withNextGroup(entry) {
  const active = entry.active + 1;
  const groups = active < entry.groups.length ? entry.groups : [...entry.groups, []];
  return withoutEmptyGroups({ ...entry, groups, active });
}

export function hasNextGroup(entry) {
  return entry.groups[entry.active].length > 0 || entry.active < entry.groups.length - 1;
}

export function asOneGroup(entry, handSize) {
  const cards = cardsOf(entry);
  const extra = cards.length > handSize ? cards.pop() : null;
  return { ...entry, groups: [cards], active: 0, extra };
}

function withoutEmptyGroups(entry) {
  const active = entry.groups[entry.active];
  const groups = entry.groups.filter((group) => group.length > 0 || group === active);
  return { ...entry, groups, active: groups.indexOf(active) };
}
