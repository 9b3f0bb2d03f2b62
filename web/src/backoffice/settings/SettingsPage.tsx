import { useApolloClient, useQuery } from '@apollo/client/react';
import { useState, type ReactNode } from 'react';
import { RefusedError } from '../../shared/api/errors';
import { mutate } from '../../shared/api/mutate';
import type { Field } from '../kit/form/field';
import { FormPage } from '../kit/form/FormPage';
import { useForm, type Form } from '../kit/form/useForm';
import { changedFields } from '../kit/form/values';
import { notify } from '../kit/page/feedback';
import type { PageProps } from '../kit/page/Page';
import { LoadFailure, PageSkeleton } from '../kit/page/PageStates';
import { refetchScreen } from '../kit/resource/resource';
import { settingLabels } from './labels';
import {
  SettingsRecordDocument,
  SettingsUpdateDocument,
  type SettingsFormFragment,
} from './settings.generated';
import type { SecretName, SettingsValues } from './values';

export interface SettingsEditor {
  form: Form<SettingsValues>;
  /** The `field` and `label` of a setting's input. */
  bind: <Name extends keyof SettingsValues>(
    name: Name,
  ) => { field: Field<SettingsValues[Name]>; label: string };
  /** The props of a `SecretField`. */
  bindSecret: (name: SecretName) => {
    field: Field<string | undefined>;
    label: string;
    isStored: boolean;
  };
}

interface SettingsPageProps extends Pick<PageProps, 'title' | 'subtitle' | 'width' | 'actions'> {
  /** Asked before saving; false keeps the form as it is. */
  confirm?: (form: Form<SettingsValues>) => Promise<boolean>;
  children: (editor: SettingsEditor) => ReactNode;
}

/** A page that edits some of the settings. It saves only those that were changed. */
export function SettingsPage(props: SettingsPageProps) {
  const query = useQuery(SettingsRecordDocument, { fetchPolicy: 'network-only' });
  // A failed refetch must not take the form, and what was typed into it, off the screen.
  const settings = (query.data ?? query.previousData)?.settings;
  if (settings) return <SettingsForm {...props} initial={settings} />;
  return query.error ? (
    <LoadFailure query={query} message="Konfiguration konnte nicht geladen werden." />
  ) : (
    <PageSkeleton />
  );
}

function toValues(settings: SettingsFormFragment): SettingsValues {
  const entries = Object.entries(settings).filter(([name]) => name in settingLabels);
  return Object.fromEntries(entries) as SettingsValues;
}

function SettingsForm({
  initial,
  confirm,
  children,
  ...page
}: SettingsPageProps & { initial: SettingsFormFragment }) {
  const client = useApolloClient();
  const [stored, setStored] = useState(initial);
  const form = useForm(() => toValues(initial));

  async function save({ isOverwrite }: { isOverwrite: boolean }) {
    if (confirm && !(await confirm(form))) return;
    const variables = {
      revision: isOverwrite ? undefined : stored.revision,
      input: changedFields(form.saved, form.value),
    };
    const { settings } = await mutate(client, SettingsUpdateDocument, variables);
    if (!settings) throw new RefusedError([]);
    form.markSaved(toValues(settings));
    setStored(settings);
    notify('Einstellungen gespeichert');
    void refetchScreen(client);
  }

  async function reload() {
    const { data } = await client.query({ query: SettingsRecordDocument, fetchPolicy: 'no-cache' });
    if (!data) throw new RefusedError([]);
    form.reset(toValues(data.settings));
    setStored(data.settings);
  }

  const bind: SettingsEditor['bind'] = (name) => ({
    field: form.at(name),
    label: settingLabels[name],
  });
  const bindSecret = (name: SecretName) => ({
    ...bind(name),
    isStored: stored.storedSecrets.includes(name),
  });
  return (
    <FormPage
      width="narrow"
      {...page}
      form={form}
      back={{ to: '/settings', label: 'Einstellungen' }}
      failure="Konfiguration konnte nicht gespeichert werden."
      onSave={save}
      onReload={reload}
    >
      {children({ form, bind, bindSecret })}
    </FormPage>
  );
}
