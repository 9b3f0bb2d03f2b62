import { nameColumn, updatedColumn } from '../kit/list/columns';
import { enumFilter } from '../kit/list/filters';
import { ListPage } from '../kit/list/ListPage';
import { durationText, segments, segmentTypes } from './resources';
import { SignageSegmentListDocument } from './segments.generated';

export function SegmentList() {
  return (
    <ListPage
      resource={segments}
      query={SignageSegmentListDocument}
      rowName={(segment) => segment.name}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      filters={[enumFilter('type', 'Art', segmentTypes, (type) => ({ type }))]}
      columns={[
        nameColumn,
        { header: 'Art', cell: (segment) => segmentTypes[segment.type] },
        { header: 'Dauer', cell: ({ type, duration }) => durationText(type, duration) },
        updatedColumn,
      ]}
      empty={{
        title: 'Noch keine Filmsequenz',
        text: 'Eine Filmsequenz ist, was ein TV eine Weile zeigt: eine Menütafel mit den Preisen aus dem Shop, ein Bild, ein Video oder ein Text.',
      }}
    />
  );
}
