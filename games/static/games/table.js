// The table: sends the person's move, and plays out the server's reply.

import { newKey, request } from "../rummy_site/request.js";
import { forget, load, save } from "../rummy_site/storage.js";
import { Hand } from "./hand.js";
import { TurnClock } from "./table-clock.js";
import { wireControls } from "./table-controls.js";
import { PERSON, Playback } from "./table-playback.js";
import { onSettingsChange, settings } from "./table-settings.js";
import * as view from "./table-view.js";

const { byId, clearHint, table } = view;
const page = table.dataset;
const SEEN = `table-seen:${page.game}`;
const TIMEOUT_MS = 10000;
const LAST_LOOK = 2; // a hand's end stays on the table for this many moves' time

const ownCards = table.querySelector(".own-cards");
const moveButtons = table.querySelectorAll("[data-act]");
const hand = new Hand(ownCards);
const playback = new Playback();
const clock = new TurnClock(byId("clock"), {
  isRunning: () => page.phase === "turn" && !unsent && !view.openDialog(),
  onHurry: () => view.speak(page.hurry),
  onTimeUp: () => makeMove({ act: "miss" }),
});

let state = JSON.parse(byId("table-state").textContent);
let shown = 0; // how many of the hand's steps are on the table
let unsent = null; // a move that may not have arrived; its key makes a repeat harmless

/** "turn", "sending" or "playback". Moves are taken only in the first, so a double tap is one. */
function setPhase(phase) {
  const focused = document.activeElement;
  page.phase = phase;
  clearHint();
  table.ariaBusy = phase === "sending";
  showButtons();
  // Playback swaps the buttons, which would leave the keyboard's focus nowhere.
  if (focused.closest(".table-actions") && !focused.offsetParent) byId(phase === "playback" ? "skip" : "closed-pile").focus();
}

function showButtons() {
  byId("drop-price")?.replaceChildren(state.drop.price);
  for (const button of moveButtons) button.ariaDisabled = Boolean(obstacleTo(button.dataset.act));
}

function obstacleTo(act) {
  if (page.phase === "playback") return page.wait;
  const raiseOne = { discard: page.raiseOne, declare: page.raiseFinish }[act];
  return state.objections[act] ?? (hand.selected.length === 1 ? undefined : raiseOne);
}

async function choose(act) {
  if (page.phase === "sending") return;
  const obstacle = obstacleTo(act);
  if (obstacle) return view.showNotice(obstacle, { canRetry: Boolean(unsent) });
  const [card] = hand.selected;
  if (act === "discard") return makeMove({ act, card });
  if (act === "declare") return makeMove({ act, card, groups: laidOut(), ...(settings().warn && { warn: "on" }) });
  if (act !== "drop" || (await view.confirmDrop(state.drop))) return makeMove({ act });
}

const laidOut = () => hand.groupsWithoutSelected().map((group) => group.join(" ")).join("|");

const makeMove = (move) => send({ ...move, version: state.version, idempotency_key: newKey() });

/** Every reply has an `outcome`. "unreachable" and "failed" are worth another try; "barred" is not. */
async function ask(url, fields) {
  const { status, json, mayPass } = await request(url, { fields, timeout: TIMEOUT_MS, cache: "no-store" });
  if (status && mayPass) return { outcome: "failed", tooFast: status === 429 };
  return [403, 404].includes(status) ? { outcome: "barred" } : (json ?? { outcome: "unreachable" });
}

async function send(move) {
  if (page.phase !== "turn") return;
  unsent = null;
  view.showNotice();
  setPhase("sending");
  const reply = await ask(`${page.moveUrl}?since=${shown}`, { ...move, csrfmiddlewaretoken: page.csrf });
  if (reply.outcome === "made") return advance(reply.state, move);
  if (reply.outcome === "stale") return catchUpWith(reply.state);
  if (reply.outcome === "barred") return leave();
  setPhase("turn");
  if (reply.outcome === "refused") return view.showNotice(reply.message);
  if (reply.outcome === "warning") return declareIfSure(move, reply);
  unsent = move;
  view.showNotice(page[reply.outcome], { canRetry: true });
}

async function declareIfSure({ act, card, groups }, warning) {
  if (await view.confirmWrongShow(warning)) makeMove({ act, card, groups });
}

