// The hand being typed for each sheet: { id, typed, picks, current, seen, lastHand }.

import { forget, load, save } from "../rummy_site/storage.js";
import { events, waiting } from "./outbox.js";

const place = (name) => `draft:${name}`;

export function loadDraft(name) {
  const draft = load(place(name));
  if (!draft?.typed) return null;
  // A browser that is killed just after Save brings back the draft of the hand that was saved.
  if (!draft.id || !waiting().some(({ draftId }) => draftId === draft.id)) return draft;
  forgetDraft(name);
  return null;
}

export function keepDraft(name, draft) {
  if (Object.keys(draft.typed).length > 0) save(place(name), { ...draft, id: loadDraft(name)?.id ?? Math.random() });
  else forgetDraft(name);
}

export const forgetDraft = (name) => forget(place(name));

/** The next hand's draft, and those of waiting hands that were being changed. */
export function moveDrafts(from, to) {
  for (const suffix of ["", ...waiting(from).map(({ key }) => `:${key}`)]) {
    const draft = loadDraft(from + suffix);
    if (draft && save(place(to + suffix), draft)) forgetDraft(from + suffix);
  }
}

events.addEventListener("seen", ({ detail: { sheet, moved } }) => {
  const draft = loadDraft(sheet);
  if (draft) keepDraft(sheet, { ...draft, seen: moved(draft.seen) });
});
