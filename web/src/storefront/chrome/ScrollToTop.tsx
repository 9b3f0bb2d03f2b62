import { IconArrowUp } from '@tabler/icons-react';
import { useSyncExternalStore } from 'react';
import { useMinWidth } from '../../shared/styles/breakpoints';
import { IconButton } from '../../shared/ui/IconButton';
import { scrollToTop } from '../../shared/ui/scroll';
import styles from './ScrollToTop.module.css';

function onScroll(notify: () => void) {
  window.addEventListener('scroll', notify);
  return () => window.removeEventListener('scroll', notify);
}

export function ScrollToTop() {
  const threshold = useMinWidth('tablet') ? 400 : 300;
  const isShown = useSyncExternalStore(onScroll, () => window.scrollY > threshold);
  if (!isShown) return null;
  return (
    <div className={styles.corner}>
      <IconButton label="Nach oben" icon={<IconArrowUp />} variant="raised" onClick={scrollToTop} />
    </div>
  );
}
