import { useState } from 'react';
import { formatDateTime } from '../../shared/format/time';
import { useStaff } from '../session/staff';
import type { MenuStateFragment } from './menus.generated';

interface MenuStatus {
  label: 'Aktiv' | 'Geplant' | 'Abgelöst' | 'Entwurf';
  tone: 'success' | 'info' | 'neutral';
  text: string;
}

const names = (branches: { name: string }[]) => branches.map(({ name }) => name).join(', ');

/** Tells what a menu's branches and start come to. */
export function useMenuStatus() {
  const { timeZone } = useStaff();
  const [openedAt] = useState(() => Date.now());
  return ({ branches, activeBranches, availableFrom }: MenuStateFragment): MenuStatus => {
    if (activeBranches.length > 0)
      return { label: 'Aktiv', tone: 'success', text: `Gilt in ${names(activeBranches)}` };
    if (branches.length === 0)
      return { label: 'Entwurf', tone: 'neutral', text: 'Keiner Filiale zugeordnet' };
    if (availableFrom && Date.parse(availableFrom) > openedAt) {
      return {
        label: 'Geplant',
        tone: 'info',
        text: `Ab ${formatDateTime(availableFrom, timeZone)} in ${names(branches)}`,
      };
    }
    return { label: 'Abgelöst', tone: 'neutral', text: 'Ein neuerer Katalog gilt' };
  };
}
