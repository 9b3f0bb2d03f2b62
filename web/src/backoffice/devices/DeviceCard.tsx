import type { DeviceProtocol, DeviceType } from '../../shared/api/schema.generated';
import { optionsOf } from '../../shared/format/options';
import { BranchField } from '../kit/fields/BranchField';
import { SelectField, SwitchField } from '../kit/fields/ChoiceFields';
import { IdentifierField } from '../kit/fields/IdentifierField';
import { TextField } from '../kit/fields/TextField';
import { Card, FieldRow } from '../kit/page/Card';
import { DepartmentsField } from './DepartmentsField';
import { protocols, protocolsOf, typeLabels } from './protocols';
import type { DeviceForm } from './values';

/** What a device is, and how it is reached. */
export function DeviceCard({ form, isNew }: { form: DeviceForm; isNew: boolean }) {
  const { name, type, protocol } = form.value;
  const { hint, address } = protocols[protocol];

  function setBranch(branchId: string | null) {
    form.at('branchId').set(branchId);
    form.at('departmentIds').set([]);
  }
  function setProtocol(next: DeviceProtocol) {
    form.at('protocol').set(next);
    form.at('address').set(next === form.saved.protocol ? form.saved.address : '');
  }
  function setType(next: DeviceType) {
    form.at('type').set(next);
    setProtocol(
      next === form.saved.type ? form.saved.protocol : (protocolsOf(next)[0] ?? protocol),
    );
  }

  return (
    <Card title="Gerät">
      <FieldRow>
        <TextField field={form.at('name')} label="Name" placeholder="z. B. Küchendrucker" />
        <IdentifierField field={form.at('identifier')} follows={isNew ? name : undefined} />
      </FieldRow>
      <FieldRow>
        <BranchField field={{ ...form.at('branchId'), set: setBranch }} />
        <SelectField
          field={{ ...form.at('type'), set: setType }}
          label="Art"
          options={optionsOf(typeLabels)}
        />
      </FieldRow>
      <SelectField
        field={{ ...form.at('protocol'), set: setProtocol }}
        label="Verbindung"
        description={hint}
        options={protocolsOf(type).map((value) => ({ value, label: protocols[value].label }))}
      />
      {address && (
        <TextField field={form.at('address')} {...address} autoCapitalize="none" required />
      )}
      {type === 'NOTIFICATION' && <DepartmentsField form={form} />}
      <SwitchField
        field={form.at('isEnabled')}
        label="Aktiviert"
        description={
          type === 'PRINT'
            ? 'Ein deaktivierter Drucker bekommt keine Bons. Wartende werden verworfen.'
            : 'Ein deaktiviertes Gerät bekommt keine Nachrichten.'
        }
      />
    </Card>
  );
}
