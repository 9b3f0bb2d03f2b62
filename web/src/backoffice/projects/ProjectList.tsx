import { formatDay } from '../../shared/format/time';
import { Badge } from '../../shared/ui/Badge';
import { nameColumn } from '../kit/list/columns';
import { enumFilter, useBranchFilter } from '../kit/list/filters';
import { ListPage } from '../kit/list/ListPage';
import { BookedHours } from './BookedHours';
import { projects } from './resource';
import { ProjectListDocument } from './resource.generated';

const stateFilter = enumFilter(
  'state',
  'Stand',
  { open: 'Läuft', closed: 'Abgeschlossen' },
  (state) => ({
    isEnabled: state === 'open',
  }),
);

export function ProjectList() {
  return (
    <ListPage
      resource={projects}
      query={ProjectListDocument}
      rowName={(project) => project.name}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      filters={[stateFilter, ...useBranchFilter()]}
      columns={[
        nameColumn,
        {
          header: 'Stand',
          cell: ({ isEnabled }) =>
            isEnabled ? <Badge tone="success">Läuft</Badge> : <Badge>Abgeschlossen</Badge>,
        },
        { header: 'Filiale', cell: ({ branch }) => branch?.name ?? 'Alle Filialen' },
        { header: 'Termin', isMinor: true, cell: ({ dueOn }) => dueOn && formatDay(dueOn) },
        { header: 'Gebucht', cell: (project) => <BookedHours project={project} /> },
      ]}
      empty={{
        title: 'Noch kein Projekt',
        text: 'Ein Projekt bündelt Aufgaben, etwa für ein Catering oder die Inventur. Wer beim Stempeln ein Projekt wählt, bucht seine Stunden darauf.',
      }}
    />
  );
}
