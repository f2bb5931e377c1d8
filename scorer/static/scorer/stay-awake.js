// Keeps the screen on where the browser allows. It lets go whenever the page is hidden.

function stayAwake() {
  // A phone that is saving its battery refuses, and then just sleeps as usual.
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", stayAwake);
stayAwake();
