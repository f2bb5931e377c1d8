// What only the server can answer, and what is said when it doesn't.

import { staysTyped } from "./device-pages.js";
import { hasNoServer, within } from "./network.js";
import { screen } from "./screens.js";
import { latestOfClub } from "./sheet-copies.js";

// With nothing to show in its place, a slow page is better than none.
const LONG_PATIENCE_MS = 8000;

export const idIn = (request) => new URL(request.url).pathname.split("/")[2];

/** The answer; or else, for a page, `instead()`. */
export async function answerOr(request, answer, instead) {
  if (request.mode !== "navigate") return answer;
  return (await within(LONG_PATIENCE_MS, ifLive(answer))) ?? (request.method === "POST" ? staysTyped(request) : instead());
}

export const serverGame = ({ request }) => answerOr(request, fetch(request), () => screen("game", 200, `/play/${idIn(request)}/`));

export const friendsTable = ({ request }) => answerOr(request, fetch(request), () => screen("friends", 200));

/** A club's page, or a spreadsheet's. An import may be slow, so a form is left to wait. */
export async function serverOnly({ request }) {
  const answer = fetch(request);
  if (request.method !== "POST") return answerOr(request, answer, async () => (await towardsNextSheet(request)) ?? clubNotice(request));
  if (request.mode !== "navigate") return answer;
  return (await ifLive(answer)) ?? (await towardsNextSheet(request)) ?? staysTyped(request);
}

const ifLive = (answer) => answer.then((reply) => (hasNoServer(reply) ? null : reply), () => null);

// A club's own form needs its members, which only the server has.
async function towardsNextSheet(request) {
  const copy = new URL(request.url).pathname.endsWith("/start/") && (await latestOfClub(idIn(request)));
  return copy ? Response.redirect(`/sheets/${copy.id}/again/`, 303) : null;
}

async function clubNotice(request) {
  const copy = await latestOfClub(idIn(request));
  return copy ? screen("page", 200, `/sheets/${copy.id}/`) : screen("club", 200);
}
