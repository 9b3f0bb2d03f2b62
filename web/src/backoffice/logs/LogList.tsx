import { Anchor, Button, Text } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import type { ComponentProps } from 'react';
import { Link } from 'react-router-dom';
import type { LogEntryFilter, LogEntryType } from '../../shared/api/schema.generated';
import { instantAt } from '../../shared/format/instantAt';
import { optionsOf } from '../../shared/format/options';
import { Badge } from '../../shared/ui/Badge';
import { ADMINS } from '../app/feature';
import { UserOptionsDocument } from '../kit/fields/options.generated';
import { ReferenceField } from '../kit/fields/ReferenceField';
import { dayFilter, enumFilter } from '../kit/list/filters';
import { ResourceList } from '../kit/list/ResourceList';
import type { ListFilter } from '../kit/list/types';
import { Page } from '../kit/page/Page';
import { Timestamp } from '../kit/page/Timestamp';
import { recordPaths } from '../kit/resource/recordPaths';
import type { Resource } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import { entityLabels } from './entities';
import { fieldNames } from './fieldNames';
import { LogListDocument, type LogRowFragment } from './logs.generated';

const entries: Resource = {
  path: '/logs',
  singular: 'Eintrag',
  plural: 'Einträge',
  icon: IconHistory,
  writers: ADMINS,
  failures: { list: 'Logs konnten nicht geladen werden.' },
};

const typeLabels: Record<LogEntryType, string> = {
  CREATED: 'Erstellt',
  UPDATED: 'Geändert',
  DELETED: 'Gelöscht',
  IMPORTED: 'Importiert',
  LOGIN: 'Anmeldung',
  LOGIN_FAILED: 'Anmeldung fehlgeschlagen',
  JOB_FAILED: 'Auftrag fehlgeschlagen',
};

const tones: Partial<Record<LogEntryType, ComponentProps<typeof Badge>['tone']>> = {
  CREATED: 'success',
  IMPORTED: 'success',
  UPDATED: 'info',
  DELETED: 'warning',
  LOGIN_FAILED: 'error',
  JOB_FAILED: 'error',
};

function useFilters(): ListFilter<LogEntryFilter>[] {
  const { timeZone } = useStaff();
  const endOf = (day: string) => new Date(Date.parse(instantAt(day, '24:00', timeZone)) - 1);
  return [
    enumFilter('type', 'Art', typeLabels, (type) => ({ type })),
    {
      name: 'entity',
      label: 'Bereich',
      options: optionsOf(entityLabels),
      toFilter: (entity) => ({ entity }),
    },
    {
      name: 'user',
      label: 'Person',
      control: (field) => (
        <ReferenceField
          field={field}
          query={UserOptionsDocument}
          aria-label="Person"
          placeholder="Person"
        />
      ),
      toFilter: (userId) => ({ userId }),
    },
    dayFilter('from', 'Von', (day) => ({ createdAtFrom: instantAt(day, '00:00', timeZone) })),
    dayFilter('to', 'Bis', (day) => ({ createdAtTo: endOf(day).toISOString() })),
  ];
}

export function LogList() {
  const toJobs = (
    <Button component={Link} to="/logs/jobs" variant="default">
      Fehlgeschlagene Aufträge
    </Button>
  );
  return (
    <Page
      title="Protokoll"
      subtitle="Wer wann was geändert hat. Passwörter und andere Werte stehen nie darin."
      width="wide"
      actions={toJobs}
    >
      <ResourceList
        resource={entries}
        query={LogListDocument}
        rowName={(entry) => entry.message}
        rowLink={null}
        filters={useFilters()}
        defaultSort={{ field: 'CREATED_AT', direction: 'DESC' }}
        columns={[
          { header: 'Was', cell: (entry) => <Description entry={entry} /> },
          {
            header: 'Art',
            isMinor: true,
            cell: ({ type }) => <Badge tone={tones[type]}>{typeLabels[type]}</Badge>,
          },
          {
            header: 'Wer',
            cell: ({ actor, type }) => actor || (type === 'LOGIN_FAILED' ? 'Unbekannt' : 'System'),
          },
          {
            header: 'Wann',
            sort: 'CREATED_AT',
            cell: (entry) => <Timestamp at={entry.createdAt} />,
          },
        ]}
        empty={{
          title: 'Noch keine Einträge',
          text: 'Änderungen und Anmeldungen erscheinen hier.',
        }}
      />
    </Page>
  );
}

function addressOf({ type, entity, entityId }: LogRowFragment): string | undefined {
  if (type === 'JOB_FAILED') return '/logs/jobs';
  const path = recordPaths[entity];
  return path && entityId && type !== 'DELETED' ? `${path}/${entityId}` : undefined;
}

function Description({ entry }: { entry: LogRowFragment }) {
  const to = addressOf(entry);
  return (
    <div>
      {to ? (
        <Anchor component={Link} to={to} inherit>
          {entry.message}
        </Anchor>
      ) : (
        entry.message
      )}
      {entry.changedFields.length > 0 && (
        <Text size="xs" c="dimmed">
          {fieldNames(entry.entity, entry.changedFields)}
        </Text>
      )}
    </div>
  );
}
