import { Skeleton } from '../../shared/ui/Skeleton';
import styles from './Checkout.module.css';

export function CheckoutSkeleton() {
  return (
    <div className={styles.page} role="progressbar" aria-label="Wird geladen">
      <div className={styles.heading}>
        <Skeleton width="16rem" height="6rem" />
      </div>
      <div className={styles.column}>
        <Skeleton height="8rem" />
        <Skeleton height="20rem" />
      </div>
      <Skeleton height="20rem" />
    </div>
  );
}
