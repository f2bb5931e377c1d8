// The new sheet's form: seats appear as names are typed, and each format shows its own fields.

const SEATS_AT_FIRST = 4;
const SEATS_IN_A_ROW = 2;
const form = document.getElementById("start");
const all = (selector) => [...form.querySelectorAll(selector)];
const names = all("[data-seat] input");

function showSeats() {
  const typed = names.map((field) => Boolean(field.value.trim()));
  const rows = Math.ceil((typed.lastIndexOf(true) + 2) / SEATS_IN_A_ROW);
  const shown = Math.max(SEATS_AT_FIRST, rows * SEATS_IN_A_ROW);
  names.forEach((field, seat) => {
    field.parentElement.hidden = seat >= shown && field !== document.activeElement;
  });
  const decks = form.querySelector("[data-from-players]");
  const few = typed.filter(Boolean).length < Number(decks.dataset.fromPlayers);
  decks.hidden = few || Boolean(form.elements.decks.value);
}

function showFormat() {
  for (const part of all("[data-formats]")) {
    part.hidden = !part.dataset.formats.split(" ").includes(form.elements.format.value);
  }
  for (const button of all("[data-sets]")) {
    button.setAttribute("aria-pressed", form.elements[button.dataset.sets].value === button.value);
  }
}

function refresh() {
  showSeats();
  showFormat();
}

form.addEventListener("input", refresh);
form.addEventListener("click", ({ target }) => {
  if (!target.dataset.sets) return;
  const field = form.elements[target.dataset.sets];
  field.value = target.value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

// Enter after a name means "next name", and must not start a sheet with half the table.
form.addEventListener("keydown", (event) => {
  const seat = names.indexOf(event.target);
  if (event.key !== "Enter" || seat < 0 || event.isComposing) return;
  event.preventDefault();
  const next = event.target.value.trim() && names[seat + 1];
  (next || form.querySelector("[name=format]:checked")).focus();
});

refresh();
// Going back refills the fields only after this script has run.
addEventListener("pageshow", refresh);
