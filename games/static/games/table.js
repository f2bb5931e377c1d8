// The table: sends the reader's move, and plays out the server's reply.
//
// It fires "state" when one arrives, "asked" after asking for news, "unanswered" after a move that
// got no reply, and "showdown". "wake" makes it ask.

import { fill } from "../rummy_site/text.js";
import { Hand } from "./hand.js";
import { NoHand } from "./no-hand.js";
import { describe, moveButtons, obstacleTo, showActions } from "./table-actions.js";
import { TurnClock } from "./table-clock.js";
import { askAboutWin, confirmDrop, confirmWrongShow, openDialog, wireDialogs, withdrawQuestion } from "./table-dialogs.js";
import { pressShortcut } from "./table-keys.js";
import { nextFrame, resume, skip } from "./table-motion.js";
import { playOpening } from "./table-opening.js";
import { bringIn, throwCard, wirePileDrags } from "./table-own-moves.js";
import { isDraw, playSteps } from "./table-playback.js";
import { forgetSeen, hasSeenTheDeal, isLongPast, markSeen, showBacklog, showSeen, stepsShown } from "./table-seen.js";
import { Server } from "./table-server.js";
import { onSettingsChange, settings } from "./table-settings.js";
import { playShowdown } from "./table-showdown.js";
import { chime, prepareSound, vibrate } from "./table-sound.js";
import * as view from "./table-view.js";

const SLOW_REPLY_MS = 700;

const { byId, table } = view;
const page = table.dataset;

let state = JSON.parse(byId("table-state").textContent);
let opening; // resolves once the deal, and any moves before the reader's first, have been shown
let isAsking = false;
let isLeaving = false;

const withFriends = Boolean(state.presence);
const server = new Server(page);
const hand = state.hand ? new Hand(byId("hand"), { openPile: byId("open-pile"), showsLeast: () => settings().offerShow }) : new NoHand();
const clock = withFriends ? null : new TurnClock(view.faceOf(page.ownSeat), {
  isRunning: () => page.phase === "turn" && !server.lastUnanswered && !openDialog(),
  onHurry: () => view.speak(page.hurry),
  onTimeUp: () => send({ act: "miss" }),
});

const asText = (groups) => groups.map((group) => group.join(" ")).join("|");
const fire = (type, detail) => table.dispatchEvent(new CustomEvent(type, { detail }));

// Asking a second time would start the next page's loading afresh.
function leave() {
  if (!isLeaving) location.replace(page.gameUrl);
  isLeaving = true;
}

/** "opening", "playback", "waiting", "turn", "sending" or "showdown". Moves are taken only in a turn, so a double tap is one. */
function setPhase(phase) {
  page.phase = phase;
  table.ariaBusy = phase === "sending";
  view.clearHint();
  showActions(state, hand);
}

function hurry() {
  if (!["waiting", "turn", "sending"].includes(page.phase)) skip();
}

/**
 * Whether a move can be made now. During a playback a tap only skips, since the open card has not been seen.
 * A blind draw needs no sight of it, so whoever starts may make one during the deal.
 */
async function hurryToTurn(act) {
  if (page.phase === "waiting") view.showNews(state.prompt);
  const drawsAtOnce = act === "draw_closed" && page.phase === "opening" && !state.steps.length;
  hurry();
  if (drawsAtOnce) await opening;
  return page.phase === "turn";
}

/** `drag` says where a dragged card was let go. */
async function choose(act, drag) {
  if (!(await hurryToTurn(act))) return;
  const obstacle = obstacleTo(act, state, hand);
  if (obstacle) return view.showNotice(obstacle);
  const [card] = hand.selected;
  const { warn, keepArranged, offerShow } = settings();
  const throwsAWin = act === "discard" && offerShow && hand.isValidShow;
  const meant = throwsAWin ? await askAboutWin() : act;
  if (!meant) return;
  if (meant === "discard") return send({ act, card }, drag);
  if (meant === "declare") return send({ act: meant, card, groups: asText(hand.groupsWithoutSelected()), ...(warn && { warn: "on" }) });
  if (act !== "drop") return send({ act, ...(keepArranged && { tidy: "on" }) }, drag);
  if (await confirmDrop(state.drop)) return send({ act });
}

