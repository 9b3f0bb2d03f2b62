import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { InternalError } from '../shared/shop/ErrorPage';
import { usePageMeta } from '../shared/shop/usePageMeta';
import { Notice } from '../shared/ui/Notice';
import { scrollToHash } from '../shared/ui/scroll';
import { SectionList } from './SectionList';
import type { SitePageFragment } from './SitePage.generated';
import styles from './SitePage.module.css';
import { TextPage } from './TextPage';

const HASH_SCROLL_DELAY_MS = 600;
const knownTypes = ['DEFAULT', 'CUSTOM_HOME', 'CUSTOM_SITE'];

/** A content page. */
export function SitePage({ site }: { site: SitePageFragment }) {
  const title = site.title || site.name;
  const { hash } = useLocation();
  usePageMeta({ title, description: site.description, isDraft: !site.isPublic });

  useEffect(() => {
    const timer = setTimeout(() => scrollToHash(hash), HASH_SCROLL_DELAY_MS);
    return () => clearTimeout(timer);
  }, [site.id, hash]);

  if (!knownTypes.includes(site.type)) return <InternalError />;
  return (
    <div className={site.isPublic ? undefined : styles.draft}>
      <TextPage title={title}>
        {!site.isPublic && (
          <Notice tone="warning" title="Entwurf">
            Diese Seite ist noch nicht öffentlich.
          </Notice>
        )}
        <SectionList content={site.content} />
      </TextPage>
    </div>
  );
}
