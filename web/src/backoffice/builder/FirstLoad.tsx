import type { TypedDocumentNode } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import { Fragment, useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { LoadFailure, NotFound, PageSkeleton } from '../kit/page/PageStates';
import { failureOf, type Resource } from '../kit/resource/resource';

interface FirstLoadProps<Row> {
  resource: Resource;
  query: TypedDocumentNode<{ record?: Row | null }, { id: string }>;
  children: (record: Row) => ReactNode;
}

/** Loads the record that the route's `:id` names once. Nothing that happens later replaces it. */
export function FirstLoad<Row extends { id: string }>(props: FirstLoadProps<Row>) {
  const { id = '' } = useParams();
  const [loaded, setLoaded] = useState<Row>();
  const query = useQuery(
    props.query,
    /^\d+$/.test(id) && loaded?.id !== id
      ? { variables: { id }, fetchPolicy: 'no-cache' }
      : skipToken,
  );

  if (loaded?.id === id) return <Fragment key={id}>{props.children(loaded)}</Fragment>;
  if (query.dataState === 'complete' && query.data.record?.id === id) setLoaded(query.data.record);
  if (query.error) return <LoadFailure query={query} message={failureOf(props.resource, 'load')} />;
  return query.loading ? <PageSkeleton /> : <NotFound />;
}
