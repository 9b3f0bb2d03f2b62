import type { SettingsInput } from '../../shared/api/schema.generated';
import type { SettingsFormFragment } from './settings.generated';

type Readable = Omit<SettingsFormFragment, '__typename' | 'id' | 'revision' | 'storedSecrets'>;

/** The write-only settings. In the form, undefined keeps one and the empty text removes it. */
export type SecretName = Exclude<keyof SettingsInput, keyof Readable>;

export type SettingsValues = Readable & Partial<Record<SecretName, string>>;

export type SwitchName = {
  [Name in keyof Readable]-?: Readable[Name] extends boolean ? Name : never;
}[keyof Readable];
