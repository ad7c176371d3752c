// Updates a page in place, in one round trip, with keys.
// It builds on site.js and speech.js. Every page works without it.
"use strict";

// In milliseconds. The server gives up on its database a little sooner than we give up on it.
const SLOW = 1000;
const TIMEOUT = 12000;

const main = () => document.getElementById("main");
const all = (selector) => [...main().querySelectorAll(selector)];
const deckAddress = document.currentScript.dataset.deck;
// Each card's picture, once the whole deck has come in one file.
const deck = new Map();
let isBusy = false;
let lastClicked = null;

async function fetchDeck() {
  const pictures = await (await fetch(deckAddress, { priority: "low" })).json();
  for (const [card, svg] of Object.entries(pictures)) {
    deck.set(card, Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` }));
    // One picture at a time, so that no tap waits for them all.
    await new Promise((resolve) => setTimeout(resolve));
  }
}

// Fetch what the control asks for, and show it. Enter can send a form that has no button.
async function load(control, form, address, options = {}) {
  if (isBusy) return;
  isBusy = true;
  control?.setAttribute("aria-busy", "true");
  const request = new AbortController();
  const timers = [
    setTimeout(() => showMessage("Waiting for the server…", "status"), SLOW),
    setTimeout(() => request.abort(), TIMEOUT),
  ];
  try {
    const response = await fetch(address, { ...options, signal: request.signal });
    if (response.status === 204) return void document.dispatchEvent(new Event("upcard:accepted"));
    receive(control, form, response, new DOMParser().parseFromString(await response.text(), "text/html"));
  } catch {
    const cause = request.signal.aborted ? "The server did not answer in time." : "No connection.";
    showMessage(`${cause} Try again: nothing will count twice.`);
  } finally {
    timers.forEach(clearTimeout);
    control?.removeAttribute("aria-busy");
    isBusy = false;
  }
}

function receive(control, form, response, page) {
  const notice = page.querySelector(".message[role=status]");
  if (page.getElementById("main")?.dataset.page === main().dataset.page) {
    // A live table works the page in for itself, and cancels this.
    const detail = { page, acceptedForm: response.ok && !notice ? form : null };
    if (document.dispatchEvent(new CustomEvent("upcard:received", { detail, cancelable: true }))) {
      show(page, control, detail.acceptedForm);
    }
  } else if (response.ok) {
    // Another page. Its notice has been handed over already, so it is taken along.
    if (notice) sessionStorage.setItem("notice", notice.textContent);
    location.assign(response.headers.get("Content-Location") ?? response.url);
  } else {
    showMessage(page.querySelector("[role=alert]")?.textContent ?? "The server is not answering.");
  }
}

// What a control is called, so that it can be found again on the next page.
function nameOf(control) {
  const value = control.matches("button, [type=radio]") ? control.value : "";
  const position = control.matches("select") ? [...control.form.elements].indexOf(control) : "";
  return control.id || (control.form && `${control.form.id} ${control.name} ${value}${position}`);
}

function findAgain(control) {
  const name = control && nameOf(control);
  return name && all("a, button:enabled:not(.unseen), input, select").find((other) => nameOf(other) === name);
}

// Cards that have been seen to arrive do not arrive again, even after a reload.
function holdStillIfSeen(part) {
  const state = `${part.dataset.page} ${part.querySelector("[name=step]")?.value}`;
  part.classList.toggle("still", sessionStorage.getItem("seen") === state);
  sessionStorage.setItem("seen", state);
}

// While the neighbours play, a tap or a key skips to the player's turn, and does nothing else.
function skipTheDeal(event) {
  if (!main().querySelector(".dealing > :is(.major, #bet)")?.getAnimations().length) return;
  main().classList.add("still");
  if (event.key?.length === 1) event.preventDefault();
}

function useTheDeck(page) {
  for (const image of page.querySelectorAll("img[data-card]")) {
    if (deck.has(image.dataset.card)) image.src = deck.get(image.dataset.card).src;
  }
}

function show(page, control, acceptedForm) {
  const focused = document.activeElement;
  const hadFocus = main().contains(focused);
  const edited = all("[data-edited]:not([type=radio], [type=checkbox])").filter((field) => field.form !== acceptedForm);
  // The count stays open once asked for, unless the player is being asked for it.
  const opened = page.querySelector("#count-check") ? [] : all("details[id][open]");
  useTheDeck(page);
  document.title = page.title;
  holdStillIfSeen(page.getElementById("main"));
  for (const part of ["#main", ".masthead"]) document.querySelector(part).replaceWith(page.querySelector(part));
  for (const { id } of opened) document.getElementById(id)?.setAttribute("open", "");
  for (const field of edited) {
    const again = findAgain(field);
    if (!again) continue;
    again.value = field.value;
    again.dataset.edited = "";
  }
  const isTyping = focused.matches("input") && focused.form !== acceptedForm;
  if (!focusRefusedField() && hadFocus) moveFocus(isTyping || focused === control ? focused : null);
  // Only a very full felt scrolls.
  const felt = document.querySelector(".felt");
  if (felt && !document.getElementById("outcome")) felt.scrollTop = felt.scrollHeight;
  document.dispatchEvent(new Event("upcard:shown"));
  sayWhatChanged(!main().matches(".still"));
}

// Only the control that was used keeps the focus. No other move gets it, lest Enter make that move.
function moveFocus(used) {
  const again = findAgain(used) || (used?.hash && document.getElementById(used.hash.slice(1)));
  // A count that is graded comes before the next deal. On a phone, its keyboard would cover the cards.
  const check = matchMedia("(hover: hover)").matches ? all("#count-check[method=post] [name=count]") : [];
  const [usual] = [...all("#close"), ...check, ...all("[aria-keyshortcuts=Enter]"), main()];
  (again || usual).focus({ preventScroll: true });
  if (again) again.scrollIntoView({ block: "nearest" });
}

// What is typed outside any field goes to the one that asks for it, or Enter would drop it.
function typeInTheField(key) {
  if (!/^\S$/.test(key)) return;
  const [field] = [...all("input[name=count]"), ...all("#bet [name=bet]")];
  field?.focus({ preventScroll: true });
  if (field?.name === "bet") field.select();
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.matches("[data-new-page]")) return;
  event.preventDefault();
  // Safari before 15.4 does not say which button was pressed.
  const button = event.submitter ?? (lastClicked?.form === form ? lastClicked : null);
  const fields = new URLSearchParams(new FormData(form));
  if (button?.name) fields.append(button.name, button.value);
  if (form.method === "post") {
    // While a live table's stream is open, that brings the answer to a bet or a move.
    const wanted = form.matches("[data-streaming] :is(#bet, #moves, #react)") ? "minimal" : "representation";
    load(button, form, form.action, { method: "POST", body: fields, headers: { Prefer: `return=${wanted}` } });
  } else {
    load(button, form, `${form.action}?${fields}`);
  }
});

document.addEventListener("click", (event) => {
  lastClicked = event.target.closest("button");
  const link = event.target.closest("[data-in-place] a, a[data-in-place]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.closest("[data-shareable]")) history.replaceState(null, "", link.search);
  load(link, null, link.href);
});

document.addEventListener("input", (event) => (event.target.dataset.edited = ""));

document.addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input, select") || all("[data-popup][open]").length) return;
  if (event.key === "Enter" && event.target.matches("a, summary, button")) return;
  const keyed = all("[aria-keyshortcuts]").find(
    (control) => control.getAttribute("aria-keyshortcuts").toLowerCase() === event.key.toLowerCase(),
  );
  if (!keyed) return typeInTheField(event.key);
  event.preventDefault();
  if (keyed.disabled) keyed.closest(".barred")?.focus();
  else keyed.click();
});

for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, skipTheDeal, true);
holdStillIfSeen(main());

// If the deck does not come, each card is fetched when it is dealt.
if (deckAddress) addEventListener("load", () => fetchDeck().catch(() => {}));
