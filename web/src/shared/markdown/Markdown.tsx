import { lazy, Suspense } from 'react';
import type { Components } from 'react-markdown';
import styles from '../richtext/prose.module.css';
import { useAppLinks } from '../richtext/useAppLinks';
import { Loading } from '../shop/LoadState';

const ReactMarkdown = lazy(() => import('react-markdown'));

const components: Components = {
  // The page around the text has the only first-level heading.
  h1: 'h2',
  a: ({ href, children }) => (
    <a href={href} {...(href?.startsWith('http') && { target: '_blank', rel: 'noreferrer' })}>
      {children}
    </a>
  ),
};

/** Renders markdown without its raw HTML or unsafe link schemes. The parser loads on first use. */
export function Markdown({ children }: { children: string }) {
  return (
    <div className={styles.prose} onClick={useAppLinks()}>
      <Suspense fallback={<Loading />}>
        <ReactMarkdown skipHtml components={components}>
          {children}
        </ReactMarkdown>
      </Suspense>
    </div>
  );
}
