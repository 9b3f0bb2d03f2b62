import { useLayoutEffect, useRef } from 'react';

const SMALLEST_PERCENT = 40;

interface FitTextProps {
  /** Sets the font, and a `max-height`. */
  className?: string;
  as?: 'h1' | 'h2' | 'p';
  children: string;
}

/** A text that shrinks until it fits. Only then are words broken, and the rest cut off. */
export function FitText({ className, as: Tag = 'p', children }: FitTextProps) {
  const text = useRef<HTMLSpanElement>(null);

  useLayoutEffect(() => {
    const element = text.current!;
    const overflows = () =>
      element.offsetHeight > element.parentElement!.clientHeight + 1 ||
      element.scrollWidth > element.clientWidth;
    function fit() {
      element.style.overflowWrap = 'normal';
      for (let percent = 100; percent >= SMALLEST_PERCENT; percent -= 4) {
        element.style.fontSize = `${percent}%`;
        if (!overflows()) return;
      }
      element.style.overflowWrap = 'break-word';
    }
    fit();
    document.fonts.addEventListener('loadingdone', fit);
    return () => document.fonts.removeEventListener('loadingdone', fit);
  });

  return (
    <Tag className={className} style={{ overflow: 'hidden', minWidth: 0 }}>
      <span ref={text} style={{ display: 'block' }}>
        {children}
      </span>
    </Tag>
  );
}
