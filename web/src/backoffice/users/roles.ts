import type { Role } from '../../shared/api/schema.generated';

export const roleOptions: { value: Role; label: string; description: string }[] = [
  {
    value: 'ROLE_ADMIN',
    label: 'Administration',
    description: 'Darf alles in allen Filialen, auch Benutzer und Einstellungen ändern.',
  },
  {
    value: 'ROLE_MANAGER',
    label: 'Filialleitung',
    description:
      'Pflegt Sortiment und Medien. Führt Bestellungen, Tische, Geräte, Bildschirme, Dienstplan und Statistik der eigenen Filialen.',
  },
  {
    value: 'ROLE_EDITOR',
    label: 'Redaktion',
    description:
      'Pflegt Seiten, Inhalte, Navigationen, Medien und Bildschirminhalte. Sieht keine Bestellungen.',
  },
  {
    value: 'ROLE_EMPLOYEE',
    label: 'Team',
    description:
      'Bearbeitet die Bestellungen der eigenen Filialen, die eigenen Zeiten und Aufgaben.',
  },
];

export function roleNames(roles: readonly Role[]): string {
  const held = roleOptions.filter(({ value }) => roles.includes(value));
  return held.map(({ label }) => label).join(', ') || 'Keine Rolle';
}
