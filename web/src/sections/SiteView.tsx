import { SectionList } from './SectionList';
import type { SitePageFragment } from './SitePage.generated';
import { TextPage } from './TextPage';

type Site = Pick<SitePageFragment, 'name' | 'title' | 'type' | 'content'>;

/** What a page looks like, without touching the document's title. */
export function SiteView({ site }: { site: Site }) {
  return (
    <TextPage title={site.title || site.name}>
      <SectionList content={site.content} />
    </TextPage>
  );
}
