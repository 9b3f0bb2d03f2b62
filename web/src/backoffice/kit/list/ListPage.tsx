import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useStaff } from '../../session/staff';
import { Page } from '../page/Page';
import { ResourceList, type ResourceListProps } from './ResourceList';

interface ListPageProps<Row, Filter, SortField> extends ResourceListProps<Row, Filter, SortField> {
  subtitle?: string;
  /** Before the button that creates a record. */
  actions?: ReactNode;
  /** Replaces that button; null for none. */
  createAction?: ReactNode;
  /** Above the list. */
  children?: ReactNode;
}

export function ListPage<
  Row extends { __typename: string; id: string },
  Filter,
  SortField extends string,
>(props: ListPageProps<Row, Filter, SortField>) {
  const { resource, subtitle, actions, empty, children } = props;
  const canWrite = useStaff().can(resource.writers);
  const {
    createAction = (
      <Button component={Link} to={`${resource.path}/new`}>
        {resource.singular} anlegen
      </Button>
    ),
  } = props;

  return (
    <Page
      title={resource.plural}
      subtitle={subtitle}
      width="wide"
      actions={
        <>
          {actions}
          {canWrite && createAction}
        </>
      }
    >
      {children}
      <ResourceList {...props} empty={{ action: createAction, ...empty }} />
    </Page>
  );
}
