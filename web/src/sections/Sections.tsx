import { Suspense } from 'react';
import type { PageContentFragment } from '../shared/shop/shop.generated';
import { ErrorBoundary } from '../shared/ui/ErrorBoundary';
import { lazyComponent } from '../shared/ui/lazyComponent';

const SectionList = lazyComponent(() => import('./SectionList'), 'SectionList');

/** A block's sections within another page. Their code loads only where a block is shown. */
export function Sections({ content }: { content: PageContentFragment }) {
  return (
    <ErrorBoundary fallback={null} resetKey={content}>
      <Suspense>
        <SectionList content={content} />
      </Suspense>
    </ErrorBoundary>
  );
}
