import type { TypedDocumentNode } from '@apollo/client';
import { skipToken, useApolloClient, useQuery } from '@apollo/client/react';
import { Button, Fieldset, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { hasErrorCode, RefusedError, unwrap, type Outcome } from '../../../shared/api/errors';
import { useStaff } from '../../session/staff';
import { FormPage } from '../form/FormPage';
import { UNGUARDED } from '../form/LeaveGuard';
import { useForm, type Form } from '../form/useForm';
import { changedFields, isSame } from '../form/values';
import { listAddress } from '../list/useListState';
import { notify } from '../page/feedback';
import type { PageProps } from '../page/Page';
import { LoadFailure, NotFound, PageSkeleton } from '../page/PageStates';
import { DeleteDialog } from './DeleteDialog';
import { failureOf, refetchStaff, type Resource } from './resource';

interface Stored {
  __typename: string;
  id: string;
  revision: number;
}

type Saved<Row> = { result: Outcome & { record?: Row | null } };

export interface RecordPageProps<Row extends Stored, Values extends object, Input extends object> {
  resource: Resource;
  /** Aliases the record as `record`. */
  query: TypedDocumentNode<{ record?: Row | null }, { id: string }>;
  /** Both alias the mutation as `result` and its record as `record`. */
  create?: TypedDocumentNode<Saved<NoInfer<Row>>, { input: NoInfer<Input> }>;
  update: TypedDocumentNode<
    Saved<NoInfer<Row>>,
    { id: string; revision?: number; input: Partial<NoInfer<Input>> }
  >;
  /** The values of a new record. */
  blank: Values;
  toValues: (record: Row) => Values;
  toInput: (values: Values) => Input;
  /** Further variables for both mutations, beside `input`. */
  toVariables?: (values: Values) => object;
  title: (record: Row) => string;
  badge?: (record: Row) => ReactNode;
  actions?: (record: Row, form: Form<Values>) => ReactNode;
  width?: PageProps['width'];
  /** The cards. `record` is missing until a new one is saved. */
  children: (form: Form<Values>, record?: Row) => ReactNode;
}

/** Creates or edits the record that the route's `:id` names; `new` stands for a new one. */
export function RecordPage<Row extends Stored, Values extends object, Input extends object>(
  props: RecordPageProps<Row, Values, Input>,
) {
  const { id = 'new' } = useParams();
  return <RecordLoader key={id} id={id} {...props} />;
}

function RecordLoader<Row extends Stored, Values extends object, Input extends object>({
  id,
  ...props
}: RecordPageProps<Row, Values, Input> & { id: string }) {
  const isStored = /^\d+$/.test(id);
  const query = useQuery(
    props.query,
    isStored ? { variables: { id }, fetchPolicy: 'network-only' } : skipToken,
  );
  // A failed refetch must not take the form, and what was typed into it, off the screen.
  const [loaded, setLoaded] = useState<Row>();
  const record = (query.dataState === 'complete' && query.data.record) || loaded;
  if (record !== loaded) setLoaded(record);

  if (record) return <RecordForm {...props} record={record} />;
  if (id === 'new' && props.create) return <RecordForm {...props} />;
  if (query.error && !hasErrorCode(query.error, 'NOT_FOUND')) {
    return <LoadFailure query={query} message={failureOf(props.resource, 'load')} />;
  }
  return query.loading ? <PageSkeleton /> : <NotFound />;
}

function RecordForm<Row extends Stored, Values extends object, Input extends object>(
  props: RecordPageProps<Row, Values, Input> & { record?: Row },
) {
  const { resource, record, toValues, toInput } = props;
  const client = useApolloClient();
  const navigate = useNavigate();
  const canWrite = useStaff().can(resource.writers);
  const form = useForm(() => (record ? toValues(record) : props.blank));
  // The revision that the form's values are based on, whatever the cache learns meanwhile.
  const [revision, setRevision] = useState(record?.revision);
  const [isDeleting, setDeleting] = useState(false);

  function adopt(stored: Row) {
    form.reset(toValues(stored));
    setRevision(stored.revision);
  }
  if (record && revision !== undefined && record.revision > revision) {
    if (!form.isDirty) adopt(record);
    // A change to nothing that the form holds, such as replacing an image, is no conflict.
    else if (isSame(toValues(record), form.saved)) setRevision(record.revision);
  }

  async function send(isOverwrite: boolean) {
    const input = toInput(form.value);
    const more = props.toVariables?.(form.value);
    if (!record) {
      return (
        props.create && client.mutate({ mutation: props.create, variables: { ...more, input } })
      );
    }
    const variables = {
      ...more,
      id: record.id,
      revision: isOverwrite ? undefined : revision,
      input: changedFields(toInput(form.saved), input),
    };
    return client.mutate({ mutation: props.update, variables });
  }

  async function save({ isOverwrite }: { isOverwrite: boolean }) {
    const stored = unwrap((await send(isOverwrite))?.data?.result).record;
    if (!stored) throw new RefusedError([]);
    form.markSaved(toValues(stored));
    setRevision(stored.revision);
    notify(`${resource.singular} ${record ? 'gespeichert' : 'erstellt'}`);
    void refetchStaff(client);
    if (!record) await navigate(`${resource.path}/${stored.id}`, { ...UNGUARDED, replace: true });
  }

  async function reload(id: string) {
    const variables = { id };
    const answer = await client.query({ query: props.query, variables, fetchPolicy: 'no-cache' });
    if (!answer.data?.record) throw new RefusedError([]);
    client.writeQuery({ query: props.query, variables, data: answer.data });
    adopt(answer.data.record);
  }

  function leave() {
    void refetchStaff(client);
    void navigate(listAddress(resource.path), { ...UNGUARDED, replace: true });
  }

  const actions = record && (
    <>
      {props.actions?.(record, form)}
      {canWrite && resource.remove && (
        <Button variant="default" c="red" onClick={() => setDeleting(true)}>
          Löschen
        </Button>
      )}
    </>
  );

  return (
    <>
      <FormPage
        form={form}
        title={record ? props.title(record) : `${resource.singular} anlegen`}
        subtitle={!canWrite && 'Sie können diesen Eintrag ansehen, aber nicht ändern.'}
        badge={record && props.badge?.(record)}
        back={{ to: listAddress(resource.path), label: resource.plural }}
        actions={actions}
        width={props.width}
        isNew={!record && canWrite}
        failure={failureOf(resource, record ? 'update' : 'create')}
        onSave={save}
        onReload={record && (() => reload(record.id))}
      >
        <Fieldset variant="unstyled" disabled={!canWrite} miw={0}>
          <Stack>{props.children(form, record)}</Stack>
        </Fieldset>
      </FormPage>
      {record && isDeleting && (
        <DeleteDialog
          resource={resource}
          record={record}
          name={props.title(record)}
          onDeleted={leave}
          onClose={() => setDeleting(false)}
        />
      )}
    </>
  );
}
