import type { BranchInput } from '../../shared/api/schema.generated';
import type { Form } from '../kit/form/useForm';
import { valuesOf } from '../kit/form/values';
import type { BranchFormFragment } from './branches.generated';

export interface DeliveryAreaValues {
  area: string;
  price: string;
  tax: string;
  free: boolean;
  freeFromOrderValue: string | null;
  minimumOrderValue: string | null;
  zipCodes: string[];
}

export type SlotCapacityValues = Omit<
  NonNullable<BranchFormFragment['slotCapacity']>,
  '__typename'
>;

export type BranchValues = Omit<
  BranchFormFragment,
  | '__typename'
  | 'id'
  | 'revision'
  | 'warnings'
  | 'tags'
  | 'slotCapacity'
  | 'openingHours'
  | 'deliveryHours'
  | 'deliveryAreas'
> & {
  openingHours: NonNullable<BranchInput['openingHours']>;
  deliveryHours: NonNullable<BranchInput['deliveryHours']>;
  deliveryAreas: DeliveryAreaValues[];
  tagIds: string[];
  slotCapacity: SlotCapacityValues | null;
};

export interface BranchCardProps {
  form: Form<BranchValues>;
}

/** A new branch takes orders for pickup, paid in cash, as soon as it has hours and a menu. */
export const blank: BranchValues = {
  name: '',
  identifier: '',
  description: '',
  keywords: '',
  street: '',
  zipCode: '',
  city: '',
  phone: '',
  email: '',
  website: '',
  closedMessage: '',
  country: 'AT',
  holidayRegion: '',
  timeZone: 'Europe/Vienna',
  divisionId: null,
  logoId: null,
  longitude: null,
  latitude: null,
  orderableFrom: null,
  slotCapacity: null,
  imageIds: [],
  tagIds: [],
  openingHours: [],
  deliveryHours: [],
  deliveryAreas: [],
  isPublic: true,
  isDeliveryEnabled: false,
  isTakeawayEnabled: true,
  isDineInEnabled: false,
  isDeliveryHoursEnabled: false,
  isPreorderEnabled: false,
  isAppointmentRequired: false,
  isQuotationRequired: false,
  isTableSelectionEnabled: false,
  isCashEnabled: true,
  isATMCardEnabled: false,
  isHydroAGVoucherEnabled: false,
  isDatatransEnabled: false,
  isStripeEnabled: false,
  isTipEnabled: null,
  isDeliveryEmailRequired: true,
  isDeliveryPhoneRequired: true,
  isDeliveryAddressRequired: true,
  isTakeawayEmailRequired: true,
  isTakeawayPhoneRequired: false,
  isTakeawayAddressRequired: false,
  isDineInEmailRequired: false,
  isDineInPhoneRequired: false,
  isDineInAddressRequired: false,
};

export function toValues(branch: BranchFormFragment): BranchValues {
  return valuesOf({ ...branch, tagIds: branch.tags.map(({ id }) => id) }, blank);
}
