import { useQuery } from '@apollo/client/react';
import { Center, Loader } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { hasErrorCode } from '../../shared/api/errors';
import { LoadFailure } from '../kit/page/PageStates';
import { StaffContext, type Staff } from './staff';
import { StaffDocument, type StaffQuery } from './staff.generated';

function toStaff({ me, shop, branches: all }: StaffQuery): Staff | null {
  if (!me) return null;
  const isAdmin = me.roles.includes('ROLE_ADMIN');
  const branches = all.edges
    .map(({ node }) => node)
    .filter(({ id }) => isAdmin || me.branchIds.includes(id));
  return {
    me,
    shop,
    branches,
    timeZone: branches[0]?.timeZone ?? 'Europe/Vienna',
    can: (roles) => isAdmin || roles.some((role) => me.roles.includes(role)),
  };
}

/** Shows its children once it is known who is signed in. */
export function StaffProvider({ children }: { children: ReactNode }) {
  const query = useQuery(StaffDocument);
  const data = query.data ?? query.previousData;
  const staff = useMemo(() => data && toStaff(data), [data]);
  if (staff) return <StaffContext value={staff}>{children}</StaffContext>;

  const hasFailed = query.error && !hasErrorCode(query.error, 'UNAUTHENTICATED');
  return (
    <Center component="main" mih="100dvh">
      {hasFailed ? (
        <LoadFailure query={query} message="Aktiver Benutzer konnte nicht geladen werden." />
      ) : (
        <Loader role="status" aria-label="Wird geladen" />
      )}
    </Center>
  );
}
