import { useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { Text } from '@mantine/core';
import { IconIndentDecrease, IconIndentIncrease, IconTrash } from '@tabler/icons-react';
import { FoldingRow } from '../kit/fields/FoldingRow';
import { DragHandle } from '../kit/fields/SortableList';
import type { Field } from '../kit/form/field';
import { IconAction } from '../kit/page/IconAction';
import { ItemFields, typeLabels } from './ItemFields';
import { indented, outdented, without, type Item, type Row } from './tree';
import type { FindTarget, Target } from './useTargets';

export const INDENT = 24;

function fieldAt(list: Field<Item[]>, [index = 0, ...rest]: number[]): Field<Item> {
  return rest.length > 0 ? fieldAt(list.at(index).at('children'), rest) : list.at(index);
}

const hasTarget = ({ type }: Item) => type === 'SITE' || type === 'BRANCH';

/** Why visitors do not see an item. */
function hindranceOf(item: Item, target?: Target | null): string | undefined {
  if (!item.isEnabled) return 'Ausgeblendet';
  if (!hasTarget(item) || !item.target) return undefined;
  if (target === null) return 'Ziel gelöscht';
  return target?.isPublic === false ? 'Ziel nicht öffentlich' : undefined;
}

interface TreeRowProps {
  tree: Field<Item[]>;
  row: Row;
  /** While it is dragged, the depth that it would be dropped at. */
  depth: number;
  startsOpen: boolean;
  findTarget: FindTarget;
}

export function TreeRow({ tree, row, depth, startsOpen, findTarget }: TreeRowProps) {
  const { item } = row;
  const field = fieldAt(tree, row.indices);
  const sortable = useSortable({ id: item.key, attributes: { roleDescription: 'verschiebbar' } });
  const { setNodeRef, transform, transition } = sortable;
  const name = item.label || 'Neuer Eintrag';
  const target = findTarget(item);
  const hindrance = hindranceOf(item, target);
  const address = hasTarget(item) ? target?.address : item.target;
  const change = (items?: Item[]) => items && (() => tree.set(items));

  const summary = (
    <>
      {hindrance && (
        <Text span inherit c="red.8" fw={600}>
          {hindrance} ·{' '}
        </Text>
      )}
      {[typeLabels[item.type], address].filter(Boolean).join(' · ')}
    </>
  );
  const actions = (
    <>
      <IconAction
        label={`${name} ausrücken`}
        icon={IconIndentDecrease}
        onClick={change(outdented(tree.value, row))}
      />
      <IconAction
        label={`${name} einrücken`}
        icon={IconIndentIncrease}
        onClick={change(indented(tree.value, row))}
      />
      <IconAction
        label={`${name} entfernen`}
        icon={IconTrash}
        onClick={change(without(tree.value, item.key))}
      />
    </>
  );

  return (
    <li
      ref={setNodeRef}
      aria-level={depth + 1}
      data-dragging={sortable.isDragging || undefined}
      style={{
        paddingLeft: depth * INDENT,
        transform: CSS.Translate.toString(transform && { ...transform, x: 0 }),
        transition,
      }}
    >
      <FoldingRow
        handle={<DragHandle name={name} sortable={sortable} />}
        title={name}
        summary={summary}
        actions={actions}
        startsOpen={startsOpen}
        isAtFault={Boolean(field.at('label').error ?? field.at('target').error)}
      >
        <ItemFields field={field} findTarget={findTarget} />
      </FoldingRow>
    </li>
  );
}
