// The live table: it works each event and each answer into the page, runs the clock, and tells the
// player of their turn. It builds on in-place.js, popups.js, morph.js, events.js and position.js.
"use strict";

// In milliseconds: how long a button that has just appeared takes no tap, and an event may take.
const UNREADY = 500;
const OVERDUE = 1000;
// In seconds: when the clock starts to warn.
const HURRY = 5;

const room = () => document.getElementById("live");
const parse = (html) => new DOMParser().parseFromString(html, "text/html");
const ownSeat = () => room().querySelector(".seat[data-you]")?.dataset.seat;
const stepOf = (part) => part.querySelector(".felt").dataset.key;
const offered = () => all(":is(#controls, #door) button:enabled").map(identity).join();
// One who plays the computer alone needs no stream.
const { events } = main().dataset;
// What the page's own parts were drawn for. See templates/live/room.html.
let partsKey = room().dataset.parts;
let token = document.querySelector("[name=csrf_token]").value;
let [endsAt, turn, chime, versionAtTheTap] = [null, null, null, null];
let isFetching = false;

// `isWhole` is for a page, and otherwise it is an event, which leaves some parts out.
function update(fresh, isWhole, keepsNotices = true) {
  const old = room();
  if (Number(fresh.dataset.version) < Number(old.dataset.version)) return;
  const [version, step, buttons, seat] = [old.dataset.version, stepOf(old), offered(), ownSeat()];
  const hadFocus = old.contains(document.activeElement);
  useTheDeck(fresh);
  for (const field of fresh.querySelectorAll("[name=csrf_token]")) field.value = token = field.value || token;
  const isKept = (part) => part.matches(isWhole ? "[data-shuffles]" : "[data-shuffles], [data-part]");
  morph(old, fresh, (part) => isKept(part) || (keepsNotices && part.id === "notices"));
  if (isWhole) partsKey = old.dataset.parts;
  if (step !== stepOf(old)) showNewCards(keepsNotices);
  const isUnasked = step !== stepOf(old) && version !== versionAtTheTap;
  if (events && (buttons !== offered() || isUnasked)) holdOffTaps();
  if (hadFocus && document.activeElement === document.body) main().focus({ preventScroll: true });
  // A stream that was opened without a seat knows no player, and counts as a watcher.
  if (!seat && ownSeat()) reconnect();
  setUpBet();
  showPosition();
  noteTheTurn();
  coverTheRest();
  sayWhatChanged(step !== stepOf(old), false);
  if (version === versionAtTheTap) raiseShield();
}

function showNewCards(clearsNotices) {
  main().classList.remove("still");
  if (clearsNotices) removeMessages();
  const felt = room().querySelector(".felt");
  felt.scrollTop = felt.scrollHeight;
  soundForStillCards();
}

// Another player's move can bring up buttons just as a finger comes down.
function holdOffTaps() {
  const dock = room().querySelector(".dock");
  clearTimeout(dock.readying);
  dock.dataset.unready = "";
  dock.readying = setTimeout(() => delete dock.dataset.unready, UNREADY);
}

async function fetchThePage() {
  if (isFetching) return;
  isFetching = true;
  try {
    const address = location.pathname + (location.search === "?watch" ? "?watch" : "");
    const fresh = parse(await (await fetch(address)).text()).getElementById("live");
    if (fresh) updateWhole(fresh, true);
  } catch {
    // The stream says that there is no connection, and its next event tries again.
  } finally {
    isFetching = false;
  }
}

// An event may have overtaken the page. The page's own parts are good all the same.
function updateWhole(fresh, keepsNotices) {
  if (Number(fresh.dataset.version) >= Number(room().dataset.version)) return update(fresh, true, keepsNotices);
  for (const part of fresh.querySelectorAll(keepsNotices ? "[data-part]:not(#notices)" : "[data-part]")) {
    morph(document.getElementById(part.id), part, () => false);
  }
  partsKey = fresh.dataset.parts;
  if (!ownSeat() && fresh.querySelector("[data-you]")) reconnect();
  sayWhatChanged(false);
  if (partsKey !== room().dataset.parts) setTimeout(fetchThePage);
}

function noteTheTurn() {
  const { left, wait, phase } = room().dataset;
  const isYours = room().classList.contains("yours");
  const status = document.getElementById("call").textContent;
  endsAt = left ? performance.now() + 1000 * left : null;
  document.title = (isYours ? `● ${status} · ` : "") + main().dataset.title;
  // A turn is announced once, when its cards can be seen, however many moves it has.
  const now = isYours ? `${room().dataset.round} ${phase} ${status}` : null;
  if (now !== turn) clearTimeout(chime);
  if (events && now && now !== turn) chime = setTimeout(() => play("turn"), 1000 * wait);
  // A sheet would hide the turn and its clock. One that is being filled in stays.
  if (now && now !== turn && phase === "playing" && !openSheet()?.querySelector("[data-edited]")) closePopups(null);
  turn = now;
  tick();
}

function tick() {
  const clock = room().querySelector(".clock");
  if (!clock || !endsAt) return;
  const left = Math.min(Math.max((endsAt - performance.now()) / 1000, 0), room().dataset.clock);
  const seconds = String(Math.ceil(left));
  room().style.setProperty("--left", left / room().dataset.clock);
  clock.classList.toggle("hurry", left <= HURRY);
  if (clock.textContent === seconds) return;
  clock.textContent = seconds;
  if (turn && left <= HURRY && left > 0) play("chip");
  if (turn && Number(seconds) === HURRY) say(`${HURRY} seconds left.`);
}

function showTrouble(words, isRefusal) {
  const banner = document.getElementById("connection");
  // What a tap was told while there was no connection is no longer true.
  if (!words && !banner.hidden) removeMessages();
  Object.assign(banner, { hidden: !words, textContent: words ?? "" });
  main().toggleAttribute("data-streaming", !words);
  // A server with no room for a stream still serves the page.
  if (isRefusal) fetchThePage();
}

// An event has the room as everyone sees it, and then this viewer's own parts.
function showEvent(html) {
  const page = parse(html);
  const [fresh, own] = ["live", "own"].map((id) => page.getElementById(id));
  fresh.classList.add(...own.classList);
  for (const part of own.children) page.getElementById(part.dataset.for).replaceChildren(...part.childNodes);
  for (const seat of fresh.querySelectorAll(`[data-seat="${own.dataset.ownSeat}"]`)) seat.dataset.you = "";
  update(fresh, false);
  if (partsKey !== room().dataset.parts) fetchThePage();
}

document.addEventListener("upcard:received", (event) => {
  event.preventDefault();
  const { page, acceptedForm } = event.detail;
  main().toggleAttribute("data-sound", "sound" in page.getElementById("main").dataset);
  for (const field of acceptedForm?.querySelectorAll(".settings [data-edited]") ?? []) delete field.dataset.edited;
  // A refusal is shown under the felt, where an open sheet would hide it.
  if (acceptedForm?.id !== "sound") closePopups(null);
  removeMessages();
  updateWhole(page.getElementById("live"), false);
  focusRefusedField();
});

addEventListener("submit", () => (versionAtTheTap = room().dataset.version));

// A stream can die without a word. If it does not bring what was just done, start afresh.
document.addEventListener("upcard:accepted", () => {
  const version = versionAtTheTap;
  removeMessages();
  setTimeout(() => room().dataset.version === version && reconnect(), OVERDUE);
});

addEventListener("click", wake);
setInterval(tick, 200);
noteTheTurn();
const reconnect = events ? listen(events, showEvent, showTrouble) : () => {};
