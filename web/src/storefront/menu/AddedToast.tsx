import { IconCircleCheck } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import styles from './AddedToast.module.css';

const SHOW_FOR_MS = 3500;

/** Confirms an addition for a moment. A new object shows it again, also with the same text. */
export function AddedToast({ message }: { message?: { text: string } }) {
  const [expired, setExpired] = useState<typeof message>();

  useEffect(() => {
    const timer = setTimeout(() => setExpired(message), SHOW_FOR_MS);
    return () => clearTimeout(timer);
  }, [message]);

  return (
    <div role="status" className={styles.region}>
      {message && message !== expired && (
        <p className={styles.toast}>
          <IconCircleCheck aria-hidden /> {message.text}
        </p>
      )}
    </div>
  );
}
