import { IconClock, IconToolsKitchen2 } from '@tabler/icons-react';
import { Suspense } from 'react';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { Notice } from '../../shared/ui/Notice';
import { AppointmentField } from '../appointment/AppointmentField';
import { pauseOf } from '../appointment/obstacles';
import type { BranchCart } from '../cart/useCart';
import { branchNotice } from './branchNotices';
import type { MenuBranchFragment } from './menu.generated';
import styles from './MenuPage.module.css';

const ThrottleNotices = lazyComponent(
  () => import('../appointment/ThrottleNotices'),
  'ThrottleNotices',
);

/** What a customer should know before choosing: the hours, their table and their appointment. */
export function MenuNotices({ branch, cart }: { branch: MenuBranchFragment; cart: BranchCart }) {
  const notice = branchNotice(branch, new Date());
  const table = cart.type === 'DINE_IN' && branch.tables.find(({ id }) => id === cart.tableId);
  const status = cart.type === 'DELIVERY' ? branch.deliveryStatus : branch.openingStatus;

  return (
    <div className={styles.notices}>
      {notice && (
        <Notice tone="warning" icon={<IconClock />} title={notice.title}>
          {notice.text}
        </Notice>
      )}
      <Suspense>{branch.throttles.length > 0 && <ThrottleNotices branch={branch} />}</Suspense>
      {table && (
        <Notice tone="success" icon={<IconToolsKitchen2 />}>
          Sie bestellen an Tisch {table.identifier}.
        </Notice>
      )}
      {(branch.isPreorderEnabled || cart.appointment) && (
        <AppointmentField
          cart={cart}
          isRequired={branch.isAppointmentRequired || status.state === 'CLOSED' || !!pauseOf(cart)}
        />
      )}
    </div>
  );
}
