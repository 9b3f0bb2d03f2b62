import { IconBuildingStore, IconMoped, IconPaperBag, IconToolsKitchen2 } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { addressLine } from '../../shared/format/contact';
import { orderTypeLabels } from '../../shared/format/labels';
import { excerpt } from '../../shared/format/text';
import { nextShiftLabel, openLabel, openStateTones } from '../../shared/hours/openLabel';
import { Image } from '../../shared/images/Image';
import { classNames } from '../../shared/ui/classNames';
import tones from '../../shared/ui/tone.module.css';
import { menuPath } from '../app/paths';
import type { BranchCardFragment } from './BranchCard.generated';
import styles from './BranchCard.module.css';

const services = [
  { flag: 'isDeliveryEnabled', label: orderTypeLabels.DELIVERY, Icon: IconMoped },
  { flag: 'isTakeawayEnabled', label: orderTypeLabels.TAKEAWAY, Icon: IconPaperBag },
  { flag: 'isDineInEnabled', label: orderTypeLabels.DINE_IN, Icon: IconToolsKitchen2 },
] as const;

function statusLabel({ openingStatus, timeZone, closedMessage }: BranchCardFragment): string {
  const whileClosed = nextShiftLabel(openingStatus, timeZone) ?? closedMessage;
  return (openingStatus.state === 'CLOSED' && whileClosed) || openLabel(openingStatus, timeZone);
}

interface BranchCardProps {
  branch: BranchCardFragment;
  /** Whether its picture is on the first screen. */
  isPriority?: boolean;
}

export function BranchCard({ branch, isPriority }: BranchCardProps) {
  const [image] = branch.images;
  const { state } = branch.openingStatus;
  return (
    <Link to={menuPath(branch.identifier)} className={styles.card}>
      <div className={styles.body}>
        <h2>{branch.name}</h2>
        <p className={styles.address}>{addressLine(branch)}</p>
        <p className={classNames(styles.status, tones[openStateTones[state]])}>
          {statusLabel(branch)}
        </p>
        {branch.description && <p className={styles.description}>{excerpt(branch.description)}</p>}
        <p className={styles.services}>
          {services
            .filter(({ flag }) => branch[flag])
            .map(({ label, Icon }) => (
              <span key={label}>
                <Icon aria-hidden size={18} />
                {label}
              </span>
            ))}
        </p>
      </div>
      <div className={styles.picture}>
        {image ? (
          <Image
            image={image}
            alt=""
            sizes="(min-width: 1024px) 400px, (min-width: 720px) 50vw, 100vw"
            aspectRatio="2 / 1"
            isPriority={isPriority}
          />
        ) : (
          <IconBuildingStore aria-hidden size={56} stroke={1.25} />
        )}
        {state === 'CLOSED' && branch.isPreorderEnabled && (
          <span className={styles.preorder}>Vorbestellung möglich</span>
        )}
        {branch.logo && (
          <Image image={branch.logo} alt="" sizes="56px" fit="contain" className={styles.logo} />
        )}
      </div>
    </Link>
  );
}
