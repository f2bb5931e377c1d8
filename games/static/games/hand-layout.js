// A layout is an array of groups, each an array of cards. A card is an object, `{code}`, so twins
// are two things. Nothing here changes a layout that it is given, which is what makes undo simple.

export const codesOf = (layout) => layout.map((group) => group.map((card) => card.code));

export const cardsKey = (codes) => [...codes].sort().join(" ");

export const sameOrder = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export const sameLayout = (one, other) =>
  sameOrder(codesOf(one), codesOf(other)) && one.flat().every((card, place) => card === other.flat()[place]);

const tidy = (layout) => layout.filter((group) => group.length);

const emptiedOf = (layout, cards) => layout.map((group) => group.filter((card) => !cards.includes(card)));

export const without = (layout, cards) => tidy(emptiedOf(layout, cards));

export function placeOf(layout, card) {
  const group = layout.findIndex((each) => each.includes(card));
  return { group, place: layout[group].indexOf(card) };
}

/** Puts cards at `place` in `group`; with no place, in a new group before that one. */
export function moved(layout, cards, { group, place }) {
  const next = emptiedOf(layout, cards);
  if (place === undefined) next.splice(group, 0, cards);
  else next[group].splice(layout[group].slice(0, place).filter((card) => !cards.includes(card)).length, 0, ...cards);
  return tidy(next);
}

/** One step left (-1) or right (1): along the group, into the next, or out on its own at an end. */
export function nudged(layout, card, step) {
  const { group, place } = placeOf(layout, card);
  if (layout[group][place + step]) return moved(layout, [card], { group, place: step < 0 ? place - 1 : place + 2 });
  const next = layout[group + step];
  if (!next) return moved(layout, [card], { group: step < 0 ? 0 : layout.length });
  return moved(layout, [card], { group: group + step, place: step < 0 ? next.length : 0 });
}

/**
 * The layout's cards as the codes say. A code with no card is skipped; the rest go last.
 * Of twins, each keeps to the cards that it lay with, so that neither takes the other's place.
 */
export function following(groups, layout) {
  const slots = groups.map((codes) => codes.map((code) => ({ code, codes })));
  const fits = slots.flat().flatMap((slot) =>
    layout.flatMap((group) => {
      const shared = group.filter(({ code }) => slot.codes.includes(code)).length;
      return group.filter(({ code }) => code === slot.code).map((card) => ({ slot, card, shared }));
    }),
  );
  const left = new Set(layout.flat());
  for (const { slot, card } of fits.sort((one, other) => other.shared - one.shared)) {
    if (!slot.card && left.delete(card)) slot.card = card;
  }
  return tidy([...slots.map((group) => group.flatMap(({ card }) => card ?? [])), [...left]]);
}

/** A card for each code, reusing these. Of twins, the earlier is kept. */
export function cardsFor(codes, known) {
  const left = [...known];
  return codes.map((code) => {
    const place = left.findIndex((card) => card.code === code);
    return place < 0 ? { code } : left.splice(place, 1)[0];
  });
}

/** The layout with just these cards. A new one lies on its own, where it spoils no group. */
export function holding(layout, cards) {
  const had = layout.flat();
  const kept = without(layout, had.filter((card) => !cards.includes(card)));
  return tidy([...kept, cards.filter((card) => !had.includes(card))]);
}
