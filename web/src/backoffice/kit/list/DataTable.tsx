import { Checkbox, Group, UnstyledButton, VisuallyHidden } from '@mantine/core';
import { IconArrowDown, IconArrowUp } from '@tabler/icons-react';
import type { MouseEvent, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import styles from './DataTable.module.css';
import type { Column, Sort } from './types';

export interface Selection<Row> {
  has: (row: Row) => boolean;
  toggle: (row: Row) => void;
}

interface DataTableProps<Row, SortField> {
  label: string;
  rows: readonly Row[];
  /** The first one names the row and carries its link. */
  columns: Column<Row, SortField>[];
  rowName: (row: Row) => string;
  rowLink?: (row: Row) => string;
  /** A small picture before the name. */
  rowImage?: (row: Row) => ReactNode;
  selection?: Selection<Row>;
  sort?: Sort<SortField>;
  onSort?: (field: SortField) => void;
}

/** A table where there is room, and a list of two-line rows where there is not. */
export function DataTable<Row extends { id: string }, SortField = never>(
  props: DataTableProps<Row, SortField>,
) {
  const { rows, columns, rowLink, selection, sort, onSort } = props;
  const navigate = useNavigate();

  function open(event: MouseEvent, row: Row) {
    const target = event.target as Element;
    const isOwn = event.currentTarget.contains(target);
    const isControl = target.closest('a, button, input, label, select, [data-select]');
    if (rowLink && isOwn && !isControl) void navigate(rowLink(row));
  }

  const nameCell = (row: Row, name: ReactNode) => (
    <Group gap="sm" wrap="nowrap">
      {props.rowImage?.(row)}
      {rowLink ? <Link to={rowLink(row)}>{name}</Link> : name}
    </Group>
  );

  return (
    <div className={styles.frame}>
      <table className={styles.table} aria-label={props.label}>
        <thead>
          <tr>
            {selection && (
              <th data-select>
                <VisuallyHidden>Auswahl</VisuallyHidden>
              </th>
            )}
            {columns.map(({ header, align, isMinor, isLong, sort: field }) => {
              const direction = field && sort?.field === field ? sort.direction : undefined;
              const Arrow = direction === 'ASC' ? IconArrowUp : IconArrowDown;
              return (
                <th
                  key={header}
                  data-align={align}
                  data-minor={isMinor || undefined}
                  data-long={isLong || undefined}
                  aria-sort={direction && (direction === 'ASC' ? 'ascending' : 'descending')}
                >
                  {field && onSort ? (
                    <UnstyledButton className={styles.sort} onClick={() => onSort(field)}>
                      {header}
                      {direction && <Arrow size={14} />}
                    </UnstyledButton>
                  ) : (
                    header
                  )}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr
              key={row.id}
              data-link={rowLink ? true : undefined}
              data-selected={selection?.has(row) || undefined}
              onClick={(event) => open(event, row)}
            >
              {selection && (
                <td data-select>
                  <Checkbox
                    aria-label={`${props.rowName(row)} auswählen`}
                    checked={selection.has(row)}
                    onChange={() => selection.toggle(row)}
                  />
                </td>
              )}
              {columns.map(({ header, cell, align, isMinor, isLong }, index) => (
                <td
                  key={header}
                  data-align={align}
                  data-name={index === 0 || undefined}
                  data-minor={isMinor || undefined}
                  data-long={isLong || undefined}
                >
                  {index === 0 ? nameCell(row, cell(row)) : cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
