// The cards picked so far, as a value that is never changed in place: each step returns a new one.
//   mode       "count" or "show"; changing it loses no card and no group
//   wild       null until it is named; then a card, a rank or "none"
//   groups     lists of card codes
//   active     the group that takes a show's next card
//   ungrouped  the cards that were only counted, and are in no group yet
//   marking    how well typed text had marked the groups, if not exactly; the server's word for it
//   extra      the card beyond a full hand (the draw, or a show's finish card), or null
//   photo      what the person has yet to confirm of a photo's reading, or null; see photo-pick.js

export const EMPTY = Object.freeze({ wild: null, groups: [[]], active: 0, ungrouped: [], marking: null, extra: null, photo: null });

export const handOf = (pick) => [...pick.groups.flat(), ...pick.ungrouped];

export const cardsOf = (pick) => (pick.extra ? [...handOf(pick), pick.extra] : handOf(pick));

export const takesExtra = (pick, table) => pick.mode === "show" || table.takesDraw;

export const isBeingGrouped = (pick) => pick.mode === "show" && pick.ungrouped.length > 0;

/** A count needs no groups, so a photo's are asked about only when its cards become a show. */
export const isBeingChecked = ({ photo, mode }) => Boolean(photo) && (photo.step === "cards" || mode === "show");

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

export const withoutGroups = (pick) => ({ ...pick, groups: [[]], active: 0, ungrouped: handOf(pick), marking: null, photo: null });

/** With `extra` holding just the card that is beyond a full hand. */
export function settled(pick, table) {
  const next = pick.photo?.step === "groups" ? withGroupsInStep(pick, table) : pick;
  return isBeingChecked(next) ? next : withExtraSettled(next, table);
}

// A photo's groups wait through a count, in which its cards may change.
function withGroupsInStep(pick, table) {
  const { handSize } = table;
  const { mode, photo, extra } = pick;
  const held = handOf(pick).length;
  const groups = [...pick.groups, pick.ungrouped].filter((group) => group.length > 0);
  const laid = { ...pick, groups, active: Math.min(pick.active, groups.length - 1), ungrouped: [] };
  if (pick.groups.flat().length === 0 || (mode === "show" && held < handSize)) return withoutGroups(pick);
  // Other rules, or a count with no room for a finish card, leave too many. Only the person can say which go.
  if (held > handSize + (!extra && takesExtra(pick, table))) {
    const all = extra ? [...groups, [extra]] : groups;
    return { ...laid, groups: all, extra: null, photo: { ...photo, step: "cards" } };
  }
  return mode === "show" ? laid : { ...pick, photo: { step: "groups", id: photo.id } };
}

function withExtraSettled(pick, { handSize, takesDraw }) {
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
export function layoutOf({ groups, active, ungrouped, marking, photo }) {
  const isEmpty = groups[active].length === 0;
  const hasGroups = groups.flat().length > 0;
  const doubts = photo?.marks?.flatMap(({ doubted, alternatives }, place) => (doubted ? [place, ...alternatives].join(".") : []));
  const checking = { photo: hasGroups && photo?.step, doubts: doubts?.join("_") };
  return { group: hasGroups && active + 1, empty: hasGroups && isEmpty && 1, ungrouped: ungrouped.length > 0 && 1, marking, ...checking };
}

export function laidOut(pick, layout) {
  if (!layout.has("group") && !layout.has("ungrouped")) return pick;
  const groups = pick.groups.filter((group) => group.length > 0);
  const ungrouped = (layout.has("ungrouped") && groups.pop()) || [];
  const named = Math.max(0, Math.min(parseInt(layout.get("group")) - 1 || 0, groups.length));
  if (layout.has("empty") || named === groups.length) groups.splice(named, 0, []);
  return { ...pick, groups, active: named, ungrouped, marking: layout.get("marking"), photo: photoIn(layout, groups.flat()) };
}

function photoIn(layout, cards) {
  if (!layout.has("photo")) return null;
  const doubts = (layout.get("doubts") ?? "").split("_").map((doubt) => doubt.split("."));
  const marks = cards.map((_, place) => {
    const doubt = doubts.find(([named]) => named === String(place));
    return { doubted: Boolean(doubt), alternatives: doubt?.slice(1) ?? [] };
  });
  return { step: layout.get("photo") === "groups" ? "groups" : "cards", id: "gone", marks, chosen: null };
}

function withCardInGroup(pick, card) {
  return { ...pick, groups: pick.groups.map((group, at) => (at === pick.active ? [...group, card] : group)) };
}

function withoutEmptyGroups(pick) {
  const active = pick.groups[pick.active];
  const groups = pick.groups.filter((group) => group.length > 0 || group === active);
  return { ...pick, groups, active: groups.indexOf(active) };
}
