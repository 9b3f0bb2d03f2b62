import { nameColumn, updatedColumn } from '../kit/list/columns';
import { ListPage } from '../kit/list/ListPage';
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
        nameColumn,
        { header: 'Inhalt', cell: (stream) => countOf(segments, stream.entries.length) },
        updatedColumn,
      ]}
      empty={{
        title: 'Noch kein Stream',
        text: 'Ein Stream reiht Filmsequenzen zu dem Programm, das ein TV in Schleife spielt, auf Wunsch je nach Tageszeit.',
      }}
    />
  );
}
