// The key comes in the #fragment, which no server logs.

const form = document.getElementById("take-seat");

form.addEventListener("submit", () => (form.elements.key.value = location.hash.slice(1)));
// A second link, opened in the same tab, differs only in its fragment and loads no page.
addEventListener("hashchange", ({ oldURL }) => location.hash === "#main" && history.replaceState(null, "", oldURL));
