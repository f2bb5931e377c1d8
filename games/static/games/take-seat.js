// The key comes in the #fragment, which no server logs.

const form = document.getElementById("take-seat");

form.addEventListener("submit", () => (form.elements.key.value = location.hash.slice(1)));
// "Skip to content" would put its own fragment in place of the key.
addEventListener("hashchange", ({ oldURL }) => location.hash === "#main" && history.replaceState(null, "", oldURL));
