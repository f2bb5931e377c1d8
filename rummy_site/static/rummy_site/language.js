// Pages rewrite their address as a hand changes, so the one the server saw may be stale.
const form = document.getElementById("language-switch");

form.addEventListener("submit", () => {
  form.elements.next.value = location.pathname + location.search + location.hash;
});
