import { IconPencil } from '@tabler/icons-react';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { usePageMeta } from '../shared/shop/usePageMeta';
import { scrollToHash } from '../shared/ui/scroll';
import type { SitePageFragment } from './SitePage.generated';
import styles from './SitePage.module.css';
import { SiteView } from './SiteView';

const HASH_SCROLL_DELAY_MS = 600;

/** A content page. */
export function SitePage({ site }: { site: SitePageFragment }) {
  const { hash } = useLocation();
  usePageMeta({
    title: site.title || site.name,
    description: site.description,
    isDraft: !site.isPublic,
  });

  useEffect(() => {
    const timer = setTimeout(() => scrollToHash(hash), HASH_SCROLL_DELAY_MS);
    return () => clearTimeout(timer);
  }, [site.id, hash]);

  return (
    <div key={site.id} className={site.isPublic ? undefined : styles.draft}>
      {!site.isPublic && (
        <p className={styles.ribbon}>
          <IconPencil aria-hidden size={18} />
          <strong>Entwurf</strong> Diese Seite ist noch nicht öffentlich.
        </p>
      )}
      <SiteView site={site} />
    </div>
  );
}
