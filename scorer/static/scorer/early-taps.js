// On a slow network the keypad shows before its modules arrive. This holds the taps made meanwhile,
// and hands them over on "pad-ready". It is a classic script, since only that runs before the page shows.

{
  const buttons = [];
  const waiting = new AbortController();

  const hold = (event) => {
    const button = event.target.closest("[data-pad] button");
    if (!button) return;
    event.preventDefault();
    buttons.push(button);
  };

  const handOver = ({ detail: press }) => {
    waiting.abort();
    for (const button of buttons) press(button);
  };

  document.addEventListener("click", hold, { signal: waiting.signal });
  document.addEventListener("pad-ready", handOver, { signal: waiting.signal });
}
