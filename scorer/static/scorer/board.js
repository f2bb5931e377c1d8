// The table of hands: it fits the screen, and keeps its place when a new board arrives.

const byId = (id) => document.getElementById(id);
// It outlasts each board, and hears nothing of the keypad's requests.
const frame = byId("board").parentElement;
let place;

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

frame.addEventListener("htmx:beforeSwap", notePlace);

frame.addEventListener("htmx:afterSwap", () => {
  keepPlace();
  byId("news").textContent = byId("progress").textContent;
});

// Only a hand's number is a link, but its whole row is the easier target.
document.addEventListener("click", ({ target }) => {
  target.closest(".hands td")?.parentElement.querySelector("a")?.click();
});

document.addEventListener("sheet-changed", fitColumns);
addEventListener("resize", fitColumns);
fitColumns();
