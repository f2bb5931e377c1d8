// The new sheet's form: seats appear as names are typed.

const SEATS_AT_FIRST = 4;
const SEATS_IN_A_ROW = 2;
const form = document.getElementById("start");
const names = [...form.querySelectorAll("[data-seat] input")];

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

form.addEventListener("input", showSeats);
// A name from the last table is replaced by typing, not added to.
form.addEventListener("focusin", ({ target }) => names.includes(target) && target.value === target.defaultValue && target.select());
form.querySelector("[data-clear-names]")?.addEventListener("click", () => {
  for (const field of names) field.value = "";
  names[0].focus();
  showSeats();
});

// Enter after a name means "next name", and must not start a sheet with half the table.
form.addEventListener("keydown", (event) => {
  const seat = names.indexOf(event.target);
  if (event.key !== "Enter" || seat < 0 || event.isComposing) return;
  event.preventDefault();
  const next = event.target.value.trim() && names[seat + 1];
  (next || form.querySelector("[name=format]:checked")).focus();
});

showSeats();
// Going back refills the fields only after this script has run.
addEventListener("pageshow", showSeats);
