// Tapping a player's name picks their line out of the chart.

let followed = null;

function draw() {
  for (const button of document.querySelectorAll("[data-follow]")) {
    button.setAttribute("aria-pressed", button.dataset.follow === followed);
  }
  for (const series of document.querySelectorAll(".chart .series")) {
    series.classList.toggle("faded", followed !== null && series.dataset.player !== followed);
  }
}

document.addEventListener("click", ({ target }) => {
  const player = target.closest("[data-follow]")?.dataset.follow;
  if (!player) return;
  followed = player === followed ? null : player;
  draw();
  document.querySelector(".chart").scrollIntoView({ block: "nearest" });
});
document.addEventListener("sheet-changed", draw);
