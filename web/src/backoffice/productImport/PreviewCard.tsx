import { List, Table, Text } from '@mantine/core';
import { formatCount } from '../../shared/format/number';
import { Badge } from '../../shared/ui/Badge';
import { Notice } from '../../shared/ui/Notice';
import { Card } from '../kit/page/Card';
import type { Report } from './request';

const LISTED_NAMES = 12;

const some = (items: (string | number)[]) =>
  items.slice(0, LISTED_NAMES).join(', ') + (items.length > LISTED_NAMES ? ' …' : '');

export function summaryOf({ created, updated, unchanged }: Report): string {
  return `${formatCount(created)} neu, ${formatCount(updated)} geändert, ${formatCount(unchanged)} unverändert`;
}

export function PreviewCard({ report }: { report: Report }) {
  const { newCategories, skippedRows, rows } = report;
  const isShortened = report.created + report.updated + report.unchanged > rows.length;
  return (
    <Card
      title="Vorschau"
      description={
        <span role="status">
          {summaryOf(report)}
          {isShortened && `; hier die ersten ${rows.length}`}
        </span>
      }
    >
      {report.problemCount > 0 && <Problems report={report} />}
      {skippedRows.length > 0 && (
        <Notice tone="warning">
          Zeilen mit nur einer Zelle gelten als Zwischentitel und werden übersprungen:{' '}
          {some(skippedRows)}
        </Notice>
      )}
      {newCategories.length > 0 && <Text>Neue Kategorien: {some(newCategories)}</Text>}
      {rows.length > 0 && <Rows report={report} />}
    </Card>
  );
}

function Problems({ report: { problems, problemCount } }: { report: Report }) {
  return (
    <Notice tone="error" title={`${formatCount(problemCount)} Fehler`}>
      Bitte ordnen Sie die Spalten zu, oder korrigieren Sie die Datei und wählen Sie sie erneut. Bis
      dahin wird nichts importiert.
      <List size="sm" mt={6} listStyleType="disc">
        {problems.map(({ row, field, message }, index) => (
          <List.Item key={index}>
            {row > 0 && (
              <strong>
                Zeile {row}
                {field && `, ${field}`}:{' '}
              </strong>
            )}
            {message}
          </List.Item>
        ))}
        {problemCount > problems.length && (
          <List.Item>… und {formatCount(problemCount - problems.length)} weitere</List.Item>
        )}
      </List>
    </Notice>
  );
}

function Rows({ report: { fields, columns, rows } }: { report: Report }) {
  const isRead = (field: string) => columns.some((column) => column.field === field);
  const shown = [...new Set(['Name', ...fields.filter(isRead)])];
  return (
    <Table.ScrollContainer
      type="native"
      minWidth={0}
      maxHeight={420}
      tabIndex={0}
      role="group"
      aria-label="Zeilen der Datei"
    >
      <Table stickyHeader style={{ whiteSpace: 'nowrap' }}>
        <Table.Thead>
          <Table.Tr>
            {['Zeile', 'Ergebnis', ...shown].map((heading) => (
              <Table.Th key={heading}>{heading}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map(({ row, isNew, values, changes }) => (
            <Table.Tr key={row}>
              <Table.Td c="dimmed">{row}</Table.Td>
              <Table.Td>
                <Outcome isNew={isNew} isChanged={changes.length > 0} />
              </Table.Td>
              {shown.map((field) => (
                <Table.Td key={field} maw={220}>
                  <Value
                    value={values[fields.indexOf(field)] ?? ''}
                    before={changes.find((change) => change.field === field)?.before}
                  />
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
}

function Outcome({ isNew, isChanged }: { isNew: boolean; isChanged: boolean }) {
  if (isNew) return <Badge tone="success">Neu</Badge>;
  return isChanged ? <Badge tone="info">Geändert</Badge> : <Badge>Unverändert</Badge>;
}

function Value({ value, before }: { value: string; before?: string }) {
  if (before === undefined)
    return (
      <Text truncate title={value}>
        {value}
      </Text>
    );
  return (
    <>
      <Text truncate size="xs" c="dimmed" title={before}>
        <del>{before || 'leer'}</del>
      </Text>
      <Text truncate fw={600} title={value}>
        {value || 'leer'}
      </Text>
    </>
  );
}
