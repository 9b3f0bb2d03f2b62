import { useEffect, useRef } from 'react';
import type { ApiError } from '../../shared/api/errors';
import { Notice } from '../../shared/ui/Notice';
import { scrollBehavior, scrollToTop } from '../../shared/ui/scroll';
import styles from './Checkout.module.css';

/** What went wrong. It takes the page to the top, and each entry leads to its field. */
export function ErrorList({ errors }: { errors: readonly ApiError[] }) {
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (errors.length === 0) return;
    ref.current?.focus({ preventScroll: true });
    scrollToTop();
  }, [errors]);

  if (errors.length === 0) return null;
  return (
    <Notice ref={ref} tone="error" tabIndex={-1} className={styles.errors}>
      <ul>
        {errors.map(({ field, message }, index) => {
          const input = field ? document.getElementsByName(field)[0] : undefined;
          return (
            <li key={index}>
              {input ? (
                <button type="button" className={styles.inlineLink} onClick={() => reveal(input)}>
                  {message}
                </button>
              ) : (
                message
              )}
            </li>
          );
        })}
      </ul>
    </Notice>
  );
}

function reveal(input: HTMLElement) {
  input.focus({ preventScroll: true });
  input.scrollIntoView({ block: 'center', behavior: scrollBehavior() });
}
