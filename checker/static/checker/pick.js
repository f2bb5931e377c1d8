// The cards picked so far, as a value that is never changed in place: each step returns a new one.
//   mode       "count" or "show"; changing it loses no card and no group
//   wild       null until it is named; then a card, a rank or "none"
//   groups     lists of card codes
//   active     the group that takes a show's next card
//   ungrouped  the cards that were only counted, and are in no group yet
//   marking    how well typed text had marked the groups, if not exactly; the server's word for it
//   extra      the card beyond a full hand (the draw, or a show's finish card), or null

export const EMPTY = Object.freeze({ wild: null, groups: [[]], active: 0, ungrouped: [], marking: null, extra: null });

export const handOf = (pick) => [...pick.groups.flat(), ...pick.ungrouped];

export const cardsOf = (pick) => (pick.extra ? [...handOf(pick), pick.extra] : handOf(pick));

export const takesExtra = (pick, table) => pick.mode === "show" || table.takesDraw;

export const isBeingGrouped = (pick) => pick.mode === "show" && pick.ungrouped.length > 0;

const without = (cards, position) => cards.filter((_, place) => place !== position);

export function withCard(pick, card, handSize) {
  if (handOf(pick).length >= handSize) return { ...pick, extra: card };
  return pick.mode === "show" ? withCardInGroup(pick, card) : { ...pick, ungrouped: [...pick.ungrouped, card] };
}

export function withCardGrouped(pick, position) {
  return withCardInGroup(withoutUngrouped(pick, position), pick.ungrouped[position]);
}

export const withoutUngrouped = (pick, position) => ({ ...pick, ungrouped: without(pick.ungrouped, position) });

// The group that lost a card takes the next one, so mending a slip is two taps.
export function withoutCard(pick, groupIndex, position) {
  const groups = pick.groups.map((group, at) => (at === groupIndex ? without(group, position) : group));
  return withoutEmptyGroups({ ...pick, groups, active: groupIndex });
}

export function withNextGroup(pick) {
  const active = pick.active + 1;
  const groups = active < pick.groups.length ? pick.groups : [...pick.groups, []];
  return withoutEmptyGroups({ ...pick, groups, active });
}

export function hasNextGroup(pick) {
  return pick.groups[pick.active].length > 0 || pick.active < pick.groups.length - 1;
}

export const withoutGroups = (pick) => ({ ...pick, groups: [[]], active: 0, ungrouped: handOf(pick), marking: null });

/** With `extra` holding just the card that is beyond a full hand. */
export function settled(pick, { handSize, takesDraw }) {
  const { mode, groups, ungrouped, extra } = pick;
  // While a show is being grouped, any of its cards may turn out to be the finish card.
  const held = mode === "show" ? groups.flat().length : handOf(pick).length;
  const returns = mode === "show" ? ungrouped.length > 0 : takesDraw;
  if (extra) return returns && held < handSize ? { ...pick, ungrouped: [...ungrouped, extra], extra: null } : pick;
  const isOver = mode === "show" ? held === handSize && ungrouped.length === 1 : held > handSize;
  if (!isOver) return pick;
  const last = groups.findLastIndex((group) => group.length > 0);
  const rest = ungrouped.length > 0 ? withoutUngrouped(pick, ungrouped.length - 1) : withoutCard(pick, last, groups[last].length - 1);
  return { ...rest, extra: handOf(pick).at(-1) };
}

/** What the cards' text can't say, for an address. `laidOut` reads it back. */
export function layoutOf({ groups, active, ungrouped, marking }) {
  const isEmpty = groups[active].length === 0;
  const hasGroups = groups.flat().length > 0;
  return { group: hasGroups && active + 1, empty: hasGroups && isEmpty && 1, ungrouped: ungrouped.length > 0 && 1, marking };
}

export function laidOut(pick, layout) {
  if (!layout.has("group") && !layout.has("ungrouped")) return pick;
  const groups = pick.groups.filter((group) => group.length > 0);
  const ungrouped = (layout.has("ungrouped") && groups.pop()) || [];
  const named = Math.max(0, Math.min(parseInt(layout.get("group")) - 1 || 0, groups.length));
  if (layout.has("empty") || named === groups.length) groups.splice(named, 0, []);
  return { ...pick, groups, active: named, ungrouped, marking: layout.get("marking") };
}

function withCardInGroup(pick, card) {
  return { ...pick, groups: pick.groups.map((group, at) => (at === pick.active ? [...group, card] : group)) };
}

function withoutEmptyGroups(pick) {
  const active = pick.groups[pick.active];
  const groups = pick.groups.filter((group) => group.length > 0 || group === active);
  return { ...pick, groups, active: groups.indexOf(active) };
}
