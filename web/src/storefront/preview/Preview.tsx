import { useEffect, useRef, useState, type MouseEvent, type SyntheticEvent } from 'react';
import { readMessage, sendMessage, type Previewed } from '../../sections/previewMessages';
import { SectionList } from '../../sections/SectionList';
import { SiteView } from '../../sections/SiteView';
import { Loading } from '../../shared/shop/LoadState';
import { Notice } from '../../shared/ui/Notice';
import { scrollBehavior } from '../../shared/ui/scroll';
import { Footer } from '../chrome/Footer';
import { Header } from '../chrome/Header';
import styles from './Preview.module.css';
import { useShownContent } from './useShownContent';

const SECTION = `.${styles.content} [data-section-index]`;
const SCROLL_MARGIN = 96;

/** Nothing in a preview leads away or is sent. */
function swallow(event: SyntheticEvent) {
  event.preventDefault();
  event.stopPropagation();
}

function reportClick(event: MouseEvent) {
  const target = event.target as Element;
  if (target.closest('a, footer')) swallow(event);
  const index = target.closest<HTMLElement>(SECTION)?.dataset.sectionIndex;
  if (index) sendMessage(window.parent, { type: 'select', index: Number(index) });
}

/** `scrollIntoView` would scroll the builder around the frame as well. */
function reveal(section: Element) {
  const { top, bottom } = section.getBoundingClientRect();
  const line = window.innerHeight / 3;
  if (top > line || bottom < line) {
    window.scrollBy({ top: top - SCROLL_MARGIN, behavior: scrollBehavior() });
  }
}

/** What the page builder shows in its frame: unsaved content, by the storefront's own components. */
export function Preview() {
  const [previewed, setPreviewed] = useState<Previewed>();
  const [selected, setSelected] = useState<number | null>(null);
  const { shown, failure } = useShownContent(previewed);
  const revealed = useRef<Element>(undefined);

  useEffect(() => {
    function receive(event: MessageEvent) {
      const message = readMessage(event, window.parent);
      if (message?.type === 'show') setPreviewed(message.previewed);
      if (message?.type === 'select') setSelected(message.index);
    }
    window.addEventListener('message', receive);
    sendMessage(window.parent, { type: 'ready' });
    return () => window.removeEventListener('message', receive);
  }, []);

  useEffect(() => {
    const section = document.querySelectorAll(SECTION)[selected ?? -1];
    section?.toggleAttribute('data-selected', true);
    if (section && section !== revealed.current) reveal(section);
    revealed.current = section;
    return () => section?.removeAttribute('data-selected');
  }, [selected, shown]);

  return (
    <main aria-label="Inhalt der Vorschau" onClickCapture={reportClick} onSubmitCapture={swallow}>
      {shown?.page && <Header />}
      <div className={styles.content}>
        {!shown && !failure && <Loading />}
        {shown?.page && <SiteView site={{ ...shown.page, content: shown.content }} />}
        {shown && !shown.page && <SectionList content={shown.content} />}
        {failure && (
          <Notice tone="warning" role="status" className={styles.failure}>
            {failure}
          </Notice>
        )}
      </div>
      {shown?.page && <Footer />}
    </main>
  );
}
