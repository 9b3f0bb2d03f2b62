import { skipToken, useQuery } from '@apollo/client/react';
import { Button, Skeleton } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { useState } from 'react';
import { BranchField } from '../kit/fields/BranchField';
import { Card, FieldRow } from '../kit/page/Card';
import { Page } from '../kit/page/Page';
import { Empty, LoadFailure } from '../kit/page/PageStates';
import { failureOf } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import { CodeWarnings } from './CodeWarnings';
import { tables } from './resource';
import { TableCode } from './TableCode';
import styles from './TableCode.module.css';
import { TableCodesDocument, TableListDocument } from './tables.generated';

const byNumber = new Intl.Collator('de', { numeric: true }).compare;

/** The branch to begin with: one that has tables, if any has. Null while that is being asked. */
function useFirstBranchId(): string | null {
  const { branches } = useStaff();
  const { data, loading } = useQuery(TableListDocument, {
    variables: { first: 1 },
    fetchPolicy: 'no-cache',
  });
  if (loading && !data) return null;
  const seated = branches.find(({ id }) => id === data?.list.edges[0]?.node.branch.id);
  return (seated ?? branches[0])?.id ?? null;
}

/** A branch's table cards, to print and cut out. */
export function TableCodes() {
  const [chosenId, setBranchId] = useState<string | null>(null);
  const firstId = useFirstBranchId();
  const branchId = chosenId ?? firstId;
  const query = useQuery(
    TableCodesDocument,
    branchId ? { variables: { branchId }, fetchPolicy: 'cache-and-network' } : skipToken,
  );
  const branch = query.data?.branch;
  const cards = (query.data?.tables.edges ?? [])
    .map(({ node }) => node)
    .sort((one, other) => byNumber(one.identifier, other.identifier));

  const print = (
    <Button
      leftSection={<IconPrinter size={16} />}
      disabled={cards.length === 0}
      onClick={() => window.print()}
    >
      Drucken
    </Button>
  );
  return (
    <div className={styles.sheet}>
      <Page
        title="QR-Codes für Tische"
        back={{ to: tables.path, label: tables.plural }}
        actions={print}
      >
        <Card>
          <FieldRow>
            <BranchField field={{ value: branchId, set: setBranchId }} />
          </FieldRow>
          {query.error && <LoadFailure query={query} message={failureOf(tables, 'list')} />}
          {branch && !query.loading && !query.error && cards.length === 0 && (
            <Empty icon={tables.icon} title="Diese Filiale hat noch keine Tische" />
          )}
          {query.loading && !query.data && (
            <Skeleton h={200} role="status" aria-label="Wird geladen" />
          )}
        </Card>
        {branch && cards[0] && <CodeWarnings branch={branch} url={cards[0].url} />}
        <ul className={styles.cards}>
          {branch &&
            cards.map((table) => (
              <li key={table.id}>
                <strong>Tisch {table.identifier}</strong>
                <TableCode table={table} />
                <span>Scannen und bestellen</span>
                <small>{branch.name}</small>
              </li>
            ))}
        </ul>
      </Page>
    </div>
  );
}