async function send(move, drag = {}) {
  if (page.phase !== "turn") return;
  view.showNotice();
  view.showNote(false);
  setPhase("sending");
  const asked = server.move({ laid: asText(hand.groups), ...move }, state.version, stepsShown());
  const letGo = move.act === "discard" && isRaised(move) ? await throwCard(hand.raisedFace, drag.from) : () => {};
  const slowNews = setTimeout(() => view.showPrompt(page.waiting), SLOW_REPLY_MS);
  const reply = await asked;
  clearTimeout(slowNews);
  if (reply.outcome === "made" && reply.state) return showMade(reply.state, move, drag, letGo);
  letGo();
  if (reply.outcome === "stale") return withFriends ? afterOvertaking(move, reply.state) : catchUpWith(reply.state);
  if (["made", "barred"].includes(reply.outcome)) return leave();
  setPhase("turn");
  if (reply.outcome === "refused") return view.showNotice(reply.message);
  if (reply.outcome === "warning") return declareIfSure(move, reply);
  view.showNotice(page[reply.outcome], describe(move, hand));
  fire("unanswered");
}

const isRaised = ({ card }) => hand.selected.join() === card;

async function declareIfSure({ act, card, groups }, warning) {
  hand.showFaults();
  if (await confirmWrongShow(warning)) send({ act, card, groups });
}

async function askForHint() {
  if (!(await hurryToTurn())) return;
  const { version } = state;
  const reply = await server.hint(version);
  if (page.phase !== "turn" || state.version !== version) return;
  if (reply.outcome === "barred") return leave();
  if (reply.outcome === "stale") return lookForNews();
  if (reply.outcome !== "hint") return view.showNotice(reply.tooFast ? page.hintTooFast : page.noHint);
  view.showNotice();
  view.showNote(false);
  if (reply.card) hand.pointAt(reply.card, reply.groups);
  view.showHint(reply);
}

async function lookForNews() {
  const isAtRest = () => (withFriends ? ["waiting", "turn", "showdown"].includes(page.phase) : page.phase === "turn" && !openDialog());
  if (isAsking || isLeaving || document.hidden || !isAtRest()) return;
  const asked = state;
  isAsking = true;
  const { outcome, state: latest } = await server.news(stepsShown());
  isAsking = false;
  if (outcome === "barred") return leave();
  if (outcome === "current" && isAtRest() && state === asked) {
    if (withFriends) takeNews(latest);
    else if (latest?.version !== state.version) catchUpWith(latest);
  }
  fire("asked", outcome === "current");
}

function takeNews(latest) {
  if (latest?.presence.reader !== state.presence.reader) return leave();
  if (state.over && latest.presence.finished !== state.presence.finished) return leave();
  const hasMovedOn = latest.steps.length > 0 || latest.isTurn !== state.isTurn;
  takeState(latest);
  if (!hasMovedOn) return showActions(state, hand);
  withdrawQuestion();
  if (!byId("retry").hidden) view.showNotice();
  playOn({ startsTurn: true });
}

/** Something else reached the server first: the clock, the same move, or only someone's return. */
function afterOvertaking(move, latest) {
  const isStillDue = latest?.isTurn && !latest.steps.length;
  setPhase("turn");
  server.forgetUnanswered();
  takeNews(latest);
  if (isStillDue) send(move);
  else if (latest?.steps[0]?.act === "miss") view.showNews(byId("friends").dataset.tooLate);
}

function catchUpWith(latest) {
  if (!latest) return leave();
  const [first] = latest.steps;
  const isOwnDoing = first && latest.version === state.version + 1 && server.wasSentHere(first);
  setPhase("playback");
  takeState({ ...latest, steps: showSeen(latest.steps) });
  view.showNews(isOwnDoing ? fill(page.arrived, { move: first.sentence }) : page.stale);
  return playOn({ startsTurn: true });
}

