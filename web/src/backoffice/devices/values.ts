import type {
  CodePage,
  DeviceProtocol,
  DeviceType,
  PrintTrigger,
  TicketLayout,
} from '../../shared/api/schema.generated';
import type { Form } from '../kit/form/useForm';
import { valuesOf } from '../kit/form/values';
import type { DeviceFormFragment } from './devices.generated';

export const blank = {
  name: '',
  identifier: '',
  branchId: null as string | null,
  type: 'PRINT' as DeviceType,
  protocol: 'ESCPOS' as DeviceProtocol,
  address: '',
  isEnabled: true,
  printOn: 'ARRIVAL' as PrintTrigger,
  ticketLayout: 'FULL' as TicketLayout,
  departmentIds: [] as string[],
  lineWidth: 42 as number | null,
  codePage: 'CP858' as CodePage,
};

export type DeviceForm = Form<typeof blank>;

export function toValues(device: DeviceFormFragment) {
  return valuesOf({ ...device, departmentIds: device.departments.map(({ id }) => id) }, blank);
}
