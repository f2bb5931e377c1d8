// The player's own date, and whether they have tried its deal.

import { load, save } from "../rummy_site/storage.js";

// The server and the phone each know only their own tries. This outlasts removing the offline copy.
const TRIED = "tried-days";
const DAYS_KEPT = 3;

/** As YYYY-MM-DD. */
export const ownDay = (now = new Date()) => new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);

const triedDays = () => String(load(TRIED, "")).split(" ");

export const hasTried = (day) => triedDays().includes(day);

export function noteTry(day) {
  if (!hasTried(day)) save(TRIED, [...triedDays(), day].slice(-DAYS_KEPT).join(" "));
}
