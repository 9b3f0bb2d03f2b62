import { skipToken, useQuery } from '@apollo/client/react';
import { areaCovering, hasZipCodes, readZipCode } from '../../shared/delivery/zipCodes';
import type { CustomerValues } from '../../shared/shop/customer';
import { Notice } from '../../shared/ui/Notice';
import { useStaff } from '../session/staff';
import { destinationOf } from './entry/entry';
import { OrderEntryBranchDocument } from './entry/entry.generated';
import type { OrderDetailFragment as Order } from './orders.generated';

interface AreaChangeNoticeProps {
  order: Order;
  corrected: { customer: CustomerValues };
}

/** Says, before it is saved, what a corrected postcode does to a delivery's area and fee. */
export function AreaChangeNotice({ order, corrected }: AreaChangeNoticeProps) {
  const identifier = useStaff().branches.find(({ id }) => id === order.branch.id)?.identifier;
  const { data } = useQuery(
    OrderEntryBranchDocument,
    identifier ? { variables: { identifier }, fetchPolicy: 'no-cache' } : skipToken,
  );
  const areas = data?.storeBranch?.deliveryAreas ?? [];
  const zipCode = readZipCode(destinationOf(corrected));
  const isNew = zipCode !== '' && zipCode !== readZipCode(destinationOf(order));
  if (!isNew || !areas.some(hasZipCodes)) return null;

  const listed = areaCovering(areas, zipCode)?.area;
  if (listed !== undefined && listed === order.deliveryArea?.area) return null;
  return (
    <Notice tone="warning" role="status">
      {listed === undefined
        ? `Die Postleitzahl ${zipCode} steht in keinem Liefergebiet. Die Liefergebühr bleibt, wie sie ist.`
        : `Die Postleitzahl ${zipCode} gehört zum Gebiet „${listed}“. Liefergebühr und Summe werden neu berechnet.`}
    </Notice>
  );
}
