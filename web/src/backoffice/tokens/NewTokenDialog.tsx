import { useApolloClient } from '@apollo/client/react';
import { RefusedError } from '../../shared/api/errors';
import { mutate, UNCACHED } from '../../shared/api/mutate';
import type { TokenScope } from '../../shared/api/schema.generated';
import { instantAt } from '../../shared/format/instantAt';
import { namedOptions } from '../../shared/format/options';
import { ADMINS } from '../app/feature';
import { CheckboxesField, SwitchField } from '../kit/fields/ChoiceFields';
import { DateField } from '../kit/fields/DateField';
import { NumberField } from '../kit/fields/NumberFields';
import { UserOptionsDocument } from '../kit/fields/options.generated';
import { ReferenceField } from '../kit/fields/ReferenceField';
import { TextField } from '../kit/fields/TextField';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { FieldRow } from '../kit/page/Card';
import { refetchScreen } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import { areas, scopeIn } from './scopes';
import { ScopesField } from './ScopesField';
import { ApiTokenCreateDocument } from './tokens.generated';

const WHO_AM_I = '{ me { username roles } }';

export interface NewToken {
  name: string;
  secret: string;
  /** Something to try it with. */
  query: string;
}

interface NewTokenDialogProps {
  onCreated: (token: NewToken) => void;
  onClose: () => void;
}

export function NewTokenDialog({ onCreated, onClose }: NewTokenDialogProps) {
  const client = useApolloClient();
  const { me, branches, timeZone, can } = useStaff();
  const form = useForm({
    name: '',
    userId: me.id as string | null,
    isUnscoped: false,
    scopes: [] as TokenScope[],
    branchIds: [] as string[],
    expiresAt: null as string | null,
    requestsPerMinute: 600 as number | null,
  });
  const { isUnscoped, expiresAt: lastDay, ...values } = form.value;
  // What concerns the shop as a whole is closed to a token that is limited to branches.
  const offered = areas.filter(
    ({ roles }) => can(roles) && (roles.length > 0 || values.branchIds.length === 0),
  );

  async function create() {
    const scopes = isUnscoped ? [] : offered.flatMap((area) => scopeIn(area, values.scopes) ?? []);
    if (!isUnscoped && scopes.length === 0) {
      const message = 'Bitte geben Sie mindestens einen Bereich frei.';
      throw new RefusedError([{ field: 'scopes', message }]);
    }
    const expiresAt = lastDay && instantAt(lastDay, '24:00', timeZone);
    const input = { ...values, scopes, expiresAt };
    const { token } = await mutate(client, ApiTokenCreateDocument, { input }, UNCACHED);
    await refetchScreen(client);
    // Another user's roles may not reach an area.
    const area = values.userId === me.id ? areas.find((each) => scopeIn(each, scopes)) : undefined;
    if (token) {
      onCreated({ name: values.name, secret: token.secret, query: area?.query ?? WHO_AM_I });
    }
  }

  return (
    <FormDialog
      form={form}
      title="API-Token erstellen"
      size="lg"
      submitLabel="Erstellen"
      failure="Token konnte nicht erstellt werden."
      onSubmit={create}
      onClose={onClose}
    >
      <FieldRow>
        <TextField
          field={form.at('name')}
          label="Name"
          placeholder="z. B. Registrierkasse"
          description="Wer den Token verwendet."
          required
          data-autofocus
        />
        {can(ADMINS) && (
          <ReferenceField
            field={form.at('userId')}
            query={UserOptionsDocument}
            label="Handelt als"
            description="Der Token darf nie mehr als dieser Benutzer."
            required
          />
        )}
      </FieldRow>
      <FieldRow>
        <DateField
          field={form.at('expiresAt')}
          label="Gültig bis"
          description="Leer: bis zum Widerruf."
        />
        <NumberField
          field={form.at('requestsPerMinute')}
          label="Anfragen pro Minute"
          description="Leer: ohne Grenze."
        />
      </FieldRow>
      {branches.length > 1 && (
        <CheckboxesField
          field={form.at('branchIds')}
          label="Nur diese Filialen"
          description="Ohne Auswahl gilt er für alle. Mit Auswahl bleibt gesperrt, was nur Administratoren dürfen. Sortiment und Website gehören immer allen Filialen."
          options={namedOptions(branches)}
          columns={2}
        />
      )}
      <SwitchField
        field={form.at('isUnscoped')}
        label="Alle Bereiche"
        description="Geben Sie besser nur frei, was der Partner braucht. Benutzer und Zugänge verwaltet nur ein Token ganz ohne Grenzen."
      />
      {!isUnscoped && <ScopesField field={form.at('scopes')} areas={offered} />}
    </FormDialog>
  );
}
