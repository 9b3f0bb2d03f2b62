import type { UploadOrigin } from '../../shared/api/schema.generated';

export const originLabels: Record<UploadOrigin, string> = {
  LIBRARY: 'Mediathek',
  ORDER: 'Bestellung',
  FORM: 'Kontaktformular',
};
