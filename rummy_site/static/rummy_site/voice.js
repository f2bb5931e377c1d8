// The browser's own speech, in the page's language.

export const speech = window.speechSynthesis;

/** An Indian voice if there is one, or undefined with none for the language. Android writes hi_IN for hi-IN. */
export function voice() {
  const language = document.documentElement.lang;
  const voices = speech?.getVoices().filter(({ lang }) => lang.split(/[-_]/)[0] === language) ?? [];
  return voices.find(({ lang }) => lang.endsWith("IN")) ?? voices[0];
}

/** Calls `listener(hasVoice)` now, and again if voices arrive after the page does. */
export function watchVoices(listener) {
  const tell = () => listener(Boolean(voice()));
  speech?.addEventListener?.("voiceschanged", tell);
  tell();
}

/** Speaks after whatever is being said, and returns the utterances. Needs a voice. */
export function speak(lines) {
  const chosen = voice();
  // A line at a time gives pauses, and some voices give up on a long text.
  const utterances = lines.map((line) => Object.assign(new SpeechSynthesisUtterance(line), { voice: chosen, lang: chosen.lang }));
  for (const utterance of utterances) speech.speak(utterance);
  return utterances;
}

addEventListener("pagehide", () => speech?.cancel());
