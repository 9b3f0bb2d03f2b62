import { useEffect, useMemo, useRef, useState } from 'react';
import { breakpoints } from '../../shared/styles/breakpoints';
import { scrollBehavior } from '../../shared/ui/scroll';
import styles from './CategoryBar.module.css';

interface CategoryBarProps {
  categories: readonly { id: string; name: string }[];
  /** Those that a search has left on the page. The others stay, so that the bar does not jump. */
  shown: readonly { id: string }[];
}

/** The id of a category's section on the page. */
export function categoryAnchor(categoryId: string): string {
  return `kategorie-${categoryId}`;
}

const sectionOf = (categoryId: string) => document.getElementById(categoryAnchor(categoryId));

function scrollToCategory(categoryId: string) {
  const section = sectionOf(categoryId);
  if (!section) return;
  const { innerWidth, scrollY } = window;
  const offset = innerWidth < breakpoints.tablet ? 0.36 * innerWidth : 150;
  section.focus({ preventScroll: true });
  window.scrollTo({
    top: scrollY + section.getBoundingClientRect().top - offset,
    behavior: scrollBehavior(),
  });
}

/** The last category whose top has risen into the upper quarter of the viewport. */
function useActiveCategory(categories: CategoryBarProps['shown']): string | undefined {
  const [activeId, setActiveId] = useState<string>();
  useEffect(() => {
    const hasRisen = ({ id }: { id: string }) =>
      (sectionOf(id)?.getBoundingClientRect().top ?? Infinity) < 0.25 * window.innerHeight;
    const track = () => setActiveId(categories.findLast(hasRisen)?.id);
    track();
    window.addEventListener('scroll', track, { passive: true });
    return () => window.removeEventListener('scroll', track);
  }, [categories]);
  return activeId ?? categories[0]?.id;
}

export function CategoryBar({ categories, shown }: CategoryBarProps) {
  const reachable = useMemo(
    () => categories.filter(({ id }) => shown.some((one) => one.id === id)),
    [categories, shown],
  );
  const activeId = useActiveCategory(reachable);
  const strip = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const active = strip.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!strip.current || !active) return;
    const left = active.offsetLeft - (strip.current.clientWidth - active.offsetWidth) / 2;
    strip.current.scrollTo({ left, behavior: scrollBehavior() });
  }, [activeId]);

  return (
    <nav aria-label="Kategorien" className={styles.bar}>
      <div ref={strip} className={`page-width ${styles.strip}`}>
        {categories.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            className={styles.category}
            aria-current={id === activeId}
            disabled={!reachable.some((one) => one.id === id)}
            onClick={() => scrollToCategory(id)}
          >
            {name}
          </button>
        ))}
      </div>
    </nav>
  );
}
