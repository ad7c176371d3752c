// Small helps for the forms of every page. Every page works without them.
"use strict";

// The server shows times in this zone. A page that was drawn without it is fetched once more.
function sendTimeZone() {
  const cookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
  const isSent = () => document.cookie.split("; ").includes(cookie);
  if (isSent()) return;
  document.cookie = `${cookie}; Path=/; Max-Age=34560000; SameSite=Lax`;
  if (isSent() && document.querySelector("[data-zone]")) location.reload();
}

// Put the cursor in the field that was refused, so that typing replaces what is there.
function focusRefusedField() {
  const field = document.querySelector("[aria-invalid]");
  field?.focus();
  field?.select?.();
  if (field) document.getElementById("alert")?.scrollIntoView({ block: "nearest" });
  return Boolean(field);
}

// For a screen reader. The same words twice running are said twice.
function say(text) {
  const announcer = document.getElementById("announcer");
  announcer.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

function removeMessages() {
  for (const button of document.querySelectorAll(".dismiss")) button.closest(".message").remove();
}

// Show a message where the server puts its own, in the place of any that is there.
function showMessage(text, role = "alert") {
  const message = document.createElement("div");
  message.className = role === "alert" ? "message alert" : "message";
  message.setAttribute("role", role);
  message.innerHTML = '<p></p><form class="dismiss"><button aria-label="Dismiss"></button></form>';
  message.firstChild.textContent = text;
  removeMessages();
  // An open sheet covers the usual places.
  const sheet = document.querySelector("[data-popup][open] > .panel");
  (sheet ?? document.querySelector(".notices") ?? document.querySelector("main")).prepend(message);
  sheet?.scrollTo(0, 0);
}

// Copy the button's text, or else the page's address, which names all that it shows.
async function share(event) {
  event.preventDefault();
  const { share: text, shareLink, copied = "Copied. Paste it into a message." } = event.target.closest("[data-share]").dataset;
  // An invitation goes to a phone's own list of apps. Closing that list is no error.
  if (shareLink !== undefined && navigator.share && matchMedia("(hover: none)").matches) {
    return navigator.share({ url: text }).catch(() => {});
  }
  try {
    await navigator.clipboard.writeText(text || location.href);
    showMessage(text ? copied : "The address is copied. It shows the same to anyone.", "status");
  } catch {
    showMessage(text ? `Copy this:\n${text}` : `Copy this address: ${location.href}`, "status");
  }
}

document.addEventListener("click", (event) => {
  if (event.target.closest(".dismiss")) {
    event.preventDefault();
    removeMessages();
    document.querySelector("main").focus({ preventScroll: true });
  }
  if (event.target.closest("[data-print]")) print();
  if (event.target.closest("[data-share]")) share(event);
  // Such a link takes along what has been typed in the fields that it names.
  const link = event.target.closest("a[data-carries]");
  if (link) {
    const query = new URLSearchParams(link.search);
    for (const name of link.dataset.carries.split(" ")) {
      query.delete(name);
      for (const { value } of document.querySelectorAll(`[name=${name}]:not([type=hidden])`)) query.append(name, value);
    }
    link.search = query;
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") removeMessages();
});

document.addEventListener("input", ({ target }) => {
  if (target.dataset.twin) {
    for (const twin of document.querySelectorAll(`[data-twin="${target.dataset.twin}"]`)) {
      if (twin !== target) twin.value = target.value;
    }
  }
  if (target.matches(".password [type=checkbox]")) {
    target.closest(".password").querySelector("input").type = target.checked ? "text" : "password";
  }
});

// A browser would remember a password that is sent as plain text, and suggest it to anyone.
document.addEventListener("submit", ({ target: form }) => {
  for (const box of form.querySelectorAll(".password :checked")) box.click();
});

// A form whose answer can be slow says so on its button, until its page comes back.
document.addEventListener("submit", ({ target: form, submitter }) => {
  const button = form.dataset.working && (submitter ?? form.querySelector("button"));
  if (!button || button.hasAttribute("aria-busy")) return;
  const label = button.textContent;
  button.textContent = form.dataset.working;
  button.setAttribute("aria-busy", "true");
  addEventListener("pagehide", () => {
    button.textContent = label;
    button.removeAttribute("aria-busy");
  }, { once: true });
});

// A link whose page can be slow pulses meanwhile.
document.addEventListener("click", ({ target }) => {
  const link = target.closest("a[data-working]");
  link?.setAttribute("aria-busy", "true");
  setTimeout(() => link?.removeAttribute("aria-busy"), 5000);
});

for (const toggle of document.querySelectorAll(".password [hidden], [data-print], button[data-share]")) toggle.hidden = false;
// A refusal answers a post. This makes Back and Reload fetch the page, and not post again.
if (document.getElementById("alert")) history.replaceState(null, "");
// A page that depends on the player's own table names it in its address, so that it can be shared.
const address = document.querySelector("[data-address]")?.dataset.address;
if (address) history.replaceState(null, "", address + location.hash);
focusRefusedField();
sendTimeZone();
if (sessionStorage.getItem("notice")) showMessage(sessionStorage.getItem("notice"), "status");
sessionStorage.removeItem("notice");
