import { skipToken, useApolloClient, useQuery } from '@apollo/client/react';
import { Anchor, Button, Group, Text } from '@mantine/core';
import { IconPaperclip } from '@tabler/icons-react';
import { useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { attempt } from '../../shared/api/errorEntries';
import { phoneUrl } from '../../shared/format/contact';
import { formatFileSize } from '../../shared/format/fileSize';
import { formatDay } from '../../shared/format/time';
import { listAddress } from '../kit/list/useListState';
import { Card } from '../kit/page/Card';
import { Facts } from '../kit/page/Facts';
import { Columns, Page } from '../kit/page/Page';
import { LoadFailure, NotFound, PageSkeleton } from '../kit/page/PageStates';
import { Timestamp } from '../kit/page/Timestamp';
import { DeleteDialog } from '../kit/resource/DeleteDialog';
import { failureOf, refetchScreen } from '../kit/resource/resource';
import { FormRequestRecordDocument, type FormRequestRecordQuery } from './inbox.generated';
import { RequestState } from './RequestState';
import { requests, senderOf, setDone } from './resource';

type Request = NonNullable<FormRequestRecordQuery['record']>;

export function RequestPage() {
  const { id = '' } = useParams();
  const query = useQuery(
    FormRequestRecordDocument,
    /^\d+$/.test(id) ? { variables: { id }, fetchPolicy: 'cache-and-network' } : skipToken,
  );
  if (query.data?.record) return <RequestDetail request={query.data.record} />;
  if (query.error) return <LoadFailure query={query} message={failureOf(requests, 'load')} />;
  return query.loading ? <PageSkeleton /> : <NotFound />;
}

/** Whatever a visitor typed as their address must not add recipients or text to the answer. */
function replyAddress({ email, subject }: Request) {
  const to = encodeURIComponent(email).replace('%40', '@');
  return `mailto:${to}?subject=${encodeURIComponent(`Ihre Anfrage: ${subject}`)}`;
}

function RequestDetail({ request }: { request: Request }) {
  const client = useApolloClient();
  const navigate = useNavigate();
  const [isDeleting, setDeleting] = useState(false);
  const list = listAddress(requests.path);

  async function toggle() {
    await setDone(client, request.id, !request.isDone);
    await refetchScreen(client);
  }

  async function leave() {
    await navigate(list, { replace: true });
    await refetchScreen(client);
  }

  const actions = (
    <>
      <Button variant="default" c="red" onClick={() => setDeleting(true)}>
        Löschen
      </Button>
      <Button variant="default" component="a" href={replyAddress(request)}>
        Antworten
      </Button>
      <Button
        variant={request.isDone ? 'default' : 'filled'}
        onClick={() => void attempt(failureOf(requests, 'update'), toggle)}
      >
        {request.isDone ? 'Wieder öffnen' : 'Erledigt'}
      </Button>
    </>
  );
  const contact = {
    'E-Mail': <Anchor href={replyAddress(request)}>{request.email}</Anchor>,
    Telefon: <Anchor href={phoneUrl(request.phone)}>{request.phone}</Anchor>,
  };

  return (
    <Page
      title={senderOf(request)}
      subtitle={<Timestamp at={request.createdAt} />}
      badge={<RequestState isDone={request.isDone} />}
      back={{ to: list, label: requests.plural }}
      actions={actions}
    >
      <Columns
        aside={
          <Card title="Kontakt">
            <Facts facts={contact} />
          </Card>
        }
      >
        <Card title={request.subject}>
          <Facts
            facts={{
              Datum: request.date && formatDay(request.date),
              Nachricht: request.comment || 'Keine Nachricht',
            }}
          />
        </Card>
        {request.files.length > 0 && <Files files={request.files} />}
      </Columns>
      {isDeleting && (
        <DeleteDialog
          resource={requests}
          record={request}
          name={senderOf(request)}
          onDeleted={() => void leave()}
          onClose={() => setDeleting(false)}
        />
      )}
    </Page>
  );
}

function Files({ files }: Pick<Request, 'files'>) {
  return (
    <Card title="Dateien">
      {files.map(({ id, name, size, url }) => (
        <Group key={id} gap="xs" wrap="nowrap">
          <IconPaperclip size={16} aria-hidden />
          <Anchor href={url} download={name} flex={1} truncate>
            {name}
          </Anchor>
          <Text c="dimmed">{formatFileSize(size)}</Text>
        </Group>
      ))}
    </Card>
  );
}
