import { useQuery } from '@apollo/client/react';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { daysOfMonth } from '../../shared/format/calendar';
import { dayInZone } from '../../shared/format/time';
import { formatShortDay, formatSpan } from '../../staff/worktime/format';
import { Card } from '../kit/page/Card';
import { Row, Rows } from '../kit/page/Rows';
import { Timestamp } from '../kit/page/Timestamp';
import {
  CorrectionsDocument,
  type CorrectionsQuery,
  type WorkingTimesFragment,
} from './timeSheets.generated';

interface CorrectionsProps {
  month: string;
  userId: string;
  branchId?: string;
}

/** What was changed by hand in an employee's month, and why. Nothing, if nothing was. */
export function Corrections({ month, userId, branchId }: CorrectionsProps) {
  const { from, to } = daysOfMonth(month);
  const query = useQuery(CorrectionsDocument, {
    variables: { filter: { userId, branchId, dayFrom: from, dayTo: to } },
    fetchPolicy: 'cache-and-network',
  });
  useErrorEntry(query, 'Korrekturen konnten nicht geladen werden.');
  const corrections = query.data?.list.edges.map(({ node }) => node) ?? [];
  if (corrections.length === 0) return null;
  return (
    <Card title="Korrekturen">
      <Rows>
        {corrections.map((correction) => (
          <Row
            key={correction.id}
            title={`${formatShortDay(correction.day)} ${correction.reason || 'Ohne Begründung'}`}
          >
            <div>{describeChange(correction)}</div>
            {correction.actor}, <Timestamp at={correction.createdAt} />
          </Row>
        ))}
      </Rows>
    </Card>
  );
}

function describeChange(correction: CorrectionsQuery['list']['edges'][number]['node']): string {
  const { before, after, day, branch } = correction;
  const describe = ({ startedAt, endedAt, breaks }: WorkingTimesFragment) => {
    const began = dayInZone(startedAt, branch.timeZone);
    const spans = [
      formatSpan(startedAt, endedAt, branch.timeZone),
      ...breaks.map(({ from, to }) => `Pause ${formatSpan(from, to, branch.timeZone)}`),
    ];
    return (began === day ? '' : `${formatShortDay(began)} `) + spans.join(', ');
  };
  if (before && after) return `Vorher ${describe(before)}; nachher ${describe(after)}`;
  if (after) return `Nachgetragen: ${describe(after)}`;
  return before ? `Entfernt: ${describe(before)}` : '';
}
