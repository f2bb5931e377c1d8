// The keypad drawn by templates/scorer/hands/pad.html. A tap shows at once; counts from cards,
// new totals and problems follow from the server. Each change fires a bubbling "typed" event.

import { Asker, request } from "../rummy_site/request.js";
import { fill, write } from "../rummy_site/text.js";
import { addsTo, CountDialog } from "./count-dialog.js";
import { keyName } from "./pad-keyboard.js";
import { PadRow } from "./pad-row.js";
import { ValueDialog } from "./value-dialog.js";

export const SECOND_TAP_MS = 1000;
// A slow server must not hold up a save.
const QUESTION_PATIENCE_MS = 1500;
const TIME_TO_NOTICE_MS = 1500;
const NO_PREVIEW = { scores: {}, totals: {}, problems: {} };

const isDigit = (name) => /^\d$/.test(name);

export class Pad {
  /** False while earlier hands wait on this phone that the page's totals lack. */
  totalsAreKnown = true;

  #root;
  #rows;
  #wild;
  #sentWild = ""; // the last that a player named
  #dialog;
  #valueDialog; // null where value cards aren't counted
  #current; // undefined once everyone has a result
  #lastEntered;
  #typing = false; // whether the next digit extends the current count
  #chosen = false; // whether the scorer chose the current row, rather than coming to it in turn
  #askedAt = null; // when the server's question about this hand was put
  #warnedAt = null; // when a Save was held back for cards that are not used
  #hasOffered = false;
  #picks = {}; // each player's picker, finished or not, with the row's `entry` at the time
  #counts = new Map(); // what the checker said, for when no preview comes
  #preview = NO_PREVIEW;
  #server = new Asker(() => this.#previewUrl, { pause: 120, retry: 4000 });

