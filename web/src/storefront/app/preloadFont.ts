const WEIGHTS = [500, 600, 700];
const PATIENCE_MS = 1500;

/**
 * Loads the built-in font beside the first data. A browser would ask for it only once text shows,
 * and the page would jump as the lines break anew. A slow font does not hold the page back for long.
 */
export function preloadFont(): Promise<unknown> {
  return Promise.race([
    Promise.allSettled(WEIGHTS.map((weight) => document.fonts.load(`${weight} 1em Quicksand`))),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
}
