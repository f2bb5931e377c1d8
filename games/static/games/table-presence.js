// Shows the people at the table: who is away, who used hints, what they said, and the server's clock.

import { write } from "../rummy_site/text.js";
import { drawClock, HURRY_MS, TICK_MS } from "./table-clock.js";
import { byId, isOwn, say, showNews, speak, table } from "./table-view.js";

const BUBBLE_MS = 4000;

const chairs = [...table.querySelectorAll("[data-chair]")];
let shown;
let endsAt;
let lastLeft = 0;

/** What was so before this page loaded is no news. */
export function showPresence(presence) {
  const before = shown ?? presence;
  shown = presence;
  endsAt = performance.now() + 1000 * presence.clock.left;
  for (const chair of chairs) {
    const seat = chair.dataset.chair;
    if (presence.people[seat]) showPerson(chair, presence.people[seat], before.people[seat]);
  }
  if (presence.waiting && presence.waiting !== before.waiting) say(presence.waiting);
  tick();
}

function showPerson(chair, { away, label, news, hinted, reaction }, before) {
  chair.classList.toggle("away", away);
  write(chair.querySelector(".level"), label);
  if (hinted && !chair.querySelector(".used-hints")) chair.append(byId("friends").firstElementChild.cloneNode(true));
  if (away !== before.away && news && !isOwn(chair.dataset.chair)) showNews(news);
  if (reaction.time !== before.reaction.time) showReaction(chair, reaction);
}

function showReaction(chair, { emoji, words, name }) {
  const bubble = Object.assign(document.createElement("span"), { className: "bubble", textContent: `${emoji} ${words}` });
  bubble.setAttribute("aria-hidden", true);
  chair.querySelector(".bubble")?.remove();
  chair.append(bubble);
  setTimeout(() => bubble.remove(), BUBBLE_MS);
  speak(`${name}: ${words}`);
}

function tick() {
  const { seats, seconds, left: given } = shown.clock;
  const left = Math.max(endsAt - performance.now(), 0);
  for (const chair of chairs) {
    const seat = chair.dataset.chair;
    const isRunning = given !== null && seats.includes(Number(seat));
    drawClock(chair.querySelector(".seat-face"), left, isRunning ? 1000 * seconds : 0);
    if (isRunning && isOwn(seat) && left <= HURRY_MS && lastLeft > HURRY_MS) speak(table.dataset.hurry);
  }
  lastLeft = left;
}

setInterval(() => shown && !document.hidden && tick(), TICK_MS);
