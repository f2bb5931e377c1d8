// Asks what one player's value cards collect. The page lists the figures that the rules allow.

export class ValueDialog {
  #root;
  #row;

  /** onChoose(row, figure) gets an empty figure when the row's cards are to be counted. */
  constructor(root, onChoose) {
    this.#root = root;
    root.addEventListener("click", ({ target }) => {
      const button = target.closest("button");
      if (!button) return;
      root.close();
      if ("figure" in button.dataset) onChoose(this.#row, button.dataset.figure);
    });
  }

  open(row) {
    this.#row = row;
    this.#root.querySelector("[data-holder]").textContent = row.name;
    this.#root.querySelector('[data-figure=""]').hidden = !row.hasCards;
    const chosen = row.value || (row.hasCards ? "" : "0");
    for (const key of this.#root.querySelectorAll("[data-figure]")) key.setAttribute("aria-pressed", key.dataset.figure === chosen);
    this.#root.showModal();
    this.#root.querySelector('[aria-pressed="true"]')?.focus();
  }
}
