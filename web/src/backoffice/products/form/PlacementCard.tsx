import { Anchor, Button, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { NewCategoryDialog } from '../../categories/NewCategoryDialog';
import { CheckboxesField } from '../../kit/fields/ChoiceFields';
import { CategoryOptionsDocument } from '../../kit/fields/options.generated';
import { ReferenceField } from '../../kit/fields/ReferenceField';
import type { Field } from '../../kit/form/field';
import { Card } from '../../kit/page/Card';
import type { MenuStateFragment } from '../../menus/menus.generated';
import { menus as menuResource } from '../../menus/resource';
import { useMenuStatus } from '../../menus/useMenuStatus';
import type { ProductValues } from '../values';

interface PlacementCardProps {
  form: Field<ProductValues>;
  menus: MenuStateFragment[];
}

export function PlacementCard({ form, menus }: PlacementCardProps) {
  const [isAddingCategory, setAddingCategory] = useState(false);
  const statusOf = useMenuStatus();
  const menuIds = form.at('menuIds');
  return (
    <>
      <Card
        title="Platz im Shop"
        action={
          <Button
            variant="subtle"
            size="compact-sm"
            leftSection={<IconPlus size={14} />}
            onClick={() => setAddingCategory(true)}
          >
            Neue Kategorie
          </Button>
        }
      >
        <ReferenceField
          field={form.at('categoryId')}
          query={CategoryOptionsDocument}
          label="Kategorie"
          description="Unter ihr kommt das Produkt in einen Katalog. Dort können Sie es später verschieben."
        />
        {menus.length > 0 ? (
          <CheckboxesField
            field={{ ...menuIds, set: (ids: string[]) => menuIds.set(ids.toSorted()) }}
            label="Produktkataloge"
            columns={2}
            options={menus.map((menu) => ({
              value: menu.id,
              label: menu.name,
              description: statusOf(menu).text,
            }))}
          />
        ) : (
          <Text c="dimmed">
            Gäste sehen nur Produkte, die in einem Produktkatalog stehen.{' '}
            <Anchor component={Link} to={`${menuResource.path}/new`} underline="always">
              Produktkatalog anlegen
            </Anchor>
          </Text>
        )}
      </Card>
      {isAddingCategory && (
        <NewCategoryDialog
          onCreated={(id) => form.at('categoryId').set(id)}
          onClose={() => setAddingCategory(false)}
        />
      )}
    </>
  );
}
