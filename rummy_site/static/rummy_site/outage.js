// Brings back the page that was asked for, once the server can make it.

const link = document.getElementById("try-again");
const pause = Number(link.dataset.seconds) * 1000;

async function lookAgain() {
  const reply = document.hidden ? null : await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (reply && reply.status < 500) location.reload();
  else setTimeout(lookAgain, pause);
}

// Unlike the link, a reload keeps the #fragment, which holds the key of a scorer's link.
link.addEventListener("click", (event) => {
  event.preventDefault();
  location.reload();
});

setTimeout(lookAgain, pause);
