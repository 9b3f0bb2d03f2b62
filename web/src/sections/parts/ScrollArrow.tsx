import { IconArrowDown } from '@tabler/icons-react';
import type { MouseEvent } from 'react';
import { IconButton } from '../../shared/ui/IconButton';
import { scrollBehavior } from '../../shared/ui/scroll';

function scrollPastSection({ currentTarget }: MouseEvent) {
  const section = currentTarget.closest('[data-section]');
  if (!section) return;
  const roomForHeader = parseFloat(
    getComputedStyle(document.querySelector('main') ?? section).scrollMarginTop,
  );
  window.scrollBy({
    top: section.getBoundingClientRect().bottom - roomForHeader,
    behavior: scrollBehavior(),
  });
}

export function ScrollArrow({ className }: { className?: string }) {
  return (
    <IconButton
      label="Zum nächsten Abschnitt"
      icon={<IconArrowDown />}
      variant="raised"
      className={className}
      onClick={scrollPastSection}
    />
  );
}
