// "Open a link", for an installed app, which has no address bar. The pasted text is sent nowhere.

import { isInstalled } from "./browser-kind.js";

// A link may have lost its "https://", or stand against a word, a bracket or a full stop.
const LINK = /(?:https?:\/\/([^\s/?#]+)|((?:[a-z\d-]{1,63}\.){0,8}[a-z\d-]{1,63}(?::\d+)?)(?=\/(?:device|sheets|clubs|friends|play)\/))((?:(?!https?:\/\/)\S)*)/gi;
const RECORD = /^\/(sheets|clubs|friends|play)\/([0-9a-f]{24})(?:\/(pen|scorer|seat)\b|\/(join\/[0-9a-f]*))?/;
// Some apps pass the # on encoded.
const KEY = /(?:#|%23)([0-9a-f]{40})/;
const RECORD_CUT_SHORT = /^\/(sheets|clubs|friends|play)\/[0-9a-f]+(?![a-z])/;
// Of several links in one message, the first kind here wins.
const KINDS = ["scorer", "viewing", "cutShort", "onDevice", "otherPage", "otherSite"];

const fold = document.getElementById("open-link");
const field = fold.querySelector("input");
const problem = fold.querySelector(".error");

// The address is put together anew, so that a key can only ever follow its #.
function read([, host, bareHost, rest]) {
  if ((host ?? bareHost).toLowerCase() !== location.host) return { kind: "otherSite" };
  if (rest.startsWith("/device/")) return { kind: "onDevice" };
  const [, records, id, scorerPage, invite] = rest.match(RECORD) ?? [];
  if (!id) return { kind: RECORD_CUT_SHORT.test(rest) ? "cutShort" : "otherPage" };
  if (invite) return { kind: "scorer", address: `/${records}/${id}/${invite}/` };
  if (!scorerPage) return { kind: "viewing", address: `/${records}/${id}/` };
  const key = rest.match(KEY)?.[1];
  return key ? { kind: "scorer", address: `/${records}/${id}/${scorerPage}/#${key}` } : { kind: "cutShort" };
}

function bestLinkIn(text) {
  const links = [...text.matchAll(LINK)].map(read);
  return links.sort((one, next) => KINDS.indexOf(one.kind) - KINDS.indexOf(next.kind))[0] ?? { kind: "none" };
}

function say(sentence) {
  problem.textContent = sentence;
  field.setAttribute("aria-invalid", Boolean(sentence));
}

fold.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const { kind, address } = bestLinkIn(field.value);
  if (address) return location.assign(address);
  say(problem.dataset[kind]);
  field.select();
  field.focus();
  problem.scrollIntoView({ block: "nearest" });
});
field.addEventListener("input", () => say(""));

if (isInstalled) {
  document.querySelector(".tiles").before(fold);
  fold.open = true;
}
