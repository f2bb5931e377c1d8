// Keeps the board up to date. htmx polls; this pauses it, wakes it, and says when it fails.
// It fires "board-changed" on the document once a new board is in place.

import { write } from "../rummy_site/text.js";

const STOP_POLLING = 286;
const connection = document.getElementById("connection");
const byId = (id) => document.getElementById(id);
// It outlasts each board, and hears nothing of the keypad's requests.
const frame = byId("board").parentElement;
let deleted = false;
let place;

function wake() {
  byId("board").dispatchEvent(new Event("wake"));
}

// The table scrolls from its foot, so `scrollTop` is 0 there and negative above.
function notePlace() {
  const table = byId("hands-scroll");
  place = table && {
    left: table.scrollLeft,
    fromTop: table.scrollTop < -1 ? table.scrollHeight + table.scrollTop : null,
  };
}

function fitColumns() {
  const table = byId("hands-scroll");
  byId("hands")?.classList.toggle("overflows", table.scrollWidth > table.clientWidth);
  for (const end of document.querySelectorAll("[data-repeats]")) {
    const name = end.previousElementSibling;
    end.hidden = name.scrollWidth <= name.clientWidth;
  }
}

function keepPlace() {
  const table = byId("hands-scroll");
  if (!table || !place) return;
  table.scrollLeft = place.left;
  if (place.fromTop !== null) table.scrollTop = place.fromTop - table.scrollHeight;
}

frame.addEventListener("htmx:beforeRequest", (event) => {
  if (document.hidden || deleted) event.preventDefault();
});

frame.addEventListener("htmx:beforeSwap", ({ detail }) => {
  deleted = detail.xhr.status === STOP_POLLING;
  if (deleted) detail.shouldSwap = false;
  byId("board").classList.toggle("deleted", deleted);
  if (detail.shouldSwap) notePlace();
});

// htmx puts an element's own classes back as it settles.
frame.addEventListener("htmx:afterSettle", () => {
  fitColumns();
  document.dispatchEvent(new Event("board-changed"));
});

frame.addEventListener("htmx:afterSwap", () => {
  keepPlace();
  byId("news").textContent = byId("progress").textContent;
});

frame.addEventListener("htmx:afterRequest", ({ detail }) => {
  const needsSaying = !detail.successful && !byId("last-known");
  write(connection, connection.dataset[deleted ? "deleted" : needsSaying && "lost"] ?? "");
});

// Only a hand's number is a link, but its whole row is the easier target.
document.addEventListener("click", ({ target }) => {
  target.closest(".hands td")?.parentElement.querySelector("a")?.click();
});

document.addEventListener("visibilitychange", wake);
addEventListener("resize", fitColumns);
addEventListener("online", wake);
addEventListener("pageshow", ({ persisted }) => persisted && wake());
fitColumns();
