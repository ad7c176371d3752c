// Adds keys, updates in place, and speaks to screen readers. Every page works without it.
"use strict";

const main = () => document.getElementById("main");
const all = (selector) => [...main().querySelectorAll(selector)];
let isBusy = false;

// Fetch a page and show it in place, if it is the same kind of page as this one.
async function load(address, options) {
  if (isBusy) return;
  isBusy = true;
  try {
    const response = await fetch(address, options);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const next = page.getElementById("main");
    if (next?.className === main().className) show(next);
    else if (response.ok) location.assign(response.url);
    else warn(page.querySelector("[role=alert]")?.textContent ?? "The server is not answering.");
  } catch {
    warn("No connection. Nothing is lost: try again.");
  } finally {
    isBusy = false;
  }
}

// The player's share of the shuffle, which the server cannot have known in advance.
function fillEntropy() {
  for (const input of all(".entropy input")) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    input.value ||= Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }
}

function show(next) {
  const focused = document.activeElement;
  const hadFocus = main().contains(focused);
  // The count stays open once asked for, unless the player is being asked for it.
  if (all("#count[open]").length && !next.querySelector("#count-check")) next.querySelector("#count")?.setAttribute("open", "");
  main().replaceWith(next);
  if (hadFocus) {
    const nameOf = (control) => control.id || control.value;
    const same = all("a, button:enabled").find((control) => nameOf(control) && nameOf(control) === nameOf(focused));
    const usual = next.querySelector("[aria-invalid]") ?? same ?? next.querySelector("[aria-keyshortcuts=Enter]");
    // Otherwise no button takes the focus, so that a second Enter makes no move by accident.
    (usual ?? next).focus({ preventScroll: true });
    same?.scrollIntoView({ block: "nearest" });
  }
  fillEntropy();
  announce();
}

function announce() {
  const hands = all(".spot[data-total], .matchup figure").map((spot) => {
    const cards = [...spot.querySelectorAll("[data-card]")].map((image) => image.alt);
    return `${spot.querySelector(".tag, figcaption").textContent}: ${cards.join(", ")}.`;
  });
  const news = all("[data-say], [role=status]:not([data-say] *)").map((part) => part.textContent);
  document.getElementById("announcer").textContent = [...hands, ...news].join(" ");
}

function warn(text) {
  const message = Object.assign(document.createElement("p"), { className: "message alert", textContent: text });
  message.setAttribute("role", "alert");
  all(".message").forEach((old) => old.remove());
  (main().querySelector(".talk") ?? main()).prepend(message);
}

// The first chip starts a new bet, and later ones add to it.
function tapChip(form, chip) {
  const input = main().querySelector("#bet [name=bet]");
  const sum = chip ? Math.min(Number(form.dataset.tapped) + chip, Number(form.dataset.most)) : 0;
  form.dataset.tapped = sum;
  input.value = sum || input.dataset.usual;
  document.getElementById("announcer").textContent = `Bet ${input.value}`;
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.matches("[method=post], [data-in-place], #chips")) return;
  event.preventDefault();
  if (form.id === "chips") return tapChip(form, Number(submitter.dataset.chip));
  const fields = new URLSearchParams(new FormData(form));
  if (submitter?.name) fields.append(submitter.name, submitter.value);
  if (form.method === "post") load(form.action, { method: "POST", body: fields });
  else load(`${form.action}?${fields}`);
});

function closePopups(except) {
  for (const popup of all("[data-popup][open]")) popup.open = popup.contains(except);
}

document.addEventListener("click", (event) => {
  closePopups(event.target);
  // A fast server answers within a double click, whose second half must not make another move.
  if (event.detail > 1 && event.target.closest("button:not([data-chip])")) event.preventDefault();
  const link = event.target.closest("[data-in-place] a, a[data-in-place]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.closest("[data-shareable]")) history.replaceState(null, "", link.search);
  load(link.href);
});

document.addEventListener("input", (event) => {
  if (event.target.name === "bet") document.getElementById("chips").dataset.tapped = Number(event.target.value) || 0;
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") return closePopups(null);
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  if (event.key === "Enter" && event.repeat) return event.preventDefault();
  if (event.key === "Enter" && event.target.matches("a, summary, button:not([data-chip])")) return;
  // Enter presses a chip that the keyboard reached, but deals after one that was tapped.
  if (event.key === "Enter" && event.target.matches("[data-chip]:not(:hover)")) return;
  const keyed = all("[aria-keyshortcuts]").find(
    (control) => control.getAttribute("aria-keyshortcuts").toLowerCase() === event.key.toLowerCase(),
  );
  if (!keyed) return;
  event.preventDefault();
  if (!event.repeat) keyed.click();
});

fillEntropy();
