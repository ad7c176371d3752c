// In a match's last round: shows where the bet that is being typed would leave the player.
"use strict";

function showPosition() {
  const field = document.querySelector("#bet [name=bet]");
  const bet = /^\s*\d+\s*$/.test(field?.value) ? Number(field.value) : NaN;
  for (const cell of document.querySelectorAll("#position [data-you] [data-sign]")) {
    const chips = Number(cell.dataset.from) + cell.dataset.sign * bet;
    const digits = { minimumFractionDigits: Number.isInteger(chips) ? 0 : 2 };
    cell.textContent = bet <= field?.dataset.most ? chips.toLocaleString("en", digits) : "?";
  }
}

document.addEventListener("input", showPosition);
showPosition();
