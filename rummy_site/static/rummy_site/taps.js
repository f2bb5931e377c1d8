// A second tap never lands on a different action: not on the card that slid into the gap, the dialog
// that opened, or the next page. It is a classic script, since only that runs before the page shows.

/** Gives null where storage is blocked. It is global for forms.js, as a classic script can't export. */
function inSession(act) {
  try {
    return act(sessionStorage);
  } catch {
    return null;
  }
}

{
  const DOUBLE_TAP_MS = 500;
  const ON_A_NEW_PAGE_MS = 800; // which takes longer to take in
  const SAME_PLACE_PX = 20;
  const CONTROLS = "a, button, summary, input, select, textarea";

  // After Back or a reload, a tap is no second half of the one before.
  const followsATap = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  let last = followsATap && inSession((storage) => JSON.parse(storage.getItem("last-tap")));
  let lastControl = null;
  let lastPurpose; // A control whose job changes from tap to tap names it in `data-purpose`.
  let scrolledTo = null; // by the last tap. Whoever has scrolled on since is aiming afresh.

  const onClick = (event) => {
    // A keyboard or a screen reader aims at a control, not at a place.
    if (!event.isTrusted || event.detail === 0) return;
    const { target, clientX: x, clientY: y } = event;
    const control = target.closest("label")?.control ?? target.closest(CONTROLS) ?? target;
    const isSoon = last && Math.abs(Date.now() - last.time) < (lastControl ? DOUBLE_TAP_MS : ON_A_NEW_PAGE_MS) && (scrolledTo ?? scrollY) === scrollY;
    const isSame = control === lastControl && control.dataset.purpose === lastPurpose;
    if (isSoon && !isSame && Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PX) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    last = { time: Date.now(), x, y };
    lastControl = control;
    lastPurpose = control.dataset.purpose;
    scrolledTo = null;
    setTimeout(() => (scrolledTo = scrollY));
    inSession((storage) => storage.setItem("last-tap", JSON.stringify(last)));
  };

  addEventListener("click", onClick, { capture: true });
}
