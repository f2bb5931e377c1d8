// Keeps a page and the pages under its address to two history entries: the page, and one detour.
// Each of them names the page in `data-detour-from`. Returning to it is then a step back.

const SECOND_TAP_MS = 800;
const SAME_PLACE_PX = 20;

const base = document.querySelector("[data-detour-from]")?.dataset.detourFrom;
const isDetour = base !== undefined && location.pathname !== base;
let isLeaving = false;

/** Leaves a note for the next page, which `takeNote` reads once. */
export const leaveNote = (name, value) => inSession((storage) => storage.setItem(name, JSON.stringify(value)));

export function takeNote(name) {
  const value = inSession((storage) => JSON.parse(storage.getItem(name)));
  inSession((storage) => storage.removeItem(name));
  return value;
}

/** Shows the page at `address`, freshly loaded, without adding a history entry. */
export function goTo(address) {
  if (isLeaving) return;
  const isBaseBehind = Boolean(history.state?.isBaseBehind);
  if (isBaseBehind && new URL(address, location.href).pathname === base) {
    // A second step back would leave the base too.
    isLeaving = true;
    leaveNote("stepped-back", true);
    history.back();
  } else {
    if (isBaseBehind) leaveNote("base-behind", true);
    location.replace(address);
  }
}

function noteWhatIsBehind(wasBehindLastDetour) {
  // A link that was opened in a new tab has its referrer, but nothing behind it.
  const cameFromBase = document.referrer.split("?")[0] === location.origin + base && history.length > 1;
  history.replaceState({ isBaseBehind: wasBehindLastDetour ?? cameFromBase }, "");
}

function followInPlace(event) {
  const link = event.target.closest("a[href]");
  const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!isPlain || !link?.href.startsWith(location.origin + base) || link.hash) return;
  event.preventDefault();
  goTo(link.href);
}

// taps.js lets every tap through after Back, but this step back was itself a tap.
function dropSecondTap({ time, x, y }) {
  const drop = (event) => {
    if (Date.now() - time >= SECOND_TAP_MS || Math.hypot(event.clientX - x, event.clientY - y) >= SAME_PLACE_PX) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", drop, { capture: true });
}

const wasBehindLastDetour = takeNote("base-behind");
if (isDetour && !history.state) noteWhatIsBehind(wasBehindLastDetour);
if (isDetour) document.addEventListener("click", followInPlace);

const lastTap = takeNote("stepped-back") && inSession((storage) => JSON.parse(storage.getItem("last-tap")));
if (lastTap) dropSecondTap(lastTap);

// Some browsers bring a page back from memory, as it was before the detour changed anything.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
