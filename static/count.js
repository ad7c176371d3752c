// Shows the counting drill's cards one at a time. Without it, they come a batch to a page.
"use strict";

const flash = document.getElementById("flash");

async function run() {
  const [place, progress] = [flash.querySelector(".slot"), flash.querySelector("progress")];
  const images = [...flash.querySelector("template").content.children].map((image) => document.importNode(image));
  await Promise.allSettled(images.map((image) => image.decode()));
  for (const image of [place.firstElementChild, ...images]) {
    place.replaceChildren(image);
    progress.value = images.indexOf(image) + 1;
    await new Promise((resolve) => setTimeout(resolve, Number(flash.dataset.pace)));
  }
  location.replace(flash.dataset.end);
}

if (flash) {
  document.getElementById("batch").hidden = true;
  flash.hidden = false;
  run();
}
