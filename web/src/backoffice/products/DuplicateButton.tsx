import type { TypedDocumentNode } from '@apollo/client';
import { useMutation } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { useNavigate } from 'react-router-dom';
import { attempt } from '../../shared/api/errorEntries';
import { unwrap, type Outcome } from '../../shared/api/errors';
import { notify } from '../kit/page/feedback';
import { failureOf, type Resource } from '../kit/resource/resource';

interface DuplicateButtonProps {
  resource: Resource;
  mutation: TypedDocumentNode<
    { result: Outcome & { record?: { id: string } | null } },
    { id: string }
  >;
  id: string;
  /** The copy is made of what is stored, so changes must be saved or discarded first. */
  isDirty: boolean;
}

/** Copies a record and opens the copy. */
export function DuplicateButton({ resource, mutation, id, isDirty }: DuplicateButtonProps) {
  const [duplicate, { loading }] = useMutation(mutation, { variables: { id } });
  const navigate = useNavigate();

  async function openCopy() {
    const { record } = unwrap((await duplicate()).data?.result);
    notify('Kopie erstellt');
    if (record) await navigate(`${resource.path}/${record.id}`);
  }

  return (
    <Button
      variant="default"
      loading={loading}
      disabled={isDirty}
      onClick={() => void attempt(failureOf(resource, 'create'), openCopy)}
    >
      Duplizieren
    </Button>
  );
}
