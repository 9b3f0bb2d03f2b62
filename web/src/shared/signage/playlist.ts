import type { SlideFragment } from './signage.generated';

export type Slide = SlideFragment;

/** One thing on screen: a slide, or one page of a menu board. */
export interface Turn {
  key: string;
  slide: Slide;
  page: number;
  pageCount: number;
}

/** How many products a page of a menu board has room for. */
function capacityOf({ isCompact }: Slide, isPortrait: boolean): number {
  if (isCompact) return 16;
  return isPortrait ? 7 : 8;
}

export function turnsOf(slides: readonly Slide[], isPortrait: boolean): Turn[] {
  return slides.flatMap((slide, index) => {
    const productCount = slide.category?.products.length ?? 1;
    const pageCount = Math.ceil(productCount / capacityOf(slide, isPortrait));
    return Array.from({ length: pageCount }, (_, page) => ({
      key: `${index}.${page}`,
      slide,
      page,
      pageCount,
    }));
  });
}

/** A page's share of the products. Pages differ by one at most, so none is nearly empty. */
export function pageOf<Item>(items: readonly Item[], { page, pageCount }: Turn): Item[] {
  const start = (index: number) => Math.ceil((index * items.length) / pageCount);
  return items.slice(start(page), start(page + 1));
}

export function playsAt({ times }: Slide, now: number): boolean {
  return times?.some(({ from, to }) => Date.parse(from) <= now && now < Date.parse(to)) ?? true;
}

/**
 * What is on at an instant. The loop counts from the epoch, so a TV carries on after a reload, and
 * TVs with the same stream play in step.
 */
export function turnAt(turns: readonly Turn[], now: number) {
  const playing = turns.filter(({ slide }) => playsAt(slide, now));
  const lengthOf = ({ slide }: Turn) => slide.duration * 1000;
  let elapsed = now % playing.reduce((sum, turn) => sum + lengthOf(turn), 0);
  for (const turn of playing) {
    if (elapsed < lengthOf(turn)) return { turn, elapsed, remaining: lengthOf(turn) - elapsed };
    elapsed -= lengthOf(turn);
  }
  return undefined;
}
