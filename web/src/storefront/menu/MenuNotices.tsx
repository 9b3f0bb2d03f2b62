import { IconClock } from '@tabler/icons-react';
import { Suspense } from 'react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { Notice } from '../../shared/ui/Notice';
import { AppointmentField } from '../appointment/AppointmentField';
import { pauseOf } from '../appointment/obstacles';
import type { BranchCart } from '../cart/useCart';
import { branchNotice } from './branchNotices';
import type { MenuBranchFragment } from './menu.generated';
import styles from './MenuPage.module.css';
import { TableNotice } from './TableNotice';

const ThrottleNotices = lazyComponent(
  () => import('../appointment/ThrottleNotices'),
  'ThrottleNotices',
);

/** What a customer should know before choosing: the hours, their table and their appointment. */
export function MenuNotices({ branch, cart }: { branch: MenuBranchFragment; cart: BranchCart }) {
  const notice = branchNotice(branch, new Date());
  const status = cart.type === 'DELIVERY' ? branch.deliveryStatus : branch.openingStatus;

  return (
    <div className={styles.notices}>
      {notice && (
        <Notice tone="warning" icon={<IconClock />} title={notice.title}>
          {notice.text}
        </Notice>
      )}
      <Suspense>{branch.throttles.length > 0 && <ThrottleNotices branch={branch} />}</Suspense>
      <TableNotice cart={cart} />
      {(branch.isPreorderEnabled || cart.appointment) && (
        <AppointmentField
          cart={cart}
          isRequired={branch.isAppointmentRequired || status.state === 'CLOSED' || !!pauseOf(cart)}
        />
      )}
    </div>
  );
}
