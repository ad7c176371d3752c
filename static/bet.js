// The bet form: chips that add up and stack at once, and the player's share of the shuffle.
"use strict";

const betField = () => document.querySelector("#bet [name=bet]");
// Whether the bet was typed or tapped. If it was only offered, the first chip replaces it.
let isBuilt = true;

// Null for anything unusual, which the server then reads.
function readBet(text) {
  if (/^\s*all\s*$/i.test(text)) return Number(betField().dataset.most);
  const match = text.trim().match(/^[$€£]? ?(\d{1,3}(?:[, ]\d{3})+|\d*)(?:\.00?)?(k)? ?[$€£]?$/i);
  return match && Number(match[1].replace(/\D/g, "")) * (match[2] ? 1000 : 1);
}

// The same stack as webapp/site/spots.py draws, in each of the player's circles of this kind.
function stack(kind, amount) {
  let [left, chips] = [amount, []];
  for (const { value } of [...document.querySelectorAll(".chip")].reverse()) {
    chips.push(...Array(Math.floor(left / value)).fill(`<i class="chip-${value}"></i>`));
    left %= value;
  }
  for (const pile of document.querySelectorAll(`.pile.${kind}`)) {
    pile.className = `pile ${kind} added`;
    pile.innerHTML = chips.slice(0, document.getElementById("chips").dataset.tallest).join("");
  }
}

const amountIn = (field) => Math.min(readBet(field?.value ?? "?"), betField()?.dataset.most);

function showBet() {
  const amount = amountIn(betField());
  if (!amount) return;
  stack("next", amount);
  for (const label of document.querySelectorAll("[data-next]")) label.textContent = amount.toLocaleString("en");
}

function setUpBet() {
  if (!betField()?.hasAttribute("data-edited")) {
    isBuilt = false;
    sessionStorage.removeItem("bet");
  } else {
    showBet();
  }
  // The server cannot have known this in advance.
  for (const input of document.querySelectorAll("[data-shuffles]")) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    input.value ||= Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }
}

document.addEventListener("click", (event) => {
  if (!event.target.matches("[data-chip]")) return;
  const [field, chip] = [betField(), Number(event.target.value)];
  const soFar = chip && isBuilt ? readBet(field.value) : 0;
  if (soFar === null) return;
  event.preventDefault();
  field.value = chip ? Math.min(soFar + chip, field.dataset.most) : field.dataset.usual;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  isBuilt = chip > 0;
  if (!isBuilt) sessionStorage.removeItem("bet");
  say(`Bet ${field.value}`);
});

// A tapped chip hands the focus to Deal, so that Enter deals and does not raise the bet.
document.addEventListener("mousedown", (event) => {
  if (!event.target.matches("[data-chip]")) return;
  event.preventDefault();
  document.querySelector("#bet button").focus({ preventScroll: true });
});

document.addEventListener("input", (event) => {
  if (event.target.matches("#bet [name=side_stake]")) stack("next-side", amountIn(event.target));
  if (event.target !== betField()) return;
  isBuilt = true;
  showBet();
  sessionStorage.setItem("bet", JSON.stringify({ step: event.target.form.step.value, text: event.target.value }));
});
// A count that has been typed is checked first. Dealing would drop it, and that is a mistake.
document.addEventListener("submit", (event) => {
  if (event.target.id !== "bet" || !document.querySelector("#count-check [name=count]")?.value.trim()) return;
  event.preventDefault();
  event.stopPropagation();
  document.querySelector("#count-check button").click();
}, true);

document.addEventListener("upcard:shown", setUpBet);

// A bet that has not been dealt yet outlasts a reload, or a look at another page.
const waiting = JSON.parse(sessionStorage.getItem("bet"));
if (waiting && betField()?.form.step.value === waiting.step && !betField().hasAttribute("data-edited")) {
  betField().value = waiting.text;
  betField().dataset.edited = "";
}
setUpBet();
