import { Box, Group, Text } from '@mantine/core';
import { BranchField, useOnlyBranchId } from '../kit/fields/BranchField';
import { TextField } from '../kit/fields/TextField';
import { valuesOf } from '../kit/form/values';
import { Card, FieldRow } from '../kit/page/Card';
import { RecordPage } from '../kit/resource/RecordPage';
import { CodeWarnings } from './CodeWarnings';
import { tables } from './resource';
import { TableCode } from './TableCode';
import { TableCreateDocument, TableRecordDocument, TableUpdateDocument } from './tables.generated';

export function TablePage() {
  const blank = { identifier: '', branchId: useOnlyBranchId() };
  return (
    <RecordPage
      resource={tables}
      query={TableRecordDocument}
      create={TableCreateDocument}
      update={TableUpdateDocument}
      blank={blank}
      toValues={(table) => valuesOf(table, blank)}
      toInput={(values) => values}
      title={(table) => `Tisch ${table.identifier}`}
      width="narrow"
    >
      {(form, table) => (
        <>
          {table && <CodeWarnings branch={table.branch} url={table.url} />}
          <Card>
            <FieldRow>
              <TextField field={form.at('identifier')} label="Tischnummer" required />
              <BranchField field={form.at('branchId')} />
            </FieldRow>
          </Card>
          {table && (
            <Card
              title="QR-Code"
              description="Öffnet die Speisekarte mit diesem Tisch. Nach einer Änderung braucht der Tisch einen neuen Code."
            >
              <Group>
                <Box w={160}>
                  <TableCode table={table} />
                </Box>
                <Text style={{ overflowWrap: 'anywhere' }}>{table.url}</Text>
              </Group>
            </Card>
          )}
        </>
      )}
    </RecordPage>
  );
}
