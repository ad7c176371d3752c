// Nothing that appears under a finger may act on that finger's second tap. After a tap that changes
// what lies there, or soon may, a small invisible shield covers the spot. Taps elsewhere go through.
"use strict";

// In milliseconds: the longest gap within a double tap, and the time it takes to notice a change.
const DOUBLE_TAP = 500;
const REACTION = 250;
// Where there is one try, even a slow double tap must not play the next hand.
const SLOW_DOUBLE_TAP = 900;
// A finger that taps in rhythm has stopped when it is this many of its beats late.
const BEATS_OF_REST = 1.5;
const SLOWEST_BEAT = 1500;
// A page that takes longer than this to load is not the answer to the last tap.
const SLOWEST_PAGE = 10000;
// Where a second tap may land, in pixels from the first.
const NEARBY = [[0, 0], [-24, 0], [24, 0], [0, -24], [0, 24]];

// Chips, and a pad's keys, are meant to be tapped again and again.
const REPEATS = "[data-chip], [data-repeats]";
const CONTROLS = `a[href], button, summary, label, input, select, ${REPEATS}`;

const shield = Object.assign(document.createElement("div"), { className: "shield" });
let lastTap = null;
let lastKey = null;
let lowering;
// The controls that were near the finger as it was lifted.
let wereNear = [];

const controlsNear = ({ x, y }) => NEARBY.map(([dx, dy]) => document.elementFromPoint(x + dx, y + dy)?.closest(CONTROLS) ?? null);

function raiseShield() {
  if (!lastTap?.isShielded) return;
  Object.assign(shield.style, { left: `${lastTap.x}px`, top: `${lastTap.y}px` });
  document.body.append(shield);
  clearTimeout(lowering);
  lowering = setTimeout(() => shield.remove(), Math.max(lastTap.at + lastTap.gap - Date.now(), REACTION));
}

// The focus stays where it is. The listener also makes a phone count the shield as a target.
shield.addEventListener("mousedown", (event) => event.preventDefault());

// Nothing else hears of its taps. A finger that was tapping in rhythm is held off until it rests.
shield.addEventListener("click", (event) => {
  event.stopPropagation();
  if (!lastTap?.isRhythmic) return;
  lastTap.at = Date.now();
  raiseShield();
});

document.addEventListener("pointerup", ({ target, clientX: x, clientY: y }) => {
  if (target === shield) return;
  const isRhythmic = Boolean(target.closest(REPEATS));
  // What a link or a button brings may come at any moment.
  const isShielded = !isRhythmic && Boolean(target.closest("a[href], button, summary"));
  const beat = isRhythmic && lastTap ? Math.min(Date.now() - lastTap.at, SLOWEST_BEAT) : 0;
  // A tap that skips the deal, or turns the last card, brings up buttons that nobody has asked for.
  const isRisky = !isShielded || target.closest("#next.one-try, #answer.one-try");
  const gap = isRisky ? Math.max(SLOW_DOUBLE_TAP, BEATS_OF_REST * beat) : DOUBLE_TAP;
  lastKey = null;
  lastTap = { x, y, at: Date.now(), gap, isRhythmic, isShielded };
  wereNear = controlsNear(lastTap);
});

// The window hears of a click last, once the page's own scripts have dealt with it.
addEventListener("click", () => {
  if (!lastTap) return;
  lastTap.isShielded ||= controlsNear(lastTap).some((control, at) => control !== wereNear[at]);
  raiseShield();
});

// Enter and the moves' keys are guarded too. A second press within a double tap may only repeat a deal,
// a chip or a key of a pad.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isShortcut = /^\S$/.test(key) && !(target.matches("input, select") || event.ctrlKey || event.metaKey);
  lastTap = null;
  if (key !== "Enter" && !isShortcut) {
    lastKey = null;
    return;
  }
  const canRepeat = target.matches("#bet *, [data-chip], main, body") && Boolean(document.getElementById("bet"));
  const isSecond = lastKey?.key === key && Date.now() - lastKey.at < DOUBLE_TAP && !(canRepeat && lastKey.canRepeat);
  if (event.repeat || (isSecond && !target.matches("[data-repeats]"))) event.preventDefault();
  else lastKey = { key, at: Date.now(), canRepeat };
});

document.addEventListener("upcard:shown", raiseShield);

// A tap may lead to a new page, which then needs the shield in the same spot.
addEventListener("pagehide", () => sessionStorage.setItem("tap", JSON.stringify(lastTap)));
lastTap = JSON.parse(sessionStorage.getItem("tap"));
if (lastTap && Date.now() - lastTap.at < SLOWEST_PAGE) raiseShield();
lastTap = null;
