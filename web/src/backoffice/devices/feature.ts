import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { searchIn } from '../kit/resource/search';
import { deviceName, devices } from './resource';
import { DeviceListDocument } from './resource.generated';

const { path, plural, icon } = devices;

export const feature: Feature = {
  roles: ['ROLE_MANAGER'],
  routes: [
    { path, component: lazyComponent(() => import('./DeviceList'), 'DeviceList') },
    { path: `${path}/:id`, component: lazyComponent(() => import('./DevicePage'), 'DevicePage') },
  ],
  navigation: [
    {
      section: 'business',
      order: 40,
      label: plural,
      to: path,
      icon,
      keywords: 'Drucker Bondrucker Bons Benachrichtigungen Push',
    },
  ],
  search: [
    searchIn(devices, DeviceListDocument, (device) => ({
      label: deviceName(device),
      description: device.branch.name,
    })),
  ],
};
