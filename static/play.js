// Adds keys, updates in place, and speaks to screen readers. Every page works without it.
"use strict";

const main = () => document.getElementById("main");
const all = (selector) => [...main().querySelectorAll(selector)];
let isBusy = false;

async function send(form, submitter) {
  const fields = new URLSearchParams(new FormData(form));
  if (submitter?.name) fields.append(submitter.name, submitter.value);
  const response = await (form.method === "post"
    ? fetch(form.action, { method: "POST", body: fields })
    : fetch(`${form.action}?${fields}`));
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const next = page.getElementById("main");
  if (next?.className === main().className) show(next);
  else if (response.ok) location.assign(response.url);
  else warn(page.querySelector("[role=alert]")?.textContent ?? "The server is not answering.");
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
  main().replaceWith(next);
  if (hadFocus) {
    const same = all("button:enabled").find((button) => button.value && button.value === focused.value);
    const usual = next.querySelector("[aria-invalid]") ?? same ?? next.querySelector("[aria-keyshortcuts=Enter]");
    // Otherwise no button takes the focus, so that a second Enter makes no move by accident.
    (usual ?? next).focus({ preventScroll: true });
  }
  fillEntropy();
  announce();
}

function announce() {
  const hands = all(".spot[data-total]").map((spot) => {
    const cards = [...spot.querySelectorAll("img")].map((image) => image.alt);
    return `${spot.querySelector(".tag").textContent}: ${cards.join(", ")}.`;
  });
  const news = all("[data-say], [role=status]:not([data-say] *)").map((part) => part.textContent);
  document.getElementById("announcer").textContent = [...hands, ...news].join(" ");
}

function warn(text) {
  const message = Object.assign(document.createElement("p"), { className: "message alert", textContent: text });
  message.setAttribute("role", "alert");
  main().querySelector(".talk").replaceChildren(message);
}

// The first chip starts a new bet, and later ones add to it.
function tapChip(form, chip) {
  const input = main().querySelector("#bet [name=bet]");
  const sum = chip ? Math.min(Number(form.dataset.tapped) + chip, Number(form.dataset.most)) : 0;
  form.dataset.tapped = sum;
  input.value = sum || input.dataset.usual;
  document.getElementById("announcer").textContent = `Bet ${input.value}`;
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (event.target.id === "chips") return tapChip(event.target, Number(event.submitter.dataset.chip));
  if (isBusy) return;
  isBusy = true;
  try {
    await send(event.target, event.submitter);
  } catch {
    warn("No connection. Your hand is safe: try again.");
  } finally {
    isBusy = false;
  }
});

// A fast server answers within a double click, whose second half must not make another move.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button:not([data-chip])")) event.preventDefault();
});

document.addEventListener("input", (event) => {
  if (event.target.name === "bet") document.getElementById("chips").dataset.tapped = Number(event.target.value) || 0;
});

document.addEventListener("keydown", (event) => {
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
