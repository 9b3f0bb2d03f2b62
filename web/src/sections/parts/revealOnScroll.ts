const TRIGGER_DISTANCE = '100px';

/**
 * A ref that marks its element with `data-revealed` shortly before it scrolls into view. Nothing is
 * hidden until then, so printing, searching and screen readers never miss content.
 */
export function revealOnScroll(element: HTMLElement | null) {
  if (!element || window.matchMedia('(prefers-reduced-motion: reduce)').matches) return;

  let wasOutOfView = false;
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { isIntersecting } of entries) {
        wasOutOfView ||= !isIntersecting;
        if (!isIntersecting) continue;
        // What is on screen from the start would flicker.
        element.toggleAttribute('data-revealed', wasOutOfView);
        observer.disconnect();
      }
    },
    { rootMargin: TRIGGER_DISTANCE },
  );
  observer.observe(element);
  return () => observer.disconnect();
}
