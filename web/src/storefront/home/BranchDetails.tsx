import { IconRoute } from '@tabler/icons-react';
import { useId, useState } from 'react';
import { directionsUrl } from '../../shared/format/contact';
import { WeekHours } from '../../shared/hours/WeekHours';
import { useShop } from '../../shared/shop/ShopContext';
import { AnchorButton } from '../../shared/ui/Button';
import { Chip } from '../../shared/ui/Chip';
import { BranchMap } from '../map/BranchMap';
import { BranchContact } from './BranchContact';
import type { BranchDetailsFragment } from './BranchDetails.generated';
import styles from './BranchDetails.module.css';

function Hours({ branch }: { branch: BranchDetailsFragment }) {
  const [showsDelivery, setShowsDelivery] = useState(false);
  const week = showsDelivery ? branch.deliveryWeek : branch.openingWeek;
  return (
    <div className={styles.card}>
      {branch.isDeliveryHoursEnabled ? (
        <div role="group" aria-label="Zeiten" className={styles.toggle}>
          <Chip isSelected={!showsDelivery} onClick={() => setShowsDelivery(false)}>
            Öffnungszeiten
          </Chip>
          <Chip isSelected={showsDelivery} onClick={() => setShowsDelivery(true)}>
            Lieferzeiten
          </Chip>
        </div>
      ) : (
        <h3>Öffnungszeiten</h3>
      )}
      <WeekHours week={week} timeZone={branch.timeZone} />
    </div>
  );
}

/** When a branch is open, how to reach it, and where it is. */
export function BranchDetails({ branch }: { branch: BranchDetailsFragment }) {
  const { enablePluginMapbox } = useShop().settings;
  const { name, longitude, latitude } = branch;
  const directions = directionsUrl(branch);
  const headingId = useId();
  return (
    <section aria-labelledby={headingId}>
      <h2 id={headingId} className={styles.heading}>
        {name}
      </h2>
      <div className={styles.cards}>
        <Hours branch={branch} />
        <div className={styles.card}>
          <h3>Kontakt</h3>
          <BranchContact branch={branch} />
          {directions && (
            <AnchorButton
              href={directions}
              target="_blank"
              rel="noreferrer"
              variant="secondary"
              icon={<IconRoute />}
              className={styles.directions}
            >
              Route planen
            </AnchorButton>
          )}
        </div>
        {enablePluginMapbox && longitude !== null && latitude !== null && (
          <BranchMap name={name} longitude={longitude} latitude={latitude} />
        )}
      </div>
    </section>
  );
}
