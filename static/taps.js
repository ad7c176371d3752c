// Nothing that appears under a finger may act on that finger's second tap. After a tap on a button
// or a link, a small invisible shield covers the spot for a moment. Taps elsewhere go through.
"use strict";

// In milliseconds: the longest gap within a double tap, and the time it takes to notice a change.
const DOUBLE_TAP = 500;
const REACTION = 250;
// Where there is one try, even a slow double tap on “Next hand” must not play that hand.
const SLOW_DOUBLE_TAP = 900;
// A page that takes longer than this to load is not the answer to the last tap.
const SLOWEST_PAGE = 10000;

const shield = Object.assign(document.createElement("div"), { className: "shield" });
let lastTap = null;
let lastEnter = null;
let lowering;

function raiseShield() {
  if (!lastTap) return;
  Object.assign(shield.style, { left: `${lastTap.x}px`, top: `${lastTap.y}px` });
  document.body.append(shield);
  clearTimeout(lowering);
  lowering = setTimeout(() => shield.remove(), Math.max(lastTap.at + (lastTap.isRisky ? SLOW_DOUBLE_TAP : DOUBLE_TAP) - Date.now(), REACTION));
}

// The focus stays where it is. The listener also makes a phone count the shield as a target.
shield.addEventListener("mousedown", (event) => event.preventDefault());

document.addEventListener("pointerup", (event) => {
  if (event.target === shield) return;
  lastEnter = null;
  // Chips, and a pad's keys, are meant to be tapped again and again.
  const isAction = event.target.closest("a[href], button:not([data-chip], [data-repeats])");
  const isRisky = Boolean(event.target.closest("#next.one-try"));
  lastTap = isAction && { x: event.clientX, y: event.clientY, at: Date.now(), isRisky };
});

// Enter is guarded too. A second press within a double tap may only repeat a deal, a chip or a key.
document.addEventListener("keydown", (event) => {
  lastTap = null;
  if (event.key !== "Enter") {
    lastEnter = null;
    return;
  }
  const canRepeat = event.target.matches("#bet *, [data-chip], main, body") && Boolean(document.getElementById("bet"));
  const isSecond = lastEnter && Date.now() - lastEnter.at < DOUBLE_TAP && !(canRepeat && lastEnter.canRepeat);
  if (event.repeat || (isSecond && !event.target.matches("[data-repeats]"))) event.preventDefault();
  else lastEnter = { at: Date.now(), canRepeat };
});

document.addEventListener("click", (event) => event.target !== shield && raiseShield());
document.addEventListener("upcard:shown", raiseShield);

// A tap may lead to a new page, which then needs the shield in the same spot.
addEventListener("pagehide", () => sessionStorage.setItem("tap", JSON.stringify(lastTap)));
lastTap = JSON.parse(sessionStorage.getItem("tap"));
if (lastTap && Date.now() - lastTap.at < SLOWEST_PAGE) raiseShield();
lastTap = null;
