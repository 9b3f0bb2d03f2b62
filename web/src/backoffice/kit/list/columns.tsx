import { Timestamp } from '../page/Timestamp';
import type { Column } from './types';

export const nameColumn: Column<{ name: string }, 'NAME'> = {
  header: 'Name',
  sort: 'NAME',
  cell: ({ name }) => name,
};

export const updatedColumn: Column<{ updatedAt: string }, 'UPDATED_AT'> = {
  header: 'Geändert',
  sort: 'UPDATED_AT',
  isMinor: true,
  cell: ({ updatedAt }) => <Timestamp at={updatedAt} />,
};
