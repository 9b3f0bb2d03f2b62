import { Button } from '@mantine/core';
import { Link } from 'react-router-dom';
import type { HoursType, Role } from '../../shared/api/schema.generated';
import { Notice } from '../../shared/ui/Notice';
import { TokensCard } from '../account/TokensCard';
import { CheckboxesField, SwitchField } from '../kit/fields/ChoiceFields';
import { DateField } from '../kit/fields/DateField';
import { DecimalField } from '../kit/fields/NumberFields';
import { BranchOptionsDocument } from '../kit/fields/options.generated';
import { ReferencesField } from '../kit/fields/ReferenceField';
import { PasswordField, TextField } from '../kit/fields/TextField';
import type { Form } from '../kit/form/useForm';
import { valuesOf } from '../kit/form/values';
import { weekdays } from '../kit/hours/plan';
import { Card, FieldRow } from '../kit/page/Card';
import { Columns } from '../kit/page/Page';
import { RecordPage } from '../kit/resource/RecordPage';
import { useOnlyBranchId } from '../kit/fields/BranchField';
import { LinkCard } from './LinkCard';
import { LockNotice } from './LockNotice';
import { users } from './resource';
import { roleOptions } from './roles';
import {
  UserCreateDocument,
  UserRecordDocument,
  UserUpdateDocument,
  type UserFormFragment,
} from './users.generated';
import { UserState } from './UserState';

const blank = {
  username: '',
  firstName: '',
  lastName: '',
  email: '',
  phone: '',
  personnelNumber: '',
  employedFrom: null as string | null,
  weeklyHours: null as string | null,
  workingDays: [] as HoursType[],
  roles: ['ROLE_EMPLOYEE'] as Role[],
  branchIds: [] as string[],
  isEnabled: true,
  expiresOn: null as string | null,
  isPasswordExpired: false,
  password: '',
};

type UserForm = Form<typeof blank>;

function toValues(user: UserFormFragment) {
  return valuesOf({ ...user, branchIds: user.branches.map(({ id }) => id), password: '' }, blank);
}

export function UserPage() {
  const onlyBranchId = useOnlyBranchId();
  return (
    <RecordPage
      resource={users}
      query={UserRecordDocument}
      create={UserCreateDocument}
      update={UserUpdateDocument}
      blank={{ ...blank, branchIds: onlyBranchId ? [onlyBranchId] : [] }}
      toValues={toValues}
      toInput={(values) => ({ ...values, password: undefined })}
      toVariables={({ password }) => ({ password: password || null })}
      title={(user) => user.displayName}
      badge={(user) => <UserState user={user} />}
      actions={(user) => (
        <Button component={Link} to={`/logs?user=${user.id}`} variant="default">
          Protokoll
        </Button>
      )}
    >
      {(form, user) => (
        <>
          {user?.isLocked && <LockNotice userId={user.id} />}
          <Columns
            aside={
              <>
                {user && <LinkCard user={user} hasUnsavedChanges={form.isDirty} />}
                <AccessCard form={form} isNew={!user} />
              </>
            }
          >
            <PersonCard form={form} />
            <RightsCard form={form} />
            <EmploymentCard form={form} />
            {user && <TokensCard key={user.revision} userId={user.id} />}
          </Columns>
        </>
      )}
    </RecordPage>
  );
}

function PersonCard({ form }: { form: UserForm }) {
  return (
    <Card title="Person">
      <FieldRow>
        <TextField field={form.at('firstName')} label="Vorname" />
        <TextField field={form.at('lastName')} label="Nachname" />
      </FieldRow>
      <TextField
        field={form.at('username')}
        label="Benutzername"
        description="Zum Anmelden, ohne Leerzeichen."
        autoComplete="off"
        autoCapitalize="none"
        required
      />
      <FieldRow>
        <TextField
          field={form.at('email')}
          label="E-Mail"
          type="email"
          description="Für die Einladung und ein vergessenes Passwort."
        />
        <TextField field={form.at('phone')} label="Telefon" type="tel" />
      </FieldRow>
    </Card>
  );
}

function RightsCard({ form }: { form: UserForm }) {
  const { roles, branchIds } = form.value;
  const isAdmin = roles.includes('ROLE_ADMIN');
  const needsBranch =
    !isAdmin && (roles.includes('ROLE_MANAGER') || roles.includes('ROLE_EMPLOYEE'));
  return (
    <Card title="Rechte">
      <CheckboxesField field={form.at('roles')} label="Rollen" options={roleOptions} />
      <ReferencesField
        field={form.at('branchIds')}
        query={BranchOptionsDocument}
        label="Filialen"
        description={
          isAdmin
            ? 'Wo die Person arbeitet. Die Administration sieht trotzdem alle Filialen.'
            : 'Die Person sieht nur die Bestellungen dieser Filialen.'
        }
      />
      {roles.length === 0 && (
        <Notice tone="warning">Ohne Rolle kann diese Person in der Verwaltung nichts tun.</Notice>
      )}
      {needsBranch && branchIds.length === 0 && (
        <Notice tone="warning">Ohne Filiale sieht diese Person keine Bestellungen.</Notice>
      )}
    </Card>
  );
}

function EmploymentCard({ form }: { form: UserForm }) {
  return (
    <Card title="Anstellung">
      <FieldRow>
        <TextField
          field={form.at('personnelNumber')}
          label="Personalnummer"
          description="Steht im Export für die Lohnverrechnung."
        />
        <DecimalField
          field={form.at('weeklyHours')}
          label="Wochenstunden"
          description="Das Soll in Dienstplan und Arbeitszeiten."
          unit="Std."
          places={2}
        />
      </FieldRow>
      <DateField
        field={form.at('employedFrom')}
        label="Eintrittsdatum"
        description="Das Soll zählt ab diesem Tag und bis zum Enddatum."
      />
      <CheckboxesField
        field={form.at('workingDays')}
        label="Arbeitstage"
        description="An diesen Tagen zählt Urlaub. Ohne Auswahl gilt Montag bis Freitag."
        columns={4}
        options={weekdays.map(({ type, name }) => ({ value: type, label: name }))}
      />
    </Card>
  );
}

function AccessCard({ form, isNew }: { form: UserForm; isNew: boolean }) {
  return (
    <Card title="Zugang">
      <SwitchField
        field={form.at('isEnabled')}
        label="Aktiviert"
        description="Ausschalten beendet den Zugang sofort. Alle Daten bleiben erhalten."
      />
      <DateField
        field={form.at('expiresOn')}
        label="Enddatum"
        description="Der letzte Tag mit Zugang, etwa für Aushilfen."
      />
      <PasswordField
        field={form.at('password')}
        label={isNew ? 'Passwort' : 'Passwort ersetzen'}
        description={
          isNew
            ? 'Leer lassen, um die Person nach dem Speichern einzuladen.'
            : 'Mindestens 8 Zeichen. Meldet die Person überall ab.'
        }
        isNew
      />
      <SwitchField
        field={form.at('isPasswordExpired')}
        label="Neues Passwort verlangen"
        description="Die Person muss bei der nächsten Anmeldung ein neues wählen."
      />
    </Card>
  );
}
