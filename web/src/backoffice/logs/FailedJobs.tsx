import { useApolloClient, useQuery } from '@apollo/client/react';
import { Button, Group, Skeleton } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { attempt } from '../../shared/api/errorEntries';
import { tolerate } from '../../shared/api/errors';
import { mutate } from '../../shared/api/mutate';
import { counted } from '../../shared/format/number';
import { Badge } from '../../shared/ui/Badge';
import { Card } from '../kit/page/Card';
import { ask, notify } from '../kit/page/feedback';
import { Page } from '../kit/page/Page';
import { Empty, LoadFailure } from '../kit/page/PageStates';
import { Row, Rows } from '../kit/page/Rows';
import { Timestamp } from '../kit/page/Timestamp';
import { refetchScreen } from '../kit/resource/resource';
import {
  FailedJobDeleteDocument,
  FailedJobRetryDocument,
  FailedJobsDocument,
  type FailedJobsQuery,
} from './logs.generated';

type Job = FailedJobsQuery['failedJobs'][number];

function useJobActions() {
  const client = useApolloClient();

  // A job that is gone went through by itself in the meantime.
  const send = (mutation: typeof FailedJobRetryDocument, { id }: Job) =>
    tolerate('NOT_FOUND', mutate(client, mutation, { id }));

  function retry(jobs: Job[]) {
    void attempt('Auftrag konnte nicht wiederholt werden.', async () => {
      for (const job of jobs) await send(FailedJobRetryDocument, job);
      notify('Neuer Versuch gestartet');
      await refetchScreen(client);
    });
  }

  async function discard(job: Job) {
    const text = `${job.label} wird nicht mehr ausgeführt.`;
    const question = { title: 'Auftrag verwerfen?', text, confirm: 'Verwerfen' };
    if (!(await ask({ ...question, isDestructive: true }))) return;
    await attempt('Auftrag konnte nicht verworfen werden.', async () => {
      await send(FailedJobDeleteDocument, job);
      await refetchScreen(client);
    });
  }

  return { retry, discard };
}

export function FailedJobs() {
  const query = useQuery(FailedJobsDocument, {
    fetchPolicy: 'cache-and-network',
    pollInterval: 3000,
  });
  const { retry } = useJobActions();
  const jobs = query.data?.failedJobs;

  function body() {
    if (query.error) return <LoadFailure query={query} />;
    if (!jobs) return <Skeleton h={120} />;
    if (jobs.length === 0) {
      return (
        <Empty icon={IconCircleCheck} title="Alles erledigt">
          Derzeit hängt kein Auftrag fest.
        </Empty>
      );
    }
    return (
      <Rows>
        {jobs.map((job) => (
          <JobRow key={job.id} job={job} />
        ))}
      </Rows>
    );
  }

  return (
    <Page
      title="Fehlgeschlagene Aufträge"
      subtitle="E-Mails, Bons und anderes, das der Shop im Hintergrund erledigt. Er versucht es eine Zeit lang von selbst erneut."
      back={{ to: '/logs', label: 'Protokoll' }}
      actions={
        jobs && jobs.length > 1 && <Button onClick={() => retry(jobs)}>Alle wiederholen</Button>
      }
    >
      <Card>{body()}</Card>
    </Page>
  );
}

function JobRow({ job }: { job: Job }) {
  const { retry, discard } = useJobActions();
  const { label, reason, attempts, failedAt, nextAttemptAt } = job;
  const state = nextAttemptAt ? (
    <Badge tone="warning">Wird wiederholt</Badge>
  ) : (
    <Badge tone="error">Aufgegeben</Badge>
  );
  const actions = (
    <Group gap="xs">
      <Button variant="default" size="xs" onClick={() => retry([job])}>
        Jetzt wiederholen
      </Button>
      <Button variant="default" size="xs" c="red" onClick={() => void discard(job)}>
        Verwerfen
      </Button>
    </Group>
  );
  return (
    <Row
      title={
        <>
          {label} {state}
        </>
      }
      action={actions}
    >
      <div>{reason}</div>
      {counted(attempts, ['Versuch', 'Versuche'])}, zuletzt <Timestamp at={failedAt} />
      {nextAttemptAt && (
        <>
          , nächster <Timestamp at={nextAttemptAt} />
        </>
      )}
    </Row>
  );
}
