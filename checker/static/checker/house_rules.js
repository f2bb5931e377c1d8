// Keeps the house rules' summaries and "preset" values in step with what is picked.

import { isEdited } from "../rummy_site/forms.js";

const PANEL = "[data-house-rules]";

const ruleFields = (within) => [...within.querySelectorAll(".field :is(input, select)")];
const isChanged = (within) => ruleFields(within).some((field) => field.value.trim());

function showPresetValues(panel, preset) {
  for (const field of panel.querySelectorAll("[data-blanks]")) {
    const blank = JSON.parse(field.dataset.blanks)[preset];
    if (field.options) field.options[0].text = blank;
    else field.placeholder = blank;
  }
}

/** Whether the panel holds a choice that has not been sent, or was refused. */
const isPending = (panel) => "refused" in panel.dataset || [...panel.querySelectorAll("[name=rules]"), ...ruleFields(panel)].some(isEdited);

function refresh(panel) {
  const preset = panel.querySelector("[name=rules]:checked");
  showPresetValues(panel, preset.value);
  panel.querySelector("[data-preset-name]")?.replaceChildren(preset.dataset.name);
  for (const chip of panel.querySelectorAll("[data-changed]")) {
    chip.hidden = !isChanged(chip.closest("details"));
  }
  panel.querySelector("[data-reset-rules]").disabled = !isChanged(panel);
  panel.toggleAttribute("data-pending", isPending(panel));
}

function noteChange({ target }) {
  const panel = target.closest(PANEL);
  if (!panel) return;
  // From now on these are the user's own rules, even if changed back.
  panel.querySelector("[name=rules_shown]").value = "";
  refresh(panel);
}

function reset({ target }) {
  const panel = target.closest("[data-reset-rules]")?.closest(PANEL);
  if (!panel) return;
  for (const field of ruleFields(panel)) field.value = "";
  const preset = panel.querySelector("[name=rules]:checked");
  preset.focus();
  preset.dispatchEvent(new Event("input", { bubbles: true }));
}

// Capturing, so that the page's own listeners send the form only after this has run. A typed number's
// "change" comes between a finger's down and up, so whatever moves must have moved at its "input".
document.addEventListener("input", noteChange, { capture: true });
document.addEventListener("click", reset);
// Going back refills the fields only after this script has run.
addEventListener("pageshow", () => document.querySelectorAll(PANEL).forEach(refresh));
document.querySelectorAll(PANEL).forEach(refresh);