  constructor(root) {
    this.#root = root;
    this.#rows = [...root.querySelectorAll("[data-player]")].map((row) => new PadRow(row));
    this.#wild = root.querySelector('[name="wild"]');
    this.#dialog = new CountDialog(this.#part("count-dialog"), {
      onWild: (wild) => this.#setWild(wild),
      onPick: (row, pick) => this.#keepPick(row, pick),
      onUse: (row, cards, count) => this.#useCards(row, cards, count),
    });
    const values = this.#part("value-dialog");
    this.#valueDialog = values && new ValueDialog(values, (row, figure) => this.#setValue(row, figure));
    this.#current = this.#rows.find((row) => row.isEmpty);
    root.addEventListener("click", (event) => this.#onClick(event));
    document.addEventListener("keydown", (event) => this.#onKey(event));
    this.#list.addEventListener("scroll", () => this.#countHidden());
    const sizes = new ResizeObserver(() => this.#countHidden());
    for (const part of [this.#list, ...this.#list.children]) sizes.observe(part);
    this.#draw();
  }

  get draft() {
    const filled = [...this.#root.querySelectorAll("input[name]")].filter((field) => field.value);
    const typed = Object.fromEntries(filled.map((field) => [field.name, field.value]));
    const rows = Object.fromEntries(this.#rows.map(({ id, sent, holdsSent }) => [id, { sent, holdsSent }]));
    return { typed, picks: this.#picks, current: this.#current?.id, typing: this.#typing, sentIn: { rows, wild: this.#sentWild } };
  }

  get summary() {
    return this.#rows.map(({ id, name, says }) => ({ id, name, says }));
  }

  get isEmpty() {
    return Object.keys(this.draft.typed).length === 0;
  }

  set busy(busy) {
    this.#root.setAttribute("aria-busy", busy);
    if (busy) this.#server.stop();
  }

  restore({ typed = {}, picks = {}, current, typing = false, sentIn }) {
    for (const field of this.#root.querySelectorAll("input[name]")) field.value = typed[field.name] ?? "";
    // The rules may have changed since the draft, and a figure with no button could not be cleared.
    if (!this.#valueDialog) for (const row of this.#rows) row.value = "";
    for (const row of this.#rows) Object.assign(row, sentIn?.rows[row.id] ?? { sent: null, holdsSent: false });
    this.#sentWild = sentIn?.wild ?? "";
    const resumed = this.#rows.find((row) => row.id === current);
    this.#current = resumed ?? this.#rows.find((row) => row.isEmpty);
    this.#typing = typing && Boolean(resumed);
    this.#lastEntered = this.#rows.findLast((row) => !row.isEmpty);
    this.#picks = picks;
    this.#warnedAt = null;
    this.#preview = NO_PREVIEW;
    this.showProblems({});
    this.#part("hand-notice").textContent = "";
    this.#draw();
  }

  /** Fills in what the players have sent. A tap on its way still lands on the row that it was meant for. */
  takeIn({ players = {}, wild, progress, notice }) {
    this.showSentIn({ progress, notice });
    const changed = this.#rows.filter((row) => row.offer(players[row.id]));
    const wasInView = this.#hasOffered;
    this.#hasOffered = true;
    if (!this.#takeWild(wild) && changed.length === 0) return;
    const empty = this.#rows.find((row) => row.isEmpty);
    const isAiming = this.#typing || this.#chosen || (this.#current && empty && wasInView);
    if (!isAiming) this.#current = empty;
    else if (this.#current?.holdsSent && !this.#chosen) this.#leaveSoon(this.#current);
    this.#preview = NO_PREVIEW;
    this.#draw();
    if (!wasInView) this.#current?.reveal();
    this.preview({ withProblems: true });
  }

  showSentIn({ progress = "", notice = "" }) {
    write(this.#part("sent-progress"), progress);
    write(this.#part("sent-notice"), notice);
  }

  /** The hand's number is the server's to give, once the waiting ones are in. */
  forgetNumber() {
    this.#part("heading").textContent = this.#say("next_hand");
  }

  checkComplete() {
    const missing = this.#rows.find((row) => row.isEmpty);
    if (!missing) return this.mayLeaveCardsUnused();
    if (this.isEmpty) {
      this.showProblems({ hand: this.#say("empty") });
      return false;
    }
    this.#server.stop();
    this.#select(missing);
    missing.problem = this.#say("missing");
    missing.reveal();
    return false;
  }

  /** False until a second Save, if someone's picker holds cards that their row doesn't. */
  mayLeaveCardsUnused() {
    const row = this.#rows.find((each) => this.#hasUnusedCards(each));
    if (!row) return true;
    if (this.#warnedAt !== null) return performance.now() - this.#warnedAt > SECOND_TAP_MS;
    this.#warnedAt = performance.now();
    this.#notify(fill(this.#say("save_unused"), { name: row.name, save: this.#part("save").textContent }));
    row.reveal();
    this.#part("hand-notice").scrollIntoView({ block: "nearest" });
    return false;
  }

  /** False while the server's question about a hand with nobody marked Won has not had a second Save. */
  async confirm() {
    if (this.#askedAt !== null) return performance.now() - this.#askedAt > SECOND_TAP_MS;
    if (this.#rows.some((row) => row.claim.result === "won")) return true;
    const { json } = await request(this.#previewUrl, { timeout: QUESTION_PATIENCE_MS });
    if (!json?.question) return true;
    this.#notify(json.question);
    this.#askedAt = performance.now();
    return false;
  }

  showProblems(problems, { reveal = true } = {}) {
    const { hand, ...byPlayer } = problems;
    const offPad = Object.keys(byPlayer).filter((id) => !this.#rows.some((row) => row.id === id));
    for (const row of this.#rows) row.problem = byPlayer[row.id] ?? "";
    this.#part("hand-problem").textContent = hand ?? byPlayer[offPad[0]] ?? "";
    if (reveal) this.#rows.find((row) => byPlayer[row.id])?.reveal();
  }

  /** Asks for counts and totals. Problems already on the screen stay until something is typed. */
  preview({ withProblems = false } = {}) {
    this.#server.stop();
    if (!this.isEmpty) this.#server.askSoon((preview) => this.#showPreview(preview, withProblems));
  }

  #onClick({ target, detail }) {
    const button = target.closest("button");
    if (!button || button.closest("dialog") || this.#isBusy) return;
    const row = this.#rows.find(({ id }) => id === button.closest("[data-player]")?.dataset.player);
    if ("value" in button.dataset) return this.#valueDialog.open(row);
    if (row) this.#select(row, { chosen: true });
    if ("count" in button.dataset) this.#press("cards");
    else if ("changeWild" in button.dataset) this.#dialog.askWild();
    else if (button.dataset.press) this.#press(button.dataset.press);
    // After a click, Enter should move on rather than press the same key again.
    if (detail > 0 && button.dataset.press) button.blur();
  }

  #onKey(event) {
    const name = keyName(event, this.#root);
    if (!name || this.#isBusy) return;
    const cell = this.#rows.find((row) => row.cell === event.target);
    if (name === "enter" && cell && cell !== this.#current) return;
    event.preventDefault();
    if (name === "enter" && !this.#current) this.#part("save").click();
    else this.#press(name === "enter" ? "next" : name);
    if (cell && name !== "cards") (this.#current?.cell ?? this.#part("save")).focus();
  }

  #press(name) {
    if (name === "up" || name === "down") return this.#step(name === "up" ? -1 : 1);
    if (name === "erase") return this.#erase();
    if (name === "deal_show") return this.#toggleDealShow();
    // Many tap Next although the pad has moved on by itself, so it never passes an empty row.
    if (name === "next") return this.#current && !this.#current.isEmpty && this.#advance();
    // A count that is being typed is this player's, so any key that can't go on with it is the next one's.
    if (this.#typing && !this.#goesOn(name)) this.#advance();
    if (!this.#current) this.#notify(this.#say("complete"));
    else if (name === "cards") this.#dialog.open(this.#current, this.#wild.value, this.#picks[this.#current.id]);
    else if (isDigit(name)) this.#type(name);
    else this.#enter(this.#key(name).dataset);
  }

  // A second digit always does: an 85 that is too high is better refused than read as 8 and 5.
  #goesOn(name) {
    const { points } = this.#current.claim;
    return isDigit(name) && (points.length < 2 || Number(points + name) <= this.#highest);
  }

  #type(digit) {
    const { points, deal_show } = this.#current.claim;
    const count = Number((this.#typing ? points : "") + digit);
    this.#current.claim = { ...this.#current.cards, result: "lost", points: count, deal_show };
    this.#typing = true;
    if (count === 0 || count * 10 > this.#highest) this.#advance();
    else this.#changed();
  }

  #enter({ result, price }) {
    const { cards, claim } = this.#current;
    this.#current.claim = result === "lost" ? { ...cards, result, points: price, deal_show: claim.deal_show } : { ...cards, result };
    this.#advance();
  }

  // On an empty row that came up in turn, this takes back the last tap. Cards go last.
  #erase() {
    if (!this.#current || (this.#current.isEmpty && !this.#chosen)) this.#current = this.#lastEntered ?? this.#current;
    if (!this.#current) return;
    const { cards, claim, isTyped, hasCards } = this.#current;
    const points = isTyped ? claim.points.slice(0, -1) : "";
    const rest = isTyped && (points || hasCards) ? { ...cards, deal_show: claim.deal_show } : {};
    this.#current.claim = points ? { ...rest, result: "lost", points } : rest;
    this.#typing = Boolean(points);
    this.#lastEntered = this.#rows.slice(0, this.#rows.indexOf(this.#current)).findLast((row) => !row.isEmpty);
    this.#changed();
  }

  #toggleDealShow() {
    if (!this.#current) return;
    const { claim, isTyped } = this.#current;
    this.#current.claim = { ...claim, deal_show: claim.deal_show ? "" : "1", points: claim.cards && !isTyped ? "" : claim.points };
    this.#changed();
  }

  #useCards(row, cards, count) {
    this.#counts.set(`${this.#wild.value} ${cards.cards}`, count);
    row.claim = { ...cards, deal_show: cards.cards && row.claim.deal_show };
    row.value = "";
    this.#current = row;
    this.#advance();
  }

  #setValue(row, figure) {
    row.value = figure;
    this.#changed();
  }

  #keepPick(row, pick) {
    this.#picks = { ...this.#picks, [row.id]: { ...pick, entry: row.entry } };
    this.#warnedAt = null;
    this.#draw();
    this.#root.dispatchEvent(new Event("typed", { bubbles: true }));
  }

  // Whoever enters a result after leaving the picker has chosen to do without its cards.
  #hasUnusedCards(row) {
    const pick = this.#picks[row.id];
    return Boolean(pick) && (row.isEmpty || pick.entry === row.entry) && addsTo(row.claim, pick);
  }

  #leaveSoon(row) {
    const isStillIdle = () => this.#current === row && row.holdsSent && !this.#chosen && !this.#dialog.isOpen;
    setTimeout(() => isStillIdle() && this.#select(this.#rows.find((each) => each.isEmpty)), TIME_TO_NOTICE_MS);
  }

  // A wild card that was chosen on this pad stays.
  #takeWild(wild) {
    if (!wild || wild === this.#sentWild) return false;
    if ([this.#sentWild, ""].includes(this.#wild.value)) this.#dialog.offerWild((this.#wild.value = wild));
    this.#sentWild = wild;
    return true;
  }

  // Cards are counted or judged afresh by the server, except under a typed count or result.
  #setWild(wild) {
    if (wild === this.#wild.value) return;
    this.#wild.value = wild;
    for (const row of this.#rows.filter((each) => each.hasCards && !each.isTyped && !each.holdsSent)) {
      row.claim = { ...row.claim, result: "", points: "" };
      row.value = "";
    }
    this.#preview = NO_PREVIEW;
    this.#changed();
  }

  #advance() {
    const at = this.#rows.indexOf(this.#current);
    const onward = [...this.#rows.slice(at + 1), ...this.#rows.slice(0, at + 1)];
    if (!this.#current.isEmpty) this.#lastEntered = this.#current;
    this.#forgetScore();
    this.#select(onward.find((row) => row.isEmpty));
  }

  #step(by) {
    const at = this.#current ? this.#rows.indexOf(this.#current) + by : Math.min(by, 0);
    this.#select(this.#rows.at(at % this.#rows.length), { chosen: true });
  }

  #select(row, { chosen = false } = {}) {
    this.#current = row;
    this.#typing = false;
    this.#chosen = chosen;
    this.#changed();
    this.#reveal();
    this.#part("spoken").textContent = [this.#lastEntered?.name, this.#lastEntered?.says, "·", row?.name].join(" ");
  }

  #reveal() {
    (this.#current ?? this.#lastEntered)?.reveal();
  }

  // It takes its room from the list.
  #notify(sentence) {
    this.#part("hand-notice").textContent = sentence;
    this.#reveal();
  }

  #changed() {
    this.#askedAt = this.#warnedAt = null;
    this.#forgetScore();
    this.#preview = { ...this.#preview, totals: {} };
    this.#part("hand-problem").textContent = this.#part("hand-notice").textContent = "";
    this.#draw();
    this.preview({ withProblems: true });
    this.#root.dispatchEvent(new Event("typed", { bubbles: true }));
  }

  #forgetScore() {
    const { [this.#current?.id]: _, ...scores } = this.#preview.scores;
    this.#preview = { ...this.#preview, scores };
  }

  #showPreview(preview, withProblems) {
    this.#preview = preview;
    this.#draw();
    // The 1 of a 15 is no mistake.
    const { [this.#typing && this.#current.id]: _, ...settled } = this.#preview.problems;
    if (withProblems) this.showProblems(settled, { reveal: false });
    if (preview.notice && !this.#part("sent-notice").textContent.includes(preview.notice)) this.#notify(preview.notice);
  }

  #draw() {
    for (const row of this.#rows) {
      row.draw({ ...this.#describe(row), isCurrent: row === this.#current });
      row.drawValue(this.#preview.scores[row.id]?.value_points);
      row.drawTotal(this.#preview.totals[row.id], this.totalsAreKnown);
    }
    this.#key("deal_show")?.setAttribute("aria-pressed", Boolean(this.#current?.claim.deal_show));
    this.#root.classList.toggle("is-complete", !this.#current);
    this.#part("change-wild").hidden = !this.#wild.value;
    this.#part("wild-face").replaceChildren(this.#dialog.face(this.#wild.value));
  }

  #describe(row) {
    const { result, points, deal_show } = row.claim;
    const key = result !== "lost" && result ? this.#key(result) : null;
    const counted = row.hasCards ? this.#preview.scores[row.id] : null;
    const checked = deal_show ? null : this.#counts.get(`${this.#wild.value} ${row.claim.cards}`);
    const label = key?.firstElementChild.textContent || counted?.label || (row.hasCards && !row.isTyped && !row.holdsSent && this.#say("cards"));
    const hasUnusedCards = this.#hasUnusedCards(row);
    // It comes first, since a long label is cut short.
    const unused = hasUnusedCards && this.#say(row.hasCards ? "new_unused" : "unused");
    const kept = row.hasCards && row.isTyped && this.#say("with_cards");
    return {
      points: key?.dataset.price ?? (points || (counted?.points ?? (row.hasCards ? (checked ?? "…") : ""))),
      label: [unused, label, kept, deal_show && this.#say("deal_show")].filter(Boolean).join(" · "),
      hasUnusedCards,
    };
  }

  #countHidden() {
    const edge = this.#list.getBoundingClientRect().bottom;
    const count = this.#rows.filter((row) => row.isBelow(edge)).length;
    this.#part("more").textContent = count > 0 ? fill(this.#say("more"), { count }) : "";
  }

  get #previewUrl() {
    return `${this.#root.dataset.previewUrl}&${new URLSearchParams(this.draft.typed)}`;
  }

  get #list() {
    return this.#root.querySelector(".pad-list");
  }

  get #highest() {
    return Number(this.#root.dataset.highest);
  }

  get #isBusy() {
    return this.#root.getAttribute("aria-busy") === "true";
  }

  #key(name) {
    return this.#root.querySelector(`[data-press="${name}"]`);
  }

  #say(name) {
    return this.#part("pad-words").content.querySelector(`[data-say="${name}"]`).textContent;
  }

  // The dialog comes last in the markup, so the pad's own parts are found before the picker's.
  #part(name) {
    return this.#root.querySelector(`[data-${name}]`);
  }
}
