import type { Editor } from '@tiptap/react';
import { RefusedError } from '../../../shared/api/errors';
import { CheckboxField } from '../fields/ChoiceFields';
import { TextField } from '../fields/TextField';
import { FormDialog } from '../form/FormDialog';
import { useForm } from '../form/useForm';
import { linkAddress } from './linkAddress';

const UNSAFE = 'Ein Link muss mit /, #, https://, mailto: oder tel: beginnen.';

/** Sets, changes or removes the link at the cursor. */
export function LinkDialog({ editor, onClose }: { editor: Editor; onClose: () => void }) {
  const link: { href?: string; target?: string | null } = editor.getAttributes('link');
  const form = useForm({ address: link.href ?? '', opensNewTab: link.target === '_blank' });

  function apply() {
    const typed = form.value.address.trim();
    const href = linkAddress(typed);
    if (typed && !href) throw new RefusedError([{ field: 'address', message: UNSAFE }]);

    const chain = editor.chain().focus().extendMarkRange('link');
    const target = form.value.opensNewTab ? '_blank' : null;
    if (!href) {
      chain.unsetLink();
    } else if (editor.state.selection.empty && !link.href) {
      const marks = [{ type: 'link', attrs: { href, target } }];
      chain.insertContent({ type: 'text', text: typed, marks });
    } else {
      chain.setLink({ href, target });
    }
    chain.run();
  }

  return (
    <FormDialog
      form={form}
      title="Link"
      submitLabel="Übernehmen"
      failure={UNSAFE}
      onSubmit={() => Promise.resolve().then(apply)}
      onClose={onClose}
    >
      <TextField
        field={form.at('address')}
        label="Adresse"
        description="Etwa /kontakt oder www.example.com. Ohne Adresse wird der Link entfernt."
        autoCapitalize="none"
        data-autofocus
      />
      <CheckboxField field={form.at('opensNewTab')} label="In neuem Tab öffnen" />
    </FormDialog>
  );
}
