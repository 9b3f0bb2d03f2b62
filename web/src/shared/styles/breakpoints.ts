import { useCallback, useSyncExternalStore } from 'react';

/** Viewport widths in pixels. Style sheets repeat them, as media queries cannot read variables. */
export const breakpoints = { tablet: 720, desktop: 1024, large: 1600 } as const;

/** Whether the viewport is at least as wide as the breakpoint. */
export function useMinWidth(breakpoint: keyof typeof breakpoints): boolean {
  const query = `(min-width: ${breakpoints[breakpoint]}px)`;
  const subscribe = useCallback(
    (onChange: () => void) => {
      const list = window.matchMedia(query);
      list.addEventListener('change', onChange);
      return () => list.removeEventListener('change', onChange);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => window.matchMedia(query).matches);
}
