// Sheets and other popups, each a <details>: what closes them, and how a sheet keeps the focus.
"use strict";

const openSheet = () => document.querySelector(".settings[open]");

function closePopups(except) {
  for (const popup of document.querySelectorAll("[data-popup][open]")) {
    if (popup.contains(except)) continue;
    if (popup.contains(document.activeElement)) popup.querySelector("summary").focus({ preventScroll: true });
    popup.open = false;
  }
  coverTheRest();
}

// While a sheet is open, neither the keyboard nor a screen reader reaches what it covers.
function coverTheRest() {
  for (const part of document.querySelectorAll("[inert]")) part.removeAttribute("inert");
  for (let part = openSheet(); part && part !== document.body; part = part.parentElement) {
    for (const other of part.parentElement.children) other.toggleAttribute("inert", other !== part && !other.matches("#announcer, .shield"));
  }
}

// Tab goes round the sheet, and not on to the browser's own controls.
function keepTheFocus(event) {
  const isShown = (control) => control.getClientRects().length > 0;
  const controls = [...openSheet().querySelectorAll("summary, a, :enabled:not(fieldset, option)")].filter(isShown);
  const [first, last] = [controls[0], controls.pop()];
  const [from, to] = event.shiftKey ? [first, last] : [last, first];
  if (event.target !== from && openSheet().contains(event.target)) return;
  event.preventDefault();
  to.focus();
}

document.addEventListener("toggle", ({ target: popup }) => {
  if (!popup.matches("[data-popup]")) return;
  coverTheRest();
  // Closing a sheet saves what was changed in it.
  if (!popup.open && popup.querySelector("[data-edited]")) popup.querySelector(".primary")?.click();
}, true);

document.addEventListener("click", (event) => {
  const closes = event.target.closest("[data-closes]");
  if (closes) event.preventDefault();
  closePopups(closes ? null : event.target);
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Tab" && openSheet()) keepTheFocus(event);
  if (event.key === "Escape") closePopups(null);
});

document.addEventListener("upcard:shown", coverTheRest);
coverTheRest();
