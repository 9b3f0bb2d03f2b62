import { Button } from '@mantine/core';
import { useState } from 'react';
import { updatedColumn } from '../kit/list/columns';
import { ListPage } from '../kit/list/ListPage';
import { NewBlockDialog } from './NewBlockDialog';
import { blocks, nameOf } from './resource';
import { BlockListDocument } from './resource.generated';

export function BlockList() {
  const [isCreating, setCreating] = useState(false);
  return (
    <ListPage
      resource={blocks}
      subtitle="Einmal gepflegt, auf beliebig vielen Seiten gezeigt."
      query={BlockListDocument}
      rowName={nameOf}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      createAction={<Button onClick={() => setCreating(true)}>Inhalt anlegen</Button>}
      columns={[
        { header: 'Name', sort: 'NAME', cell: nameOf },
        { header: 'Kurzname', cell: (block) => block.identifier },
        updatedColumn,
      ]}
      empty={{
        title: 'Noch kein Inhalt',
        text: 'Legen Sie an, was auf mehreren Seiten stehen soll, etwa einen Hinweis auf den Betriebsurlaub.',
      }}
    >
      {isCreating && <NewBlockDialog onClose={() => setCreating(false)} />}
    </ListPage>
  );
}
