import type { ApolloClient, TypedDocumentNode } from '@apollo/client';
import type { ReactNode } from 'react';
import type { SortDirection } from '../../../shared/api/schema.generated';
import type { Binding } from '../form/field';

export interface Sort<Field> {
  field: Field;
  direction: SortDirection;
}

/** A connection aliased as `list`. */
export type ListQuery<Row, Filter, SortField> = TypedDocumentNode<
  {
    list: {
      /** A huge list leaves it out while `isSearching`, because counting would take longest. */
      totalCount?: number;
      pageInfo: { hasNextPage: boolean; endCursor?: string | null };
      edges: { node: Row }[];
    };
  },
  {
    first: number;
    after?: string | null;
    filter?: Filter | null;
    sort?: Sort<SortField> | null;
    isSearching?: boolean;
  }
>;

export interface Column<Row, SortField> {
  header: string;
  cell: (row: Row) => ReactNode;
  sort?: SortField;
  align?: 'right';
  /** Left out on a phone and a narrow tablet. */
  isMinor?: boolean;
  /** Gets a line of its own on a phone, and is left out on a narrow tablet. */
  isLong?: boolean;
}

export interface ListFilter<Filter> {
  /** Its parameter in the address. */
  name: string;
  label: string;
  /** The choices, or a control of its own. */
  options?: { value: string; label: string }[];
  control?: (field: Binding<string | null>) => ReactNode;
  toFilter: (value: string) => Filter;
}

export interface BulkAction<Row> {
  label: string;
  /** Acts on one row and throws what the server refuses. */
  run: (row: Row, client: ApolloClient) => Promise<unknown>;
  /** Completes '3 Produkte …', such as 'gelöscht'. */
  done: string;
  /** Asks first, with this text. */
  confirm?: string | ((rows: Row[]) => ReactNode);
}
