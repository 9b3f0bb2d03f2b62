import type { StoredGroup, StoredValue } from '../../../sections/schema/stored';
import type { Binding, Field } from '../../kit/form/field';
import { asList } from '../sections';

/** A stored value's type is only known from its definition. These give inputs the one they take. */
function bindingOf<Value extends StoredValue>(read: (stored: StoredValue) => Value) {
  return (field: Field<StoredValue>): Binding<Value> => ({ ...field, value: read(field.value) });
}

/** The server stores ids as numbers, and takes them as digits too. */
const idOf = (stored: StoredValue) =>
  typeof stored === 'number' || typeof stored === 'string' ? String(stored) : null;

export const asText = bindingOf((stored) => (typeof stored === 'string' ? stored : ''));
export const asNumber = bindingOf((stored) => (typeof stored === 'number' ? stored : null));
export const asFlag = bindingOf((stored) => stored === true);
export const asId = bindingOf(idOf);
export const asIds = bindingOf((stored) => asList(stored).flatMap((id) => idOf(id) ?? []));

// `toEdited` has given groups all their fields and collections their list, so these casts hold.
export const memberOf = (group: Field<StoredValue>, name: string) =>
  (group as Field<StoredGroup>).at(name) as Field<StoredValue>;

export const entryOf = (collection: Field<StoredValue>, index: number) =>
  (collection as Field<StoredValue[]>).at(index) as Field<StoredValue>;
