import { Badge } from '../../shared/ui/Badge';
import { DateTimeField } from '../kit/fields/DateTimeField';
import { BranchOptionsDocument } from '../kit/fields/options.generated';
import { ReferencesField } from '../kit/fields/ReferenceField';
import { TextField } from '../kit/fields/TextField';
import { valuesOf } from '../kit/form/values';
import { Card, FieldRow } from '../kit/page/Card';
import { RecordPage } from '../kit/resource/RecordPage';
import { useOnlyBranchId } from '../kit/fields/BranchField';
import { DuplicateButton } from '../products/DuplicateButton';
import { useStaff } from '../session/staff';
import type { Entry } from './catalog';
import { CatalogEditor } from './CatalogEditor';
import {
  MenuCreateDocument,
  MenuDuplicateDocument,
  MenuRecordDocument,
  MenuUpdateDocument,
} from './menus.generated';
import { menuName, menus } from './resource';
import { useMenuStatus } from './useMenuStatus';

const blank = {
  name: 'Speisekarte',
  branchIds: [] as string[],
  availableFrom: null as string | null,
  catalog: [] as Entry[],
};

export function MenuPage() {
  const { timeZone } = useStaff();
  const onlyBranchId = useOnlyBranchId();
  const statusOf = useMenuStatus();
  return (
    <RecordPage
      resource={menus}
      query={MenuRecordDocument}
      create={MenuCreateDocument}
      update={MenuUpdateDocument}
      blank={{ ...blank, branchIds: onlyBranchId ? [onlyBranchId] : [] }}
      toValues={(menu) =>
        valuesOf({ ...menu, branchIds: menu.branches.map(({ id }) => id) }, blank)
      }
      toInput={(values) => values}
      title={menuName}
      badge={(menu) => <Badge tone={statusOf(menu).tone}>{statusOf(menu).label}</Badge>}
      actions={({ id }, form) => (
        <DuplicateButton
          resource={menus}
          mutation={MenuDuplicateDocument}
          id={id}
          isDirty={form.isDirty}
        />
      )}
      width="wide"
    >
      {(form) => (
        <>
          <Card
            title="Gültigkeit"
            description="In jeder Filiale gilt der Katalog mit dem jüngsten erreichten Beginn. Ohne Beginn zählt er als der älteste; bei Gleichstand gilt der zuletzt angelegte."
          >
            <FieldRow minWidth={260}>
              <TextField field={form.at('name')} label="Name" />
              <ReferencesField
                field={form.at('branchIds')}
                query={BranchOptionsDocument}
                label="Filialen"
              />
              <DateTimeField field={form.at('availableFrom')} timeZone={timeZone} label="Gilt ab" />
            </FieldRow>
          </Card>
          <CatalogEditor field={form.at('catalog')} />
        </>
      )}
    </RecordPage>
  );
}
