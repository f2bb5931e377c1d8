// The share sheet and the clipboard need HTTPS, and phones on a home Wi-Fi have plain HTTP.

const TOAST_MS = 3000;
let fading;

/** Shows for a moment the sentence that the toast holds for an outcome, such as `data-copied`. */
export function showOutcome(toast, outcome) {
  toast.textContent = toast.dataset[outcome] ?? "";
  clearTimeout(fading);
  fading = setTimeout(() => toast.replaceChildren(), TOAST_MS);
}

/** Resolves to "shared", "cancelled", "copied" or "failed". */
export async function share({ text, url }) {
  const link = url && new URL(url, location.href).href;
  if (navigator.share) {
    try {
      await navigator.share({ text, url: link });
      return "shared";
    } catch (error) {
      if (error.name === "AbortError") return "cancelled";
    }
  }
  return (await copy([text, link].filter(Boolean).join("\n"))) ? "copied" : "failed";
}

/** Resolves to whether the text reached the clipboard. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

function copyBySelecting(text) {
  const focused = document.activeElement;
  const field = document.createElement("textarea");
  Object.assign(field, { value: text, readOnly: true, className: "visually-hidden" });
  // Nothing outside an open modal dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}
