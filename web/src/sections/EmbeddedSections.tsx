import { Suspense } from 'react';
import { ErrorBoundary } from '../shared/ui/ErrorBoundary';
import { lazyComponent } from '../shared/ui/lazyComponent';
import type { ShownContent } from './schema/shown';

const SectionList = lazyComponent(() => import('./SectionList'), 'SectionList');

/** A block's sections within another page. Their code loads only where a block is shown. */
export function EmbeddedSections({ content }: { content: ShownContent }) {
  return (
    <ErrorBoundary fallback={null} resetKey={content}>
      <Suspense>
        <div data-embedded>
          <SectionList content={content} />
        </div>
      </Suspense>
    </ErrorBoundary>
  );
}