async function showMade(next, move, { from, to }, letGo) {
  await nextFrame();
  takeState(next, to);
  if (isDraw(move) && state.drawn) await bringIn(hand.drawnFace, move.act, from);
  await nextFrame();
  await playOn({ startsTurn: !isDraw(move), onStep: letGo });
}

/** `to` is where a dragged card is to lie. */
function takeState(next, to) {
  if (next.steps.length) server.forgetUnanswered();
  // The cards are sent only when they may have changed.
  state = { ...next, hand: next.hand ?? state.hand };
  byId("end-match").elements.version.value = state.version;
  for (const item of document.querySelectorAll("[data-while-playing]")) item.hidden = state.over;
  if (next.hand) hand.show(next.hand, to);
  fire("state", state);
}

async function playOn({ startsTurn, onStep }) {
  if (startsTurn) {
    clock?.set(0);
    view.showPrompt("");
    setPhase("playback");
    await nextFrame();
  }
  await playSteps(withFriends ? showBacklog(state.steps) : state.steps, ({ number, seat, outcome }) => {
    onStep?.();
    markSeen(number);
    if (outcome) view.showNews(outcome);
    if (outcome && view.isOwn(seat)) hand.showFaults();
  });
  if (startsTurn && state.steps.length && state.isTurn) {
    chime("turn");
    vibrate();
  }
  await nextFrame();
  resume();
  if (state.over) return endHand();
  if (startsTurn) clock?.set(settings().clock);
  setPhase(state.isTurn ? "turn" : "waiting");
  if (state.drawn) view.speak(state.drawn);
  view.speak(byId("prompt").textContent);
}

function endHand() {
  const hadFocus = table.contains(document.activeElement);
  forgetSeen();
  view.showNotice();
  setPhase("showdown");
  playShowdown(state.showdown, state.prompt);
  fire("showdown");
  if (hadFocus) byId("showdown").firstElementChild.focus({ preventScroll: true });
}

async function begin() {
  prepareSound();
  view.showScene({ ...state.dealt, turn: null });
  fire("state", state);
  const isFresh = !hasSeenTheDeal(state.steps) && !(withFriends && isLongPast(state.steps));
  if (isFresh) {
    if (settings().keepArranged) hand.autoArrange();
    markSeen(0);
    setPhase("opening");
    await playOpening(state.opening, state.dealt.turn);
  }
  delete page.stage;
  view.showTurn(state.dealt.turn);
  view.showNote(Boolean(state.hand) && !state.steps.some(({ seat }) => view.isOwn(seat)));
  state.steps = showSeen(state.steps);
  await playOn({ startsTurn: true });
}

wireDialogs();
wirePileDrags(hand, choose);
for (const button of moveButtons) button.addEventListener("click", () => choose(button.dataset.act));
byId("skip").addEventListener("click", hurry);
byId("hint")?.addEventListener("click", askForHint);
byId("retry").addEventListener("click", () => send(server.lastUnanswered));
byId("lay-out").addEventListener("click", ({ target }) => target.hidden || hand.pointAt(state.hand.show.finish, state.hand.show.groups));
// A tap on the felt skips too. One on a card or a tool is somebody arranging while they watch.
table.addEventListener("click", ({ target }) => target.closest("button, .hand") || hurry());
hand.addEventListener("throw", ({ detail }) => choose("discard", detail));
hand.addEventListener("arrange", view.clearHint);
// While a move is being sent or shown, `state` may be ahead of the table.
hand.addEventListener("read", () => page.phase === "turn" && showActions(state, hand));
hand.addEventListener("select", () => {
  view.clearHint();
  view.showNote(false);
  // The offer to throw one card again must not outlast the raising of another.
  if (byId("retry").hidden || server.lastUnanswered?.card) view.showNotice();
});
onSettingsChange(({ target }) => {
  if (target.name === "clock" && page.phase === "turn") clock.set(settings().clock);
  hand.redraw();
});
document.addEventListener("keydown", pressShortcut);
document.addEventListener("visibilitychange", lookForNews);
addEventListener("online", lookForNews);
table.addEventListener("wake", lookForNews);

opening = begin();
