import { IconPrinter } from '@tabler/icons-react';
import type { Resource } from '../kit/resource/resource';
import { DeviceDeleteDocument } from './resource.generated';

export const devices: Resource = {
  path: '/devices',
  singular: 'Gerät',
  plural: 'Geräte',
  icon: IconPrinter,
  writers: ['ROLE_MANAGER'],
  remove: DeviceDeleteDocument,
  removeHint: 'Sein Log und wartende Bons werden mitgelöscht.',
};

export const deviceName = (device: { name: string; identifier: string }) =>
  device.name || device.identifier;
