import { useQuery } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { Link } from 'react-router-dom';
import { counted } from '../../shared/format/number';
import { Notice } from '../../shared/ui/Notice';
import { FailedJobsDocument } from './logs.generated';

export function FailedJobsNotice() {
  const jobs = useQuery(FailedJobsDocument, { fetchPolicy: 'network-only' }).data?.failedJobs ?? [];
  const [latest] = jobs;
  if (!latest) return null;
  return (
    <Notice
      tone="warning"
      title={`${counted(jobs.length, ['Auftrag ist', 'Aufträge sind'])} fehlgeschlagen`}
      action={
        <Button component={Link} to="/logs/jobs" variant="default">
          Aufträge ansehen
        </Button>
      }
    >
      {latest.label}: {latest.reason}
    </Notice>
  );
}
