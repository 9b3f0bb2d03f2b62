import { excerpt } from '../../shared/format/text';
import { nameColumn } from '../kit/list/columns';
import { useBranchFilter } from '../kit/list/filters';
import { ListPage } from '../kit/list/ListPage';
import { DepartmentListDocument } from './departments.generated';
import { departments } from './resource';

export function DepartmentList() {
  return (
    <ListPage
      resource={departments}
      query={DepartmentListDocument}
      rowName={({ name, branch }) => `${name} (${branch.name})`}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      filters={useBranchFilter()}
      columns={[
        nameColumn,
        { header: 'Filiale', cell: (department) => department.branch.name },
        {
          header: 'Kategorien',
          isMinor: true,
          cell: ({ categories }) => excerpt(categories.map(({ name }) => name).join(', ')),
        },
      ]}
      empty={{
        title: 'Noch keine Abteilung',
        text: 'Abteilungen wie Küche, Schank oder Backstube teilen eine Filiale in Arbeitsbereiche. Bons und Schichten lassen sich danach verteilen.',
      }}
    />
  );
}
