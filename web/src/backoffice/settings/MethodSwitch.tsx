import { SwitchField } from '../kit/fields/ChoiceFields';
import type { SettingsEditor } from './SettingsPage';
import type { SwitchName } from './values';

interface MethodSwitchProps {
  editor: SettingsEditor;
  name: SwitchName;
  plugin: SwitchName;
  description: string;
}

/** A method needs its plugin too, so turning it on turns on both. */
export function MethodSwitch({
  editor: { form, bind },
  name,
  plugin,
  description,
}: MethodSwitchProps) {
  const { field, label } = bind(name);
  function set(isOn: boolean) {
    field.set(isOn);
    if (isOn) form.at(plugin).set(true);
  }
  const value = field.value && form.value[plugin];
  return <SwitchField field={{ ...field, value, set }} label={label} description={description} />;
}
