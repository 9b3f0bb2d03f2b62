import { excerpt } from '../../shared/format/text';
import { updatedColumn } from '../kit/list/columns';
import { ListPage } from '../kit/list/ListPage';
import { nameOf, navigations } from './resource';
import { NavigationListDocument } from './resource.generated';

export function NavigationList() {
  return (
    <ListPage
      resource={navigations}
      query={NavigationListDocument}
      rowName={nameOf}
      defaultSort={{ field: 'CREATED_AT', direction: 'ASC' }}
      columns={[
        { header: 'Name', cell: nameOf },
        {
          header: 'Einträge',
          cell: ({ items }) => excerpt(items.map(({ label }) => label).join(', '), 80),
        },
        { header: 'Kurzname', sort: 'NAME', isMinor: true, cell: (row) => row.identifier },
        updatedColumn,
      ]}
      empty={{
        title: 'Noch keine Navigation',
        text: 'Die Navigation mit dem Kurznamen main ist das Menü Ihres Shops, footer steht am Ende jeder Seite.',
      }}
    />
  );
}
