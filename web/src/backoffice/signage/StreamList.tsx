import { ListPage } from '../kit/list/ListPage';
import { Timestamp } from '../kit/page/Timestamp';
import { countOf } from '../kit/resource/resource';
import { segments, streams } from './resources';
import { SignageStreamListDocument } from './streams.generated';

export function StreamList() {
  return (
    <ListPage
      resource={streams}
      query={SignageStreamListDocument}
      rowName={(stream) => stream.name}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      columns={[
        { header: 'Name', sort: 'NAME', cell: (stream) => stream.name },
        { header: 'Inhalt', cell: (stream) => countOf(segments, stream.entries.length) },
        {
          header: 'Geändert',
          sort: 'UPDATED_AT',
          isMinor: true,
          cell: (stream) => <Timestamp at={stream.updatedAt} />,
        },
      ]}
      empty={{
        title: 'Noch kein Stream',
        text: 'Ein Stream reiht Filmsequenzen zu dem Programm, das ein TV in Schleife spielt, auf Wunsch je nach Tageszeit.',
      }}
    />
  );
}
