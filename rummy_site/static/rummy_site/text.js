export const hex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** Puts values in the {placeholders} of a translated sentence. */
export const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** A live region speaks whenever its text is set, even to the same words. */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
