import { useState } from 'react';
import { TextAreaField } from '../kit/fields/TextField';
import type { Binding } from '../kit/form/field';
import { readZipCodeList } from './zipCodeList';

/** Takes a typed or pasted list, and tidies it on leaving. */
export function ZipCodesField({ field }: { field: Binding<string[]> }) {
  const [typed, setTyped] = useState<{ text: string; entries: string[] }>();
  // A list from elsewhere, as after discarding, replaces the text.
  const text = typed?.entries === field.value ? typed.text : field.value.join(', ');

  function change(next: string) {
    const entries = readZipCodeList(next);
    setTyped({ text: next, entries });
    field.set(entries);
  }

  return (
    <TextAreaField
      field={{ ...field, value: text, set: change }}
      label="Postleitzahlen"
      description="Tippen oder eine Liste einfügen, auch Bereiche (1010-1090) und Anfänge (12*)."
      placeholder="Keine: Gäste wählen das Gebiet selbst"
      minRows={1}
      maxRows={6}
      onBlur={() => setTyped(undefined)}
    />
  );
}
