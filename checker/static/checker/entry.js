// The cards entered so far, as a value that is never changed in place: each step returns a new one.
//   mode       "count" or "show"; changing it loses no card and no group
//   wild       null until it is named; then a card, a rank or "none"
//   groups     lists of card codes
//   active     the group that takes a show's next card
//   ungrouped  the cards that were only counted, and are in no group yet
//   marking    how well typed text had marked the groups, if not exactly; the server's word for it
//   extra      the card beyond a full hand (the draw, or a show's finish card), or null

export const EMPTY = Object.freeze({ wild: null, groups: [[]], active: 0, ungrouped: [], marking: null, extra: null });

export const handOf = (entry) => [...entry.groups.flat(), ...entry.ungrouped];

export const cardsOf = (entry) => (entry.extra ? [...handOf(entry), entry.extra] : handOf(entry));

export const takesExtra = (entry, table) => entry.mode === "show" || table.takesDraw;

export const isBeingGrouped = (entry) => entry.mode === "show" && entry.ungrouped.length > 0;

const without = (cards, position) => cards.filter((_, place) => place !== position);

export function withCard(entry, card, handSize) {
  if (handOf(entry).length >= handSize) return { ...entry, extra: card };
  return entry.mode === "show" ? withCardInGroup(entry, card) : { ...entry, ungrouped: [...entry.ungrouped, card] };
}

export function withCardGrouped(entry, position) {
  return withCardInGroup(withoutUngrouped(entry, position), entry.ungrouped[position]);
}

export const withoutUngrouped = (entry, position) => ({ ...entry, ungrouped: without(entry.ungrouped, position) });

// The group that lost a card takes the next one, so mending a slip is two taps.
export function withoutCard(entry, groupIndex, position) {
  const groups = entry.groups.map((group, at) => (at === groupIndex ? without(group, position) : group));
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

export const withoutGroups = (entry) => ({ ...entry, groups: [[]], active: 0, ungrouped: handOf(entry), marking: null });

/** With `extra` holding just the card that is beyond a full hand. */
export function settled(entry, { handSize, takesDraw }) {
  const { mode, groups, ungrouped, extra } = entry;
  // While a show is being grouped, any of its cards may turn out to be the finish card.
  const held = mode === "show" ? groups.flat().length : handOf(entry).length;
  const returns = mode === "show" ? ungrouped.length > 0 : takesDraw;
  if (extra) return returns && held < handSize ? { ...entry, ungrouped: [...ungrouped, extra], extra: null } : entry;
  const isOver = mode === "show" ? held === handSize && ungrouped.length === 1 : held > handSize;
  if (!isOver) return entry;
  const last = groups.findLastIndex((group) => group.length > 0);
  const rest = ungrouped.length > 0 ? withoutUngrouped(entry, ungrouped.length - 1) : withoutCard(entry, last, groups[last].length - 1);
  return { ...rest, extra: handOf(entry).at(-1) };
}

/** What the cards' text can't say, for an address. `laidOut` reads it back. */
export function layoutOf({ groups, active, ungrouped, marking }) {
  const isEmpty = groups[active].length === 0;
  const hasGroups = groups.flat().length > 0;
  return { group: hasGroups && active + 1, empty: hasGroups && isEmpty && 1, ungrouped: ungrouped.length > 0 && 1, marking };
}

export function laidOut(entry, layout) {
  if (!layout.has("group") && !layout.has("ungrouped")) return entry;
  const groups = entry.groups.filter((group) => group.length > 0);
  const ungrouped = (layout.has("ungrouped") && groups.pop()) || [];
  const named = Math.max(0, Math.min(parseInt(layout.get("group")) - 1 || 0, groups.length));
  if (layout.has("empty") || named === groups.length) groups.splice(named, 0, []);
  return { ...entry, groups, active: named, ungrouped, marking: layout.get("marking") };
}

function withCardInGroup(entry, card) {
  return { ...entry, groups: entry.groups.map((group, at) => (at === entry.active ? [...group, card] : group)) };
}

function withoutEmptyGroups(entry) {
  const active = entry.groups[entry.active];
  const groups = entry.groups.filter((group) => group.length > 0 || group === active);
  return { ...entry, groups, active: groups.indexOf(active) };
}
