// Moves a player up or down the seats. The table is round, so the ends join.

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-move]");
  if (!button) return;
  const seat = button.closest("li");
  const seats = seat.parentElement;
  if (button.dataset.move === "up") seats.insertBefore(seat, seat.previousElementSibling);
  else if (seat.nextElementSibling) seat.nextElementSibling.after(seat);
  else seats.prepend(seat);
  button.focus();
  seats.dispatchEvent(new Event("input", { bubbles: true }));
});

// A refusal belongs beside the field that caused it.
document.querySelector("[aria-describedby=problem]")?.parentElement.after(document.getElementById("problem"));
