// The calculator's pad: tap cards into the hand, the dealer's card or the cards seen.
"use strict";

const pad = document.getElementById("pad");
const { form } = pad;
const cardsIn = (name) => form.elements[name].value.split(/[\s,]+/).filter(Boolean);
// The field of each card that has been tapped since the player last chose one.
let tapped = [];

function aimAt(name) {
  const choice = pad.querySelector(`[type=radio][value="${name}"]`);
  if (choice) choice.checked = true;
}

// A refusal is about what the fields held then.
function clearRefusal() {
  // It keeps its room, so that no key moves under the finger.
  form.querySelector("#alert")?.style.setProperty("visibility", "hidden");
  form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
}

function fill(name, cards) {
  clearRefusal();
  form.elements[name].value = cards.join(" ");
  say(`${form.elements[name].labels[0].textContent}: ${cards.join(" ") || "none"}`);
}

// Cards come as they are dealt: two of yours, the dealer's, and then more of yours.
function add(name, card) {
  fill(name, name === "upcard" ? [card] : [...cardsIn(name), card]);
  tapped.push(name);
  if (name === "upcard") aimAt("hand");
  if (name === "hand" && cardsIn("hand").length === 2 && !cardsIn("upcard").length) aimAt("upcard");
}

function takeBack(name) {
  fill(name, cardsIn(name).slice(0, -1));
  aimAt(name);
}

pad.addEventListener("click", ({ target }) => {
  const aim = pad.querySelector(":checked").value;
  if (target.matches(".keys button")) target.value ? add(aim, target.value) : takeBack(tapped.pop() ?? aim);
  else if (target.matches("input, button")) tapped = [];
});
document.getElementById("new-hand").addEventListener("click", () => {
  for (const name of ["hand", "upcard", "seen"]) form.elements[name].value = "";
  clearRefusal();
  aimAt("hand");
});
form.addEventListener("focusin", ({ target }) => {
  if (pad.contains(target)) return;
  tapped = [];
  aimAt(target.name);
});
// The pad's own choice is no part of the question, or of its address.
form.addEventListener("formdata", ({ formData }) => formData.delete("into"));

pad.hidden = false;
// A refused field has the cursor already.
aimAt(form.querySelector("[aria-invalid]")?.name);
