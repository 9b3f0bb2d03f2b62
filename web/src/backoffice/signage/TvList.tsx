import { useApolloClient } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { Link } from 'react-router-dom';
import { nameColumn } from '../kit/list/columns';
import { useBranchFilter } from '../kit/list/filters';
import { ListPage } from '../kit/list/ListPage';
import { Timestamp } from '../kit/page/Timestamp';
import { SignageDeviceListDocument } from './devices.generated';
import { tvs } from './resources';
import { TvState } from './TvState';

const REFRESH_MS = 60_000;

export function TvList() {
  const client = useApolloClient();
  // A failure shows where the list does.
  const refresh = () =>
    client.refetchQueries({ include: [SignageDeviceListDocument] }).catch(() => undefined);
  useInterval(() => void refresh(), REFRESH_MS, { autoInvoke: true });

  return (
    <ListPage
      resource={tvs}
      query={SignageDeviceListDocument}
      rowName={(tv) => tv.name}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      filters={useBranchFilter()}
      createAction={
        <Button component={Link} to={`${tvs.path}/new`}>
          TV koppeln
        </Button>
      }
      columns={[
        nameColumn,
        { header: 'Status', cell: (tv) => <TvState tv={tv} /> },
        { header: 'Stream', cell: (tv) => tv.stream?.name },
        { header: 'Filiale', isMinor: true, cell: (tv) => tv.branch?.name },
        {
          header: 'Zuletzt gesehen',
          cell: ({ lastSeenAt, branch }) =>
            lastSeenAt && <Timestamp at={lastSeenAt} timeZone={branch?.timeZone} />,
        },
      ]}
      empty={{
        title: 'Noch kein TV',
        text: `Öffnen Sie im Browser des TVs ${window.location.host}/signage. Er zeigt dann einen Code, mit dem Sie ihn hier koppeln.`,
      }}
    />
  );
}
