import { useQuery } from '@apollo/client/react';
import { Checkbox, Text } from '@mantine/core';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { formatCount } from '../../../shared/format/number';
import { useStaff } from '../../session/staff';
import { Card } from '../page/Card';
import { Empty, LoadFailure } from '../page/PageStates';
import { countOf, failureOf, type Resource } from '../resource/resource';
import { BulkActions, deleteAction } from './BulkActions';
import { DataTable, type Selection } from './DataTable';
import styles from './List.module.css';
import { NoResults, RowSkeleton } from './ListStates';
import { ListToolbar } from './ListToolbar';
import { Pager } from './Pager';
import type { BulkAction, Column, ListFilter, ListQuery, Sort } from './types';
import { useListState } from './useListState';

const PAGE_SIZE = 50;

export interface ResourceListProps<Row, Filter, SortField> {
  resource: Resource;
  query: ListQuery<Row, Filter, SortField>;
  columns: Column<NoInfer<Row>, NoInfer<SortField>>[];
  rowName: (row: Row) => string;
  /** Where a row leads, if not to `resource.path/ID`; null for nowhere. */
  rowLink?: ((row: Row) => string) | null;
  rowImage?: (row: Row) => ReactNode;
  defaultSort?: Sort<NoInfer<SortField>>;
  filters?: ListFilter<NoInfer<Filter>>[];
  /** Applies whatever the user filters by. */
  baseFilter?: NoInfer<Filter>;
  /** Deleting is added where the resource allows it. */
  bulkActions?: BulkAction<NoInfer<Row>>[];
  /** Further controls for the selected rows, such as a button that opens a dialog. */
  selectionActions?: (rows: Row[], clear: () => void) => ReactNode;
  /** Shown while there is no record at all. */
  empty: { title: string; text: string; action?: ReactNode };
  /** Draws the rows in another way than as a table. */
  renderRows?: (rows: Row[], selection?: Selection<Row>) => ReactNode;
}

/** The card of a list page: search, filters, rows, selection and paging. */
export function ResourceList<
  Row extends { __typename: string; id: string },
  Filter,
  SortField extends string,
