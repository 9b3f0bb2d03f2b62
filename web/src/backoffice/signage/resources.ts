import { IconDeviceTv, IconMovie, IconPlaylist } from '@tabler/icons-react';
import type { SegmentType } from '../../shared/api/schema.generated';
import type { Resource } from '../kit/resource/resource';
import {
  SignageDeviceDeleteDocument,
  SignageSegmentDeleteDocument,
  SignageStreamDeleteDocument,
} from './resources.generated';

export const segments: Resource = {
  path: '/signage/segments',
  singular: 'Filmsequenz',
  plural: 'Filmsequenzen',
  icon: IconMovie,
  writers: ['ROLE_MANAGER', 'ROLE_EDITOR'],
  remove: SignageSegmentDeleteDocument,
  removeHint: 'Die Filmsequenz wird aus allen Streams entfernt.',
  failures: { list: 'Filmsequenzen konnten nicht geladen werden.' },
};

export const streams: Resource = {
  path: '/signage/streams',
  singular: 'Stream',
  plural: 'Streams',
  icon: IconPlaylist,
  writers: ['ROLE_MANAGER', 'ROLE_EDITOR'],
  remove: SignageStreamDeleteDocument,
  removeHint: 'Die Filmsequenzen bleiben erhalten. TVs mit diesem Stream zeigen dann Ihr Logo.',
  failures: { list: 'Streams konnten nicht geladen werden.' },
};

export const tvs: Resource = {
  path: '/signage/devices',
  singular: 'TV',
  plural: 'TVs',
  icon: IconDeviceTv,
  writers: ['ROLE_MANAGER'],
  remove: SignageDeviceDeleteDocument,
  removeHint: 'Der TV zeigt dann wieder einen Kopplungscode.',
  failures: { list: 'TVs konnten nicht geladen werden.' },
};

export const segmentTypes: Record<SegmentType, string> = {
  MENU_BOARD: 'Menütafel',
  IMAGE_TEMPLATE: 'Bildvorlage',
  IMAGE: 'Bild',
  VIDEO: 'Video',
  TEXT: 'Text',
};

export function durationText(type: SegmentType, seconds: number): string {
  return `${seconds}\u00a0s${type === 'MENU_BOARD' ? ' je Seite' : ''}`;
}
