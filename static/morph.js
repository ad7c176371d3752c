// Makes an element like a newer copy of it, and changes only what differs. So the focus, what has
// been typed, a tap on its way and a running animation all stay.
"use strict";

// These belong to the person and to the scripts, whatever the server says.
const OWN_ATTRIBUTES = ["open", "hidden", "inert", "style", "aria-busy", "data-edited", "data-unready"];

// Two nodes are the same thing if these agree. `data-key` changes where a thing must start afresh.
function identity(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const names = ["id", "name", "data-key", "data-seat", "data-card", ...(node.matches("button") ? ["value"] : [])];
  return [node.nodeName, node.classList[0], ...names.map((name) => node.getAttribute(name))].join();
}

// `keeps` says which elements to leave just as they are.
function morph(old, fresh, keeps) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (keeps(old)) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (OWN_ATTRIBUTES.includes(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  morphChildren(old, fresh, keeps);
}

// Nothing that stays is moved, since moving an element takes the focus from it.
function morphChildren(old, fresh, keeps) {
  const waiting = [...old.childNodes];
  for (const child of [...fresh.childNodes]) {
    // Text matches only in its very place, or a space could push out the elements before it.
    const reach = child.nodeType === Node.ELEMENT_NODE ? waiting : waiting.slice(0, 1);
    const at = reach.findIndex((node) => identity(node) === identity(child));
    if (at < 0) {
      old.insertBefore(child, waiting[0] ?? null);
    } else {
      for (const passed of waiting.splice(0, at)) passed.remove();
      morph(waiting.shift(), child, keeps);
    }
  }
  for (const passed of waiting) passed.remove();
}
