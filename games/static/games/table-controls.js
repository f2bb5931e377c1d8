// Dialogs and keys. A shortcut presses the button that names it in `aria-keyshortcuts`.

import { settings } from "./table-settings.js";
import { byId, openDialog, table } from "./table-view.js";

export function wireControls() {
  for (const button of table.querySelectorAll("[data-opens]")) {
    const dialog = byId(button.dataset.opens);
    button.addEventListener("click", () => dialog.showModal());
    dialog.addEventListener("click", (event) => isOnBackdrop(event, dialog) && dialog.close());
  }
  document.addEventListener("keydown", pressShortcut);
}

function isOnBackdrop({ target, clientX: x, clientY: y }, dialog) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

function pressShortcut(event) {
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  if (!isPlain || event.defaultPrevented || openDialog() || !settings().shortcuts) return;
  // A Hindi keyboard types other letters, so there the key's place counts.
  const key = /^[ -~]$/.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  const button = table.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  if (!button) return;
  event.preventDefault();
  button.click();
}
