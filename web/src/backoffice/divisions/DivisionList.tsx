import { nameColumn, updatedColumn } from '../kit/list/columns';
import { ListPage } from '../kit/list/ListPage';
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
        nameColumn,
        { header: 'Überschrift', cell: (division) => division.title },
        { header: 'Kurzname', isMinor: true, cell: (division) => division.identifier },
        updatedColumn,
      ]}
      empty={{
        title: 'Noch keine Organisation',
        text: 'Eine Organisation fasst Filialen zusammen und gibt der Filialübersicht im Shop Überschrift und Text. Ihr Shop funktioniert auch ohne.',
      }}
    />
  );
}
