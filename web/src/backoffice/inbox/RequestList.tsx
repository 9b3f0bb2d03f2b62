import { subjects } from '../../sections/contact/request';
import { excerpt } from '../../shared/format/text';
import { enumFilter } from '../kit/list/filters';
import { ListPage } from '../kit/list/ListPage';
import { Timestamp } from '../kit/page/Timestamp';
import { RequestState } from './RequestState';
import { requests, senderOf, setDone } from './resource';
import { FormRequestListDocument } from './resource.generated';

const states = { open: 'Offen', done: 'Erledigt' };

export function RequestList() {
  return (
    <ListPage
      resource={requests}
      subtitle="Was Besucher über das Kontaktformular schicken."
      query={FormRequestListDocument}
      rowName={senderOf}
      defaultSort={{ field: 'CREATED_AT', direction: 'DESC' }}
      createAction={null}
      filters={[
        enumFilter('state', 'Status', states, (state) => ({ isDone: state === 'done' })),
        enumFilter('subject', 'Betreff', subjects, (key) => ({ subject: subjects[key] })),
      ]}
      columns={[
        { header: 'Von', sort: 'NAME', cell: senderOf },
        { header: 'Betreff', cell: (request) => request.subject },
        { header: 'Nachricht', isMinor: true, cell: (request) => excerpt(request.comment, 60) },
        { header: 'Status', cell: (request) => <RequestState isDone={request.isDone} /> },
        {
          header: 'Eingang',
          sort: 'CREATED_AT',
          cell: (request) => <Timestamp at={request.createdAt} />,
        },
      ]}
      bulkActions={[
        { label: 'Erledigt', done: 'erledigt', run: ({ id }, client) => setDone(client, id, true) },
        {
          label: 'Wieder öffnen',
          done: 'wieder geöffnet',
          run: ({ id }, client) => setDone(client, id, false),
        },
      ]}
      empty={{
        title: 'Noch keine Anfrage',
        text: 'Das Kontaktformular steht unter /kontakt und lässt sich als Abschnitt in jede Seite einfügen.',
      }}
    />
  );
}
