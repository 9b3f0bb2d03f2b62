import { useQuery } from '@apollo/client/react';
import { Skeleton, Text } from '@mantine/core';
import { useState } from 'react';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { formatTime } from '../../shared/format/time';
import { Badge } from '../../shared/ui/Badge';
import { formatShortDay } from '../../staff/worktime/format';
import { Card } from '../kit/page/Card';
import { ActivityDialog } from './ActivityDialog';
import styles from './ClockedIn.module.css';
import { ClockedInDocument, type ClockedInQuery } from './timeSheets.generated';

const POLL_INTERVAL_MS = 30_000;

type Running = ClockedInQuery['runningActivities'][number];

/** Who is at work now. */
export function ClockedIn({ branchId }: { branchId?: string }) {
  const [opened, setOpened] = useState<Running>();
  const query = useQuery(ClockedInDocument, {
    variables: { branchId },
    fetchPolicy: 'cache-and-network',
    pollInterval: POLL_INTERVAL_MS,
    skipPollAttempt: () => document.hidden,
  });
  useErrorEntry(query, 'Aktivitäten konnten nicht geladen werden.');
  const running = query.data?.runningActivities;

  return (
    <Card title="Jetzt im Dienst">
      {!running && <Skeleton h={22} />}
      {running?.length === 0 && <Text c="dimmed">Gerade ist niemand eingestempelt.</Text>}
      {running && running.length > 0 && (
        <ul className={styles.people}>
          {running.map((activity) => (
            <li key={activity.id}>
              <button onClick={() => setOpened(activity)}>
                <strong>{activity.user.name}</strong>
                <State activity={activity} />
                <small>
                  Seit {activity.looksForgotten && `${formatShortDay(activity.day)} `}
                  {formatTime(activity.startedAt, activity.branch.timeZone)} ·{' '}
                  {activity.branch.name}
                </small>
              </button>
            </li>
          ))}
        </ul>
      )}
      {opened && (
        <ActivityDialog
          employee={opened.user}
          day={opened.day}
          activity={opened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Card>
  );
}

function State({ activity }: { activity: Running }) {
  if (activity.looksForgotten) return <Badge tone="error">Ausstempeln vergessen?</Badge>;
  if (activity.pausedAt) return <Badge tone="warning">Pause</Badge>;
  return <Badge tone="success">Arbeitet</Badge>;
}
