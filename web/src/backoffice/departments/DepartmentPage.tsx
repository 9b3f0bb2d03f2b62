import { BranchField, useOnlyBranchId } from '../kit/fields/BranchField';
import { CategoryOptionsDocument } from '../kit/fields/options.generated';
import { ReferencesField } from '../kit/fields/ReferenceField';
import { TextField } from '../kit/fields/TextField';
import { Card, FieldRow } from '../kit/page/Card';
import { RecordPage } from '../kit/resource/RecordPage';
import {
  DepartmentCreateDocument,
  DepartmentRecordDocument,
  DepartmentUpdateDocument,
} from './departments.generated';
import { departments } from './resource';

export function DepartmentPage() {
  const blank = { name: '', branchId: useOnlyBranchId(), categoryIds: [] as string[] };
  return (
    <RecordPage
      resource={departments}
      query={DepartmentRecordDocument}
      create={DepartmentCreateDocument}
      update={DepartmentUpdateDocument}
      blank={blank}
      toValues={({ name, branchId, categories }): typeof blank => ({
        name,
        branchId,
        categoryIds: categories.map(({ id }) => id),
      })}
      toInput={(values) => values}
      title={(department) => department.name}
      width="narrow"
    >
      {(form) => (
        <Card>
          <FieldRow>
            <TextField field={form.at('name')} label="Name" placeholder="z. B. Küche" required />
            <BranchField field={form.at('branchId')} />
          </FieldRow>
          <ReferencesField
            field={form.at('categoryIds')}
            query={CategoryOptionsDocument}
            label="Kategorien"
            description="Produkte dieser Kategorien erscheinen auf den Bons und in der Küchenansicht der Abteilung."
          />
        </Card>
      )}
    </RecordPage>
  );
}
