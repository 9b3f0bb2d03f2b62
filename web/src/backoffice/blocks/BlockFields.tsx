import { IdentifierField } from '../kit/fields/IdentifierField';
import { TextField } from '../kit/fields/TextField';
import type { Binding } from '../kit/form/field';

interface BlockFieldsProps {
  name: Binding<string>;
  identifier: Binding<string>;
  isNew?: boolean;
}

export function BlockFields({ name, identifier, isNew }: BlockFieldsProps) {
  return (
    <>
      <TextField field={name} label="Name" data-autofocus />
      <IdentifierField
        field={identifier}
        follows={isNew ? name.value : undefined}
        description="Die Bilder des Inhalts mit dem Kurznamen news öffnen sich auf der Startseite hinter dem Button „News“."
      />
    </>
  );
}
