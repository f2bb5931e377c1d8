// Keeps a half-typed correction in the address, so that Back and a reload both find it.

const form = document.querySelector("[data-correction]");

form.addEventListener("typed", () => {
  const address = new URL(form.dataset.correction, location.href);
  address.search = new URLSearchParams(new FormData(form));
  if (address.href !== location.href) history.replaceState(null, "", address);
});
