// Fitting in with the phone or laptop itself.

const SHORT_PIXELS = 480;

/** An iPhone's keyboard covers the page rather than shrinking it, so no CSS unit gives this height. */
export function fitAboveKeyboard() {
  const fit = () => {
    if (!visualViewport) return;
    const height = visualViewport.height * visualViewport.scale;
    document.documentElement.style.setProperty("--height", `${height}px`);
    document.documentElement.classList.toggle("short", height < SHORT_PIXELS);
    if (document.activeElement?.id === "answer" && visualViewport.scale === 1) scrollTo(0, 0);
  };
  visualViewport?.addEventListener("resize", fit);
  fit();
}

/** @type {WakeLockSentinel | undefined} */
let lock;

/** Browsers allow this only on HTTPS and localhost, so it serves the laptop's table page. */
export async function keepAwake() {
  if (lock && !lock.released) return;
  lock = await navigator.wakeLock?.request().catch(() => undefined);
}
