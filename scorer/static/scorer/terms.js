// Each format shows its own fields, and a usual figure takes one tap.

const form = document.getElementById("start");
const all = (selector) => form.querySelectorAll(selector);

function showFormat() {
  for (const part of all("[data-formats]")) {
    part.hidden = !part.dataset.formats.split(" ").includes(form.elements.format.value);
  }
  for (const button of all("[data-sets]")) {
    button.setAttribute("aria-pressed", form.elements[button.dataset.sets].value === button.value);
  }
}

form.addEventListener("input", showFormat);
form.addEventListener("click", ({ target }) => {
  if (!target.dataset.sets) return;
  const field = form.elements[target.dataset.sets];
  field.value = target.value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

showFormat();
// Going back refills the fields only after this script has run.
addEventListener("pageshow", showFormat);
