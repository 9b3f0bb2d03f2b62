import { excerpt } from '../../shared/format/text';
import { ListPage } from '../kit/list/ListPage';
import { Timestamp } from '../kit/page/Timestamp';
import { NavigationListDocument } from './navigations.generated';
import { nameOf, navigations } from './resource';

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
        {
          header: 'Geändert',
          sort: 'UPDATED_AT',
          isMinor: true,
          cell: (row) => <Timestamp at={row.updatedAt} />,
        },
      ]}
      empty={{
        title: 'Noch keine Navigation',
        text: 'Die Navigation mit dem Kurznamen main ist das Menü Ihres Shops, footer steht am Ende jeder Seite.',
      }}
    />
  );
}
