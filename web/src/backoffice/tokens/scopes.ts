import type { TokenScope } from '../../shared/api/schema.generated';
import { ADMINS, EVERYONE, type Roles } from '../app/feature';

export interface Area {
  label: string;
  read: TokenScope;
  write?: TokenScope;
  /** Who can use it at all. */
  roles: Roles;
  /** A first query that reading allows. */
  query: string;
}

const MANAGERS: Roles = ['ROLE_MANAGER'];
const firstOf = (list: string, fields: string) =>
  `{ ${list}(first: 3) { edges { node { ${fields} } } } }`;

export const areas: Area[] = [
  {
    label: 'Bestellungen',
    read: 'ORDERS_READ',
    write: 'ORDERS_WRITE',
    roles: ['ROLE_MANAGER', 'ROLE_EMPLOYEE'],
    query: firstOf('orders', 'uid state totalGross'),
  },
  {
    label: 'Sortiment',
    read: 'CATALOG_READ',
    write: 'CATALOG_WRITE',
    roles: EVERYONE,
    query: firstOf('products', 'name price'),
  },
  {
    label: 'Filialen und Tische',
    read: 'BRANCHES_READ',
    write: 'BRANCHES_WRITE',
    roles: EVERYONE,
    query: firstOf('branches', 'identifier name'),
  },
  {
    label: 'Website',
    read: 'CONTENT_READ',
    write: 'CONTENT_WRITE',
    roles: ['ROLE_EDITOR'],
    query: firstOf('sites', 'name path'),
  },
  {
    label: 'Bilder und Dateien',
    read: 'MEDIA_READ',
    write: 'MEDIA_WRITE',
    roles: ['ROLE_MANAGER', 'ROLE_EDITOR'],
    query: firstOf('images', 'id name'),
  },
  {
    label: 'Anfragen',
    read: 'INBOX_READ',
    write: 'INBOX_WRITE',
    roles: ADMINS,
    query: firstOf('formRequests', 'id createdAt'),
  },
  {
    label: 'Geräte',
    read: 'DEVICES_READ',
    write: 'DEVICES_WRITE',
    roles: MANAGERS,
    query: firstOf('devices', 'identifier name'),
  },
  {
    label: 'Aushang',
    read: 'SIGNAGE_READ',
    write: 'SIGNAGE_WRITE',
    roles: ['ROLE_MANAGER', 'ROLE_EDITOR'],
    query: firstOf('signageStreams', 'id name'),
  },
  {
    label: 'Personal',
    read: 'STAFF_READ',
    write: 'STAFF_WRITE',
    roles: MANAGERS,
    query: firstOf('tasks', 'id name'),
  },
  {
    label: 'Webhooks',
    read: 'WEBHOOKS_READ',
    write: 'WEBHOOKS_WRITE',
    roles: ADMINS,
    query: firstOf('webhooks', 'name url'),
  },
  {
    label: 'Statistik',
    read: 'STATISTICS_READ',
    roles: MANAGERS,
    query: '{ statistic(kind: REVENUE) { total } }',
  },
  { label: 'Benutzer', read: 'USERS_READ', roles: ADMINS, query: firstOf('users', 'username') },
  {
    label: 'Einstellungen',
    read: 'SETTINGS_READ',
    roles: ADMINS,
    query: '{ settings { shopName } }',
  },
  { label: 'Protokoll', read: 'LOGS_READ', roles: ADMINS, query: firstOf('logEntries', 'message') },
];

/** The scope that a token holds for an area, if any. */
export function scopeIn(area: Area, scopes: readonly TokenScope[]): TokenScope | undefined {
  return [area.write, area.read].find((scope) => scope && scopes.includes(scope));
}

// A new printer gets tickets and a webhook gets events, so the server asks for these as well.
const prerequisites: Partial<Record<TokenScope, TokenScope[]>> = {
  DEVICES_WRITE: ['ORDERS_READ'],
  WEBHOOKS_READ: ['ORDERS_READ', 'CATALOG_READ'],
  WEBHOOKS_WRITE: ['ORDERS_READ', 'CATALOG_READ'],
};

/** Whether another of the scopes needs this area to be readable. */
export function isNeeded(area: Area, scopes: readonly TokenScope[]): boolean {
  return scopes.some((scope) => prerequisites[scope]?.includes(area.read));
}

/** Sets one area's scope, or none, and adds what that needs. */
export function withScope(scopes: readonly TokenScope[], changed: Area, scope?: TokenScope) {
  const chosen = areas.flatMap((area) => (area === changed ? scope : scopeIn(area, scopes)) ?? []);
  return areas.flatMap(
    (area) => scopeIn(area, chosen) ?? (isNeeded(area, chosen) ? area.read : []),
  );
}
