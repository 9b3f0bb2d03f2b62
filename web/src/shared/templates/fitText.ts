export const LINE_HEIGHT = 1.2;

const SMALLEST_SIZE = 4;
const SHRINK_STEP = 0.96;

/** The width of a text at a font size of one pixel. */
type Measure = (text: string) => number;

function wrap(paragraph: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let line = '';
  // A space that does not break, as before a currency, is no place to wrap.
  for (const word of paragraph.split(/[ \t]+/)) {
    const longer = line ? `${line} ${word}` : word;
    if (line && !fits(longer)) {
      lines.push(line);
      line = word;
    } else {
      line = longer;
    }
  }
  return [...lines, line];
}

/** Wraps a text into a box, at the largest size up to `size` that needs no word to be cut. */
export function fitText(
  text: string,
  box: { width: number; height: number },
  size: number,
  measure: Measure,
): { lines: string[]; size: number } {
  const fits = (line: string) => measure(line) * size <= box.width;
  const lines = text.split('\n').flatMap((paragraph) => wrap(paragraph, fits));
  const isInside = lines.length * size * LINE_HEIGHT <= box.height && lines.every(fits);
  if (isInside || size <= SMALLEST_SIZE) return { lines, size };
  return fitText(text, box, Math.max(size * SHRINK_STEP, SMALLEST_SIZE), measure);
}