>(props: ResourceListProps<Row, Filter, SortField>) {
  const { resource, columns, filters = [], empty } = props;
  const state = useListState();
  const sorts = columns.flatMap(({ sort, header }) =>
    sort ? [{ field: sort, label: header }] : [],
  );
  const sort = parseSort(state.get('sort'), sorts) ?? props.defaultSort;
  const search = state.get('q')?.trim();
  const narrowings = filters.flatMap(({ name, toFilter }) => {
    const value = state.get(name);
    return value ? [toFilter(value)] : [];
  });
  const filter: Filter = Object.assign(search ? { search } : {}, props.baseFilter, ...narrowings);

  const query = useQuery(props.query, {
    variables: { first: PAGE_SIZE, after: state.after, filter, sort, isSearching: Boolean(search) },
    fetchPolicy: 'cache-and-network',
  });
  const list = (query.dataState === 'complete' ? query.data : query.previousData)?.list;
  const rows = list?.edges.map(({ node }) => node) ?? [];

  const isPastTheEnd = state.page > 0 && !query.loading && !query.error && rows.length === 0;
  const goBack = useEffectEvent(state.back);
  useEffect(() => {
    if (isPastTheEnd) goBack();
  }, [isPastTheEnd, state.page]);

  const canWrite = useStaff().can(resource.writers);
  const bulkActions = [...(props.bulkActions ?? []), ...deleteAction(resource)];
  const [picked, setPicked] = useState({ key: state.key, ids: [] as string[] });
  const selected = rows.filter(({ id }) => picked.key === state.key && picked.ids.includes(id));
  const select = (next: Row[]) => setPicked({ key: state.key, ids: next.map(({ id }) => id) });
  const selection: Selection<Row> | undefined =
    canWrite && (bulkActions.length > 0 || props.selectionActions)
      ? {
          has: (row) => selected.includes(row),
          toggle: (row) =>
            select(rows.filter((each) => selected.includes(each) !== (each === row))),
        }
      : undefined;

  const isNarrowed = Boolean(search) || narrowings.length > 0;
  if (list?.totalCount === 0 && !isNarrowed && query.data && !query.error) {
    return (
      <Card>
        <Empty icon={resource.icon} title={empty.title} action={canWrite && empty.action}>
          {empty.text}
        </Empty>
      </Card>
    );
  }

  function body() {
    if (query.error) return <LoadFailure query={query} message={failureOf(resource, 'list')} />;
    if (!list || (rows.length === 0 && query.loading)) return <RowSkeleton />;
    if (rows.length === 0) {
      const names = ['q', ...filters.map(({ name }) => name)];
      const reset = () => state.set(Object.fromEntries(names.map((name) => [name, null])));
      return <NoResults onReset={reset} />;
    }
    const { hasNextPage, endCursor } = list.pageInfo;
    const first = state.page * PAGE_SIZE;
    const total = list.totalCount ?? first + rows.length;
    const isMore = list.totalCount === undefined && hasNextPage;
    return (
      <>
        <div className={styles.strip}>
          {selection && (
            <Checkbox
              aria-label="Alle auf dieser Seite auswählen"
              mr={4}
              checked={selected.length === rows.length}
              indeterminate={selected.length > 0 && selected.length < rows.length}
              onChange={() => select(selected.length === rows.length ? [] : rows)}
            />
          )}
          <Text c={selected.length > 0 ? undefined : 'dimmed'} mr="auto" role="status">
            {selected.length > 0
              ? `${selected.length} ausgewählt`
              : (isMore ? 'Mehr als ' : '') + countOf(resource, total)}
          </Text>
          {selected.length > 0 && (
            <>
              {props.selectionActions?.(selected, () => select([]))}
              <BulkActions
                resource={resource}
                rows={selected}
                rowName={props.rowName}
                actions={bulkActions}
                onDone={select}
              />
            </>
          )}
        </div>
        <div className={styles.rows} aria-busy={!query.data}>
          {props.renderRows?.(rows, selection) ?? (
            <DataTable
              label={resource.plural}
              rows={rows}
              columns={columns}
              rowName={props.rowName}
              rowImage={props.rowImage}
              rowLink={
                props.rowLink === null
                  ? undefined
                  : (props.rowLink ?? (({ id }) => `${resource.path}/${id}`))
              }
              selection={selection}
              sort={sort}
              onSort={(field) => {
                const isAscending = sort?.field === field && sort.direction === 'ASC';
                state.set({ sort: isAscending ? `-${field}` : field });
              }}
            />
          )}
        </div>
        {(hasNextPage || state.page > 0) && (
          <Pager
            label={`${first + 1}–${first + rows.length} von ${isMore ? 'mehr als ' : ''}${formatCount(total)}`}
            onBack={state.page > 0 ? state.back : undefined}
            onForward={
              hasNextPage && endCursor && query.data ? () => state.forward(endCursor) : undefined
            }
          />
        )}
      </>
    );
  }

  return (
    <Card isFlush>
      <div className={styles.list}>
        <ListToolbar
          state={state}
          searchLabel={`${resource.plural} durchsuchen`}
          filters={filters}
          sorts={sorts}
          sort={sort ? (sort.direction === 'ASC' ? '' : '-') + sort.field : ''}
          alwaysOffersSort={Boolean(props.renderRows)}
        />
        {body()}
      </div>
    </Card>
  );
}

/** `NAME` sorts upwards and `-NAME` downwards. */
function parseSort<Field extends string>(text: string | null, sorts: { field: Field }[]) {
  const field = sorts.find((sort) => text === sort.field || text === `-${sort.field}`)?.field;
  return field && ({ field, direction: text === field ? 'ASC' : 'DESC' } satisfies Sort<Field>);
}
