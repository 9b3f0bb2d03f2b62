import { useApolloClient } from '@apollo/client/react';
import { useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { RefusedError } from '../../shared/api/errors';
import { mutate, UNCACHED } from '../../shared/api/mutate';
import { TextField } from '../kit/fields/TextField';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { failureOf } from '../kit/resource/resource';
import { toEditionInput, type Edition } from './edition';
import { sites } from './resource';
import { PathField, TypeField } from './SiteFields';
import { SiteCreateDocument, SiteDraftSaveDocument } from './sites.generated';

const oneText = { body: [{ type: 'wysiwyg', value: '' }] };

interface NewSiteDialogProps {
  /** A page to copy. */
  original?: Edition;
  onClose: () => void;
}

/** Creates a page that is not public yet, and opens it. */
export function NewSiteDialog({ original, onClose }: NewSiteDialogProps) {
  const client = useApolloClient();
  const navigate = useNavigate();
  const form = useForm({
    name: original ? `${original.name} (Kopie)` : '',
    path: '',
    type: original?.type ?? 'CUSTOM_SITE',
  });
  const { name, type } = form.value;
  // If copying fails after the page was created, trying again must not create another.
  const created = useRef<string>(undefined);

  async function create() {
    const input = { ...form.value, content: type === 'DEFAULT' ? oneText : undefined };
    const { site } = await mutate(client, SiteCreateDocument, { input }, UNCACHED);
    return site?.id;
  }

  async function submit() {
    const id = (created.current ??= await create());
    if (!id) throw new RefusedError([]);
    if (original) {
      // As a draft, because the original may be unfinished.
      const input = toEditionInput({ ...original, ...form.value });
      await mutate(client, SiteDraftSaveDocument, { id, input }, UNCACHED);
    }
    await navigate(`${sites.path}/${id}`);
  }

  return (
    <FormDialog
      form={form}
      title={original ? 'Seite duplizieren' : 'Seite anlegen'}
      submitLabel="Anlegen"
      failure={failureOf(sites, 'create')}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField field={form.at('name')} label="Name" required data-autofocus />
      {!original && <TypeField field={form.at('type')} />}
      <PathField
        field={form.at('path')}
        follows={type === 'CUSTOM_HOME' && !original ? '' : name}
      />
    </FormDialog>
  );
}