async function askForHint() {
  if (page.phase === "playback") return view.showNotice(page.wait);
  if (page.phase !== "turn" || unsent) return;
  const { version } = state;
  const reply = await ask(`${page.hintUrl}?version=${version}`);
  if (page.phase !== "turn" || unsent || state.version !== version) return;
  if (reply.outcome === "barred") return leave();
  if (reply.outcome === "stale") return lookForNews();
  if (reply.outcome !== "hint") return view.showNotice(reply.tooFast ? page.hintTooFast : page.noHint);
  view.showNotice();
  if (reply.card) hand.pointAt(reply.card, reply.groups);
  view.showHint(reply);
}

async function lookForNews() {
  if (document.hidden || page.phase !== "turn" || unsent || view.openDialog()) return;
  const { version } = state;
  const reply = await ask(`${page.tableUrl}?since=${shown}`);
  const isUndisturbed = page.phase === "turn" && state.version === version && !view.openDialog();
  if (reply.outcome === "current" && isUndisturbed && reply.state?.version !== version) catchUpWith(reply.state);
}

async function catchUpWith(latest) {
  if (!latest) return leave();
  const played = advance({ ...latest, steps: showSeen(latest.steps) });
  view.showNotice(page.stale);
  await played;
}

/** Puts on the table at once what this browser, or the person anywhere, has seen. Returns the rest. */
function showSeen(steps) {
  const seen = load(SEEN);
  const ownLast = steps.findLast((step) => step.seat === PERSON)?.number ?? 0;
  const upTo = Math.max(ownLast, seen?.hand === page.handNumber ? seen.steps : 0);
  for (const step of steps.filter(({ number }) => number <= upTo)) {
    view.showScene(step.scene);
    view.logStep(step);
    shown = step.number;
  }
  return steps.filter(({ number }) => number > shown);
}

async function advance(next, move) {
  if (!next) return leave();
  state = next;
  ownCards.classList.toggle("laid-down", state.over);
  const startsTurn = !move || next.steps.some((step) => !step.act.startsWith("draw"));
  const own = showOwnCards(move);
  if (startsTurn) {
    clock.set(0);
    view.showPrompt("");
    setPhase("playback");
  }
  await playback.play(next.steps, own, markSeen);
  own.arriving?.classList.remove("arriving");
  view.showPrompt(state.prompt);
  if (state.drawn) view.speak(state.drawn.sentence);
  view.speak(state.prompt);
  if (state.over) return playback.pause(settings().pace * LAST_LOOK).then(leave);
  if (byId("notice").textContent.includes(page.wait)) view.showNotice();
  if (startsTurn) clock.set(settings().clock);
  setPhase("turn");
}

/** Brings the person's cards up to date, and returns where their moved card leaves or lands. */
function showOwnCards(move) {
  const isStillRaised = move?.card && hand.selected.join() === move.card;
  const raisedAt = isStillRaised ? ownCards.querySelector(".selected")?.getBoundingClientRect() : undefined;
  if (isStillRaised) hand.removeSelected();
  if (state.hand) hand.show(state.hand);
  if (!move || !state.drawn) return { place: raisedAt };
  const arriving = ownCards.querySelector(".drawn .card");
  arriving?.classList.add("arriving");
  arriving?.parentElement.getAnimations().forEach((slide) => slide.finish());
  return { face: state.drawn.face, place: arriving?.getBoundingClientRect(), arriving };
}

function markSeen({ number }) {
  shown = number;
  save(SEEN, { hand: page.handNumber, steps: number });
}

function leave() {
  forget(SEEN);
  location.replace(page.gameUrl);
}

wireControls();
for (const button of moveButtons) button.addEventListener("click", () => choose(button.dataset.act));
byId("skip").addEventListener("click", () => playback.skip());
byId("hint").addEventListener("click", askForHint);
byId("retry").addEventListener("click", () => unsent && send(unsent));
hand.addEventListener("arrange", clearHint);
hand.addEventListener("select", () => {
  clearHint();
  showButtons();
  if (!unsent) view.showNotice();
});
onSettingsChange(({ target }) => target.name === "clock" && page.phase !== "playback" && clock.set(settings().clock));
document.addEventListener("visibilitychange", lookForNews);

view.showScene(state.dealt);
advance({ ...state, steps: showSeen(state.steps) });
