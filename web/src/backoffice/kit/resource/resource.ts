import type { ApolloClient, TypedDocumentNode } from '@apollo/client';
import type { Icon } from '@tabler/icons-react';
import type { Outcome } from '../../../shared/api/errors';
import { counted } from '../../../shared/format/number';
import { fill } from '../../../shared/format/text';
import type { Roles } from '../../app/feature';
import { StaffDocument } from '../../session/staff.generated';

const failures = {
  list: '{plural} konnten nicht geladen werden.',
  load: '{singular} konnte nicht geladen werden.',
  create: '{singular} konnte nicht erstellt werden.',
  update: '{singular} konnte nicht aktualisiert werden.',
  delete: '{singular} konnte nicht gelöscht werden.',
};

/** A kind of record, as the list, the form and the delete dialog need to know it. */
export interface Resource {
  /** The list's path. A record is at `path/ID`, a new one at `path/new`. */
  path: string;
  singular: string;
  plural: string;
  icon: Icon;
  /** Who may create, change and delete. Others get no buttons for it. */
  writers: Roles;
  /** A mutation aliased as `result`. Without one, records cannot be deleted. */
  remove?: TypedDocumentNode<{ result: Outcome }, { id: string }>;
  /** What deleting one does besides, told before it is done. */
  removeHint?: string;
  /** Replaces texts of the error catalogue. */
  failures?: Partial<typeof failures>;
}

export function failureOf(resource: Resource, action: keyof typeof failures): string {
  const { singular, plural } = resource;
  return fill(resource.failures?.[action] ?? failures[action], { singular, plural });
}

export function countOf(resource: Resource, count: number): string {
  return counted(count, [resource.singular, resource.plural]);
}

/** Reloads what is on screen after a write that the cache cannot work out by itself. */
export async function refetchScreen(client: ApolloClient) {
  // A failure shows where the query does.
  await client.refetchQueries({ include: 'active' }).catch(() => undefined);
}

/** Reloads what `useStaff` knows: the user, the shop's settings and the branches. */
export async function refetchStaff(client: ApolloClient) {
  await client.refetchQueries({ include: [StaffDocument] }).catch(() => undefined);
}
