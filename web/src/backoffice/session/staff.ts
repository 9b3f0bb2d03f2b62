import { createContext, use } from 'react';
import type { Roles } from '../app/feature';
import type { StaffQuery } from './staff.generated';

export type StaffBranch = StaffQuery['branches']['edges'][number]['node'];

export interface Staff {
  me: NonNullable<StaffQuery['me']>;
  shop: StaffQuery['shop'];
  /** The branches that the user works at; for an administrator, all. */
  branches: StaffBranch[];
  /** For times that belong to no one branch. */
  timeZone: string;
  /** Whether the user has one of these roles, or is an administrator. */
  can: (roles: Roles) => boolean;
}

export const StaffContext = createContext<Staff | null>(null);

export function useStaff(): Staff {
  const staff = use(StaffContext);
  if (!staff) throw new Error('useStaff needs a StaffProvider');
  return staff;
}
