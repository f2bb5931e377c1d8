// Tapping a player's name picks their line out of the chart.

const buttons = document.querySelectorAll("[data-follow]");
const chart = document.querySelector(".chart");

function follow(player) {
  for (const button of buttons) button.setAttribute("aria-pressed", button.dataset.follow === player);
  for (const series of chart.querySelectorAll(".series")) {
    series.classList.toggle("faded", player !== null && series.dataset.player !== player);
  }
  chart.scrollIntoView({ block: "nearest" });
}

for (const button of buttons) {
  button.addEventListener("click", () => {
    follow(button.getAttribute("aria-pressed") === "true" ? null : button.dataset.follow);
  });
}
