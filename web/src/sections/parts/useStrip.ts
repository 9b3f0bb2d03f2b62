import { useEffect, useRef, useState, type MouseEvent } from 'react';
import { scrollBehavior } from '../../shared/ui/scroll';

const TICK_MS = 20;
const SPEED = 10;
const WIDE_WINDOW = 1000;
const WIDE_FACTOR = 1.5;

type Direction = -1 | 1;

/** Moves a scrolling strip sideways for as long as one of its arrows is held. */
export function useStrip<Strip extends HTMLElement>(itemCount: number) {
  const stripRef = useRef<Strip>(null);
  const [held, setHeld] = useState<Direction>();
  const [isAtStart, setIsAtStart] = useState(true);
  const [isAtEnd, setIsAtEnd] = useState(true);

  useEffect(() => {
    const strip = stripRef.current;
    if (!strip) return;
    const measure = () => {
      setIsAtStart(strip.scrollLeft < 1);
      setIsAtEnd(strip.scrollLeft + strip.clientWidth > strip.scrollWidth - 1);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(strip);
    strip.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      strip.removeEventListener('scroll', measure);
    };
  }, [itemCount]);

  useEffect(() => {
    if (!held) return;
    const speed = SPEED * (window.innerWidth > WIDE_WINDOW ? WIDE_FACTOR : 1);
    const timer = setInterval(() => stripRef.current?.scrollBy({ left: held * speed }), TICK_MS);
    // The pointer may be let go anywhere, and an arrow that became disabled hears nothing.
    const listening = new AbortController();
    for (const event of ['pointerup', 'pointercancel', 'blur']) {
      window.addEventListener(event, () => setHeld(undefined), { signal: listening.signal });
    }
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [held]);

  const arrowProps = (direction: Direction) => ({
    disabled: direction < 0 ? isAtStart : isAtEnd,
    onPointerDown: () => setHeld(direction),
    onContextMenu: (event: MouseEvent) => event.preventDefault(),
    // A keyboard or screen reader clicks without holding, and gets half a screen.
    onClick({ detail }: MouseEvent) {
      const left = (direction * window.innerWidth) / 2;
      if (detail === 0) stripRef.current?.scrollBy({ left, behavior: scrollBehavior() });
    },
  });

  return { stripRef, arrowProps };
}
