import { skipToken, useQuery } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { useState } from 'react';
import { BranchField } from '../kit/fields/BranchField';
import { Card, FieldRow } from '../kit/page/Card';
import { Page } from '../kit/page/Page';
import { Empty, LoadFailure } from '../kit/page/PageStates';
import { failureOf } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import { tables } from './resource';
import { TableCode } from './TableCode';
import styles from './TableCode.module.css';
import { TableCodesDocument } from './tables.generated';

const byNumber = new Intl.Collator('de', { numeric: true }).compare;

/** A branch's table cards, to print and cut out. */
export function TableCodes() {
  const { branches } = useStaff();
  const [branchId, setBranchId] = useState(branches[0]?.id ?? null);
  const branch = branches.find(({ id }) => id === branchId);
  const query = useQuery(
    TableCodesDocument,
    branchId ? { variables: { branchId }, fetchPolicy: 'cache-and-network' } : skipToken,
  );
  const numbers = query.data?.tables.edges.map(({ node }) => node.identifier).sort(byNumber) ?? [];

  const print = (
    <Button
      leftSection={<IconPrinter size={16} />}
      disabled={numbers.length === 0}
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
          {!query.loading && !query.error && numbers.length === 0 && (
            <Empty icon={tables.icon} title="Diese Filiale hat noch keine Tische" />
          )}
        </Card>
        <ul className={styles.cards}>
          {branch &&
            numbers.map((table) => (
              <li key={table}>
                <strong>Tisch {table}</strong>
                <TableCode branch={branch.identifier} table={table} />
                <span>Scannen und bestellen</span>
                <small>{branch.name}</small>
              </li>
            ))}
        </ul>
      </Page>
    </div>
  );
}
