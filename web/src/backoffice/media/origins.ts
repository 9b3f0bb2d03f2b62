import type { FileOrigin } from '../../shared/api/schema.generated';

export const originLabels: Record<FileOrigin, string> = {
  LIBRARY: 'Mediathek',
  ORDER: 'Bestellung',
  FORM: 'Kontaktformular',
};
