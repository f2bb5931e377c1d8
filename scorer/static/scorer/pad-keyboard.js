// A physical keyboard, as the names of the pad's keys.

const DEVANAGARI_DIGITS = "०१२३४५६७८९";
const NAMED = { Backspace: "erase", Delete: "erase", ArrowDown: "down", ArrowUp: "up" };

export function keyName(event, pad) {
  const { key, code, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog")) return null;
  if (/^\d$/.test(key)) return key;
  if (key.length === 1 && DEVANAGARI_DIGITS.includes(key)) return String(DEVANAGARI_DIGITS.indexOf(key));
  // Enter belongs to a button or link that the keyboard has reached, other than a player's cell.
  if (key === "Enter") return target.closest("a, button:not([data-cell])") ? null : "enter";
  // On a Hindi layout a letter is known by its place on the keyboard.
  const letter = /^[a-z]$/i.test(key) ? key : code.replace(/^Key/, "");
  const buttons = [...pad.querySelectorAll("[aria-keyshortcuts]")];
  return NAMED[key] ?? buttons.find((each) => each.getAttribute("aria-keyshortcuts") === letter.toLowerCase())?.dataset.press;
}
