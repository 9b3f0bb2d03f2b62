import { useQuery } from '@apollo/client/react';
import { Anchor, Skeleton, Text } from '@mantine/core';
import { Fragment } from 'react';
import { Link } from 'react-router-dom';
import { refetchQuietly } from '../../../shared/api/refetch';
import { counted } from '../../../shared/format/number';
import { Notice } from '../../../shared/ui/Notice';
import { Facts } from '../page/Facts';
import { recordPaths } from './recordPaths';
import { UsagesDocument, type UsagesQuery } from './usages.generated';

interface UsagesProps {
  /** All of one type. */
  records: { __typename: string; id: string }[];
  /** Shows a warning, and nothing where there is no usage. */
  isWarning?: boolean;
}

/** Says where records are still used. */
export function Usages({ records, isWarning }: UsagesProps) {
  const query = useQuery(UsagesDocument, {
    variables: { type: records[0]?.__typename ?? '', ids: records.map(({ id }) => id) },
    fetchPolicy: 'no-cache',
  });
  const { data, error } = query;
  if (error) {
    return (
      <Text role="alert">
        Die Verwendung konnte nicht geprüft werden.{' '}
        <Anchor component="button" type="button" onClick={() => void refetchQuietly(query)}>
          Erneut versuchen
        </Anchor>
      </Text>
    );
  }
  if (!data) return <Skeleton h={20} role="status" aria-label="Verwendung wird geprüft" />;
  if (data.usages.length === 0)
    return !isWarning && <Text c="dimmed">Wird nirgends verwendet.</Text>;

  const facts = data.usages.map((usage) => [usage.label, <Names key={usage.type} usage={usage} />]);
  const list = <Facts facts={Object.fromEntries(facts)} />;
  if (!isWarning) return list;
  return (
    <Notice tone="warning" title="Wird noch verwendet">
      {list}
    </Notice>
  );
}

function Names({ usage: { type, count, records } }: { usage: UsagesQuery['usages'][number] }) {
  if (records.length === 0) return counted(count, ['Eintrag', 'Einträge']);
  const path = recordPaths[type];
  return (
    <>
      {records.map(({ recordId, name }, index) => (
        <Fragment key={recordId}>
          {index > 0 && ', '}
          {path ? (
            <Anchor component={Link} to={`${path}/${recordId}`} underline="always">
              {name}
            </Anchor>
          ) : (
            name
          )}
        </Fragment>
      ))}
      {count > records.length && ` und ${count - records.length} weitere`}
    </>
  );
}
