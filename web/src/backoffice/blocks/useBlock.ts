import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { RefusedError } from '../../shared/api/errors';
import { mutate, UNCACHED } from '../../shared/api/mutate';
import { toContentInput, toEdited } from '../builder/sections';
import { useUndoableForm } from '../builder/useUndoableForm';
import { changedFields } from '../kit/form/values';
import { notify } from '../kit/page/feedback';
import {
  BlockRecordDocument,
  BlockUpdateDocument,
  type EditedBlockFragment,
} from './blocks.generated';

function toValues({ name, identifier, content }: EditedBlockFragment) {
  return { name, identifier, content: toEdited(content) };
}

function toInput(values: ReturnType<typeof toValues>) {
  return { ...values, content: toContentInput(values.content) };
}

/** A block being edited. It has no draft: what is saved shows wherever the block stands. */
export function useBlock(loaded: EditedBlockFragment) {
  const client = useApolloClient();
  const form = useUndoableForm(() => toValues(loaded));
  const [block, setBlock] = useState(loaded);
  const { id } = block;

  function adopt(stored: EditedBlockFragment | null | undefined) {
    if (!stored) throw new RefusedError([]);
    setBlock(stored);
    return toValues(stored);
  }

  async function save({ isOverwrite = false } = {}) {
    const variables = {
      id,
      revision: isOverwrite ? undefined : block.revision,
      input: changedFields(toInput(form.saved), toInput(form.value)),
    };
    const saved = await mutate(client, BlockUpdateDocument, variables, UNCACHED);
    const stored = adopt(saved.block);
    // Only after overwriting can the block hold a colleague's changes that the form lacks.
    form.markSaved(isOverwrite ? stored : form.value);
    notify('Inhalt gespeichert');
  }

  async function reload() {
    const variables = { id };
    const { data } = await client.query({ query: BlockRecordDocument, variables, ...UNCACHED });
    form.reset(adopt(data?.record));
  }

  return { form, block, save, reload };
}
