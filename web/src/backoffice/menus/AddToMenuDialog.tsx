import { useApolloClient } from '@apollo/client/react';
import { RefusedError } from '../../shared/api/errors';
import { mutate } from '../../shared/api/mutate';
import { namedOptions } from '../../shared/format/options';
import { SelectField } from '../kit/fields/ChoiceFields';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { notify } from '../kit/page/feedback';
import { countOf, failureOf, refetchScreen } from '../kit/resource/resource';
import { products } from '../products/resource';
import { MenuProductsAddDocument } from './menus.generated';
import { menus as resource } from './resource';
import { useMenus } from './useMenus';

export function AddToMenuDialog({
  productIds,
  onClose,
}: {
  productIds: string[];
  onClose: () => void;
}) {
  const client = useApolloClient();
  const { menus } = useMenus();
  const form = useForm({ id: null as string | null });

  async function add() {
    const { id } = form.value;
    if (!id)
      throw new RefusedError([{ field: 'id', message: 'Bitte wählen Sie einen Produktkatalog.' }]);
    await mutate(client, MenuProductsAddDocument, { id, productIds });
    await refetchScreen(client);
    notify('Produktkatalog ergänzt');
  }

  return (
    <FormDialog
      form={form}
      title={`${countOf(products, productIds.length)} aufnehmen`}
      submitLabel="Aufnehmen"
      failure={failureOf(resource, 'update')}
      onSubmit={add}
      onClose={onClose}
    >
      <SelectField
        field={form.at('id')}
        label="Produktkatalog"
        description="Jedes Produkt kommt ans Ende seiner Kategorie."
        options={namedOptions(menus)}
        required
      />
    </FormDialog>
  );
}
