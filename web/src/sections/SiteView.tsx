import { RichText } from '../shared/richtext/RichText';
import { InternalError } from '../shared/shop/ErrorPage';
import { NewsButton } from './parts/NewsButton';
import { PageHeader } from './parts/PageHeader';
import type { ShownContent } from './schema/shown';
import { SectionList } from './SectionList';
import { TextPage } from './TextPage';

interface SiteViewProps {
  site: { name: string; title: string; type: string; content: ShownContent };
}

/** What a page looks like, without touching the document's title. */
export function SiteView({ site: { name, title, type, content } }: SiteViewProps) {
  const pageTitle = title || name;
  const [first] = content.body;

  switch (type) {
    case 'DEFAULT':
      return (
        <TextPage title={pageTitle}>
          <div data-section-index={0}>
            {typeof first?.value === 'string' && <RichText html={first.value} />}
          </div>
        </TextPage>
      );
    case 'CUSTOM_HOME':
    case 'CUSTOM_SITE':
      return (
        <>
          {type === 'CUSTOM_HOME' && <NewsButton />}
          {!first?.type.startsWith('hero') && <PageHeader title={pageTitle} />}
          <SectionList content={content} pageTitle={pageTitle} />
        </>
      );
    default:
      return <InternalError />;
  }
}
