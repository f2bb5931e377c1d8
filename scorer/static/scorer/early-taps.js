// On a slow network the keypad shows before its modules arrive. This holds the taps and keys meanwhile,
// and hands them over on "pad-ready". It is a classic script, since only that runs before the page shows.

{
  const held = [];
  const waiting = new AbortController();

  const holdTap = (event) => {
    const button = event.target.closest("[data-pad] button");
    if (!button) return;
    event.preventDefault();
    held.push({ saves: "save" in button.dataset, repeat: () => button.click() });
  };

  const holdKey = ({ key, code, ctrlKey, metaKey, altKey }) => {
    const again = new KeyboardEvent("keydown", { key, code, ctrlKey, metaKey, altKey, bubbles: true });
    held.push({ saves: key === "Enter", repeat: () => document.body.dispatchEvent(again) });
  };

  const handOver = ({ detail: { maySave } }) => {
    waiting.abort();
    for (const { saves, repeat } of held) if (maySave || !saves) repeat();
  };

  document.addEventListener("click", holdTap, { signal: waiting.signal });
  document.addEventListener("keydown", holdKey, { signal: waiting.signal });
  document.addEventListener("pad-ready", handOver, { signal: waiting.signal });
}
