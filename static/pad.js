// The calculator's pad: tap cards into the hand, the dealer's card or the cards seen.
"use strict";

const pad = document.getElementById("pad");
const { form } = pad;
const cardsIn = (field) => field.value.split(/\s+/).filter(Boolean);

pad.hidden = false;
document.getElementById("new-hand").addEventListener("click", () => {
  for (const name of ["hand", "upcard", "seen"]) form.elements[name].value = "";
  pad.querySelector("[value=hand]").checked = true;
});
pad.addEventListener("click", ({ target: key }) => {
  if (!key.matches(".keys button")) return;
  const name = pad.querySelector(":checked").value;
  const field = form.elements[name];
  const kept = !key.value ? cardsIn(field).slice(0, -1) : name === "upcard" ? [] : cardsIn(field);
  field.value = [...kept, key.value].join(" ").trim();
  document.getElementById("announcer").textContent = `${field.labels[0].textContent}: ${field.value || "none"}`;
  // After two cards, the dealer's is usually next.
  const isDealersTurn = key.value && name === "hand" && kept.length === 1 && !form.elements.upcard.value;
  if (isDealersTurn) pad.querySelector("[value=upcard]").checked = true;
});
form.addEventListener("focusin", ({ target }) => pad.querySelector(`[type=radio][value="${target.name}"]`)?.click());
// The pad's own choice is no part of the question, or of its address.
form.addEventListener("formdata", ({ formData }) => formData.delete("into"));
