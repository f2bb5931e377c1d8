// The hand being typed for each sheet: { id, typed, picks, current, seen, after, lastHand }.

import { handOf } from "../checker/pick.js";
import { forget, load, save } from "../rummy_site/storage.js";
import { noteSavedDraft, savedDrafts } from "./outbox-disk.js";
import { events, ready as outboxReady, waiting } from "./outbox.js";

const place = (name) => `draft:${name}`;
let saved = [];

/** Resolves once `loadDraft` knows which drafts were saved. */
export const ready = Promise.all([outboxReady, savedDrafts().then((ids) => (saved = ids))]);

export const markSaved = (id) => id && noteSavedDraft(id);

export function loadDraft(name) {
  const draft = load(place(name));
  if (!draft?.typed) return null;
  // A browser that is killed soon after Save brings back the draft of the hand that was saved.
  if (!draft.id || ![...saved, ...waiting().map(({ draftId }) => draftId)].includes(draft.id)) return draft;
  forgetDraft(name);
  return null;
}

export function keepDraft(name, draft) {
  // A photo's cards may come before the wild card, when nothing is typed yet.
  const hasPhoto = Object.values(draft.picks ?? {}).some((pick) => !pick.wild && handOf({ ungrouped: [], ...pick }).length > 0);
  if (Object.keys(draft.typed).length > 0 || hasPhoto) save(place(name), { ...draft, id: loadDraft(name)?.id ?? Math.random() });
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
