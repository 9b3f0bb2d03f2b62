import { Button } from '@mantine/core';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { useBranchFilter } from '../kit/list/filters';
import { ListPage } from '../kit/list/ListPage';
import { Timestamp } from '../kit/page/Timestamp';
import { RangeDialog } from './RangeDialog';
import { TABLE_CODES_PATH, tables } from './resource';
import { TableListDocument } from './tables.generated';

export function TableList() {
  const [isAdding, setAdding] = useState(false);
  const addRange = (
    <Button variant="default" onClick={() => setAdding(true)}>
      Mehrere anlegen
    </Button>
  );
  return (
    <ListPage
      resource={tables}
      query={TableListDocument}
      rowName={({ identifier, branch }) => `Tisch ${identifier} (${branch.name})`}
      // Names sort 10 before 2, while tables are mostly created in the order of their numbers.
      defaultSort={{ field: 'CREATED_AT', direction: 'ASC' }}
      filters={useBranchFilter()}
      actions={
        <>
          <Button component={Link} to={TABLE_CODES_PATH} variant="default">
            QR-Codes
          </Button>
          {addRange}
        </>
      }
      columns={[
        { header: 'Tisch', sort: 'NAME', cell: (table) => `Tisch ${table.identifier}` },
        { header: 'Filiale', cell: (table) => table.branch.name },
        {
          header: 'Angelegt',
          sort: 'CREATED_AT',
          isMinor: true,
          cell: (table) => <Timestamp at={table.createdAt} />,
        },
      ]}
      empty={{
        title: 'Noch keine Tische',
        text: 'Mit Tischen bestellen Gäste per QR-Code direkt an ihren Platz.',
        action: addRange,
      }}
    >
      {isAdding && <RangeDialog onClose={() => setAdding(false)} />}
    </ListPage>
  );
}
