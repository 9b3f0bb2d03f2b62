import { ListPage } from '../kit/list/ListPage';
import { Timestamp } from '../kit/page/Timestamp';
import { DivisionListDocument } from './divisions.generated';
import { divisions } from './resource';

export function DivisionList() {
  return (
    <ListPage
      resource={divisions}
      query={DivisionListDocument}
      rowName={(division) => division.name}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      columns={[
        { header: 'Name', sort: 'NAME', cell: (division) => division.name },
        { header: 'Überschrift', cell: (division) => division.title },
        { header: 'Kurzname', isMinor: true, cell: (division) => division.identifier },
        {
          header: 'Geändert',
          sort: 'UPDATED_AT',
          isMinor: true,
          cell: (division) => <Timestamp at={division.updatedAt} />,
        },
      ]}
      empty={{
        title: 'Noch keine Organisation',
        text: 'Eine Organisation fasst Filialen zusammen und gibt der Filialübersicht im Shop Überschrift und Text. Ihr Shop funktioniert auch ohne.',
      }}
    />
  );
}
