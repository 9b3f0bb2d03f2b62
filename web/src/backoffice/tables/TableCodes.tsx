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
import { TableCodesDocument } from './tables.generated';

const byNumber = new Intl.Collator('de', { numeric: true }).compare;

/** A branch's table cards, to print and cut out. */
export function TableCodes() {
  const { branches } = useStaff();
  const [branchId, setBranchId] = useState(branches[0]?.id ?? null);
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
          {!query.loading && !query.error && cards.length === 0 && (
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
