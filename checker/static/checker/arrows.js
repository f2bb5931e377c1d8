// Makes a grid of buttons one tab stop, with the arrow keys moving inside it.

const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

const buttonsOf = (grid) => [...grid.querySelectorAll("button")].filter((button) => !button.parentElement.hidden);

export function setTabStop(grid, index = 0) {
  const buttons = buttonsOf(grid);
  const stop = buttons[Math.min(index, buttons.length - 1)];
  for (const button of grid.querySelectorAll("button")) button.tabIndex = button === stop ? 0 : -1;
  return stop;
}

export function moveWithArrows(grid) {
  setTabStop(grid);
  grid.addEventListener("keydown", (event) => {
    if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const buttons = buttonsOf(grid);
    const target = neighbour(buttons, event.target, event.key);
    if (target) setTabStop(grid, buttons.indexOf(target)).focus();
  });
}

// Rows have gaps, so up and down go by where the buttons are drawn.
function neighbour(buttons, from, key) {
  const step = STEPS[key];
  const index = buttons.indexOf(from);
  if (key === "ArrowLeft" || key === "ArrowRight") return buttons[index + step];
  const ahead = step > 0 ? buttons.slice(index + 1) : buttons.slice(0, index).reverse();
  const left = (button) => button.getBoundingClientRect().left;
  return ahead.find((button) => Math.abs(left(button) - left(from)) < from.offsetWidth / 2);
}
