"""Round trips from a tap until its cards show, in Chromium on a 150 ms line."""

import shutil
import time
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from scripts.bench.servers import procfile_server, scratch_database

LATENCY_MS, TAPS, SECONDS_BETWEEN_TAPS = 150, 40, 1
# Press a button, and count the milliseconds until the next page is there with all of its cards.
_TAP = """async () => {
  const step = () => document.querySelector("[name=step]").value;
  const total = document.querySelector(".hand[aria-current]")?.dataset.total;
  const move = total < 17 ? "hit" : "stand";
  const button = document.querySelector(`[value=${move}]:enabled, [value=decline], #bet button`);
  const [before, start] = [step(), performance.now()];
  button.click();
  while (step() === before) await new Promise((resolve) => setTimeout(resolve));
  await Promise.all([...document.querySelectorAll("img[data-card]")].map((card) => card.decode()));
  return performance.now() - start;
}"""
_BYTES = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def measure(browser: Browser) -> None:
    with scratch_database("SQLite") as url, procfile_server(url) as server:
        tab = browser.new_page(viewport={"width": 390, "height": 844})
        line = tab.context.new_cdp_session(tab)
        line.send("Network.enable")
        speed = {"downloadThroughput": -1, "uploadThroughput": -1}
        line.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": LATENCY_MS} | speed
        )
        tab.goto(f"{server.address}/table")
        trips, sizes = [], []
        for _ in range(TAPS):
            time.sleep(SECONDS_BETWEEN_TAPS)
            trips.append(tab.evaluate(_TAP) / LATENCY_MS)
            sizes.append(tab.evaluate(_BYTES))
        tab.close()
    print(
        f"  median {median(trips):.2f}, worst {max(trips):.2f}; "
        f"{sizes[0] / 1000:.0f} KB up to the first dealt table"
    )


def main() -> None:
    print(f"Round trips for a tap, over a newcomer's first {TAPS}")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        measure(browser)


if __name__ == "__main__":
    main()
