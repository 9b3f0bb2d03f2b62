import { useSyncExternalStore } from 'react';
import { areaCovering, hasZipCodes, readZipCode } from '../../shared/delivery/zipCodes';
import { draftStore } from '../checkout/draft';
import type { CartBranchFragment } from './cart.generated';

/** Where a delivery goes, at a branch whose areas list postcodes. */
export interface Destination {
  /** The checkout's field that holds the postcode. The cart edits the same one. */
  field: 'zipCode' | 'deliveryZipCode';
  typed: string;
  /** Null until it is complete. */
  zipCode: string | null;
  /** The area that lists it. */
  area: string | null;
}

/** Null for a branch without postcode lists. */
export function useDestination(branch: CartBranchFragment): Destination | null {
  const draft = useSyncExternalStore(draftStore.subscribe, draftStore.get);
  if (!branch.deliveryAreas.some(hasZipCodes)) return null;

  const needs = branch.orderTypes.find(({ type }) => type === 'DELIVERY');
  const isElsewhere = needs?.isAddressRequired && draft.isDeliveryAddressDifferent;
  const field = isElsewhere ? 'deliveryZipCode' : 'zipCode';
  const typed = draft[field];
  const zipCode = readZipCode(typed);
  const area = areaCovering(branch.deliveryAreas, typed)?.area ?? null;
  // Four digits of a German postcode are no reason to turn anybody away yet.
  const isComplete = area !== null || zipCode.length >= (branch.country === 'DE' ? 5 : 4);
  return { field, typed, zipCode: isComplete ? zipCode : null, area };
}

/** The areas that the customer can pick from: those without a list, unless the postcode decides. */
export function selectableAreas(branch: CartBranchFragment, destination: Destination | null) {
  if (destination && (destination.area !== null || destination.zipCode === null)) return [];
  return branch.deliveryAreas.filter((area) => !hasZipCodes(area)).map(({ area }) => area);
}
