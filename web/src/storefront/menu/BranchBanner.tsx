import {
  IconMapPin,
  IconPaperBag,
  IconPhone,
  IconToolsKitchen2,
  IconTruckDelivery,
} from '@tabler/icons-react';
import { phoneUrl } from '../../shared/format/contact';
import { orderTypeLabels } from '../../shared/format/labels';
import { formatPrice } from '../../shared/format/money';
import { Image } from '../../shared/images/Image';
import { compare } from '../../shared/quantity/decimal';
import styles from './BranchBanner.module.css';
import type { MenuBranchFragment } from './menu.generated';

const icons = {
  TAKEAWAY: <IconPaperBag aria-hidden />,
  DELIVERY: <IconTruckDelivery aria-hidden />,
  DINE_IN: <IconToolsKitchen2 aria-hidden />,
};

export function BranchBanner({
  branch,
  currency,
}: {
  branch: MenuBranchFragment;
  currency: string;
}) {
  const [picture] = branch.images;
  const address = [branch.street, branch.city].filter(Boolean).join(', ');
  return (
    <div className={styles.banner}>
      <div className={styles.picture}>
        {picture && (
          <Image image={picture} alt="" sizes="(min-width: 1024px) 680px, 100vw" isPriority />
        )}
      </div>
      <div className={styles.text}>
        {branch.logo && (
          <Image image={branch.logo} alt="" sizes="72px" fit="contain" className={styles.logo} />
        )}
        <h1>{branch.name}</h1>
        {branch.description && <p className={styles.description}>{branch.description}</p>}
        <ul className={styles.contact}>
          {address && (
            <li>
              <IconMapPin aria-hidden /> {address}
            </li>
          )}
          {branch.phone && (
            <li>
              <IconPhone aria-hidden />
              <a href={phoneUrl(branch.phone)}>{branch.phone}</a>
            </li>
          )}
        </ul>
        <ul className={styles.services} aria-label="Bestellarten">
          {branch.orderTypes.map(({ type }) => (
            <li key={type}>
              {icons[type]}
              {orderTypeLabels[type]} {type === 'DELIVERY' && feeText(branch, currency)}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

function feeText({ deliveryAreas }: MenuBranchFragment, currency: string): string {
  const fees = deliveryAreas.map(({ free, price }) => (free ? '0' : price)).sort(compare);
  const [lowest, highest] = [fees[0], fees.at(-1)];
  if (lowest === undefined || highest === undefined) return '';
  if (compare(highest, '0') === 0) return 'kostenlos';
  return formatPrice(lowest, currency, compare(lowest, highest) < 0 ? 'MINIMUM' : 'FIXED');
}
