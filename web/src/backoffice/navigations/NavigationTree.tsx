import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Announcements,
  type DragMoveEvent,
  type KeyboardCoordinateGetter,
} from '@dnd-kit/core';
import {
  SortableContext,
  sortableKeyboardCoordinates,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { Button, Group, VisuallyHidden } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import styles from '../kit/fields/SortableList.module.css';
import type { Field } from '../kit/form/field';
import { moved, toRows, type Item } from './tree';
import { INDENT, TreeRow } from './TreeRow';
import { useTargets } from './useTargets';

const screenReaderInstructions = {
  draggable:
    'Mit der Leertaste aufnehmen und ablegen. Pfeil nach oben und unten verschiebt, nach links und rechts ändert die Ebene. Escape bricht ab.',
};

/** The tree announces position and level itself while an item is on its way. */
const announcements: Announcements = {
  onDragStart: () => undefined,
  onDragOver: () => undefined,
  onDragEnd: () => 'Abgelegt.',
  onDragCancel: () => 'Verschieben abgebrochen.',
};

const coordinateGetter: KeyboardCoordinateGetter = (event, state) => {
  const { x, y } = state.currentCoordinates;
  if (event.code === 'ArrowLeft') return { x: x - INDENT, y };
  if (event.code === 'ArrowRight') return { x: x + INDENT, y };
  const next = sortableKeyboardCoordinates(event, state);
  return next && { x, y: next.y };
};

interface Drag {
  key: string;
  overKey: string;
  /** Levels to the right of where it started. */
  shift: number;
}

function dragOf({ active, over, delta }: DragMoveEvent): Drag {
  const overKey = String((over ?? active).id);
  return { key: String(active.id), overKey, shift: Math.round(delta.x / INDENT) };
}

/** A navigation's items. Dragging up and down changes their order, sideways their level. */
export function NavigationTree({ field }: { field: Field<Item[]> }) {
  const findTarget = useTargets();
  const [drag, setDrag] = useState<Drag>();
  const [addedKey, setAddedKey] = useState<string>();
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 4 } }),
    useSensor(KeyboardSensor, { coordinateGetter }),
  );
  const rows = toRows(field.value, drag?.key);
  const keys = rows.map(({ item }) => item.key);

  function resultOf({ key, overKey, shift }: Drag) {
    return moved(field.value, key, overKey, (rows[keys.indexOf(key)]?.depth ?? 0) + shift);
  }
  const preview = drag && resultOf(drag);

  /** A move can be reported after the drop, and must not start the drag again. */
  function follow(event: DragMoveEvent) {
    setDrag((current) => current && dragOf(event));
  }

  function drop(event: DragMoveEvent) {
    const result = resultOf(dragOf(event));
    if (result) field.set(result.items);
    setDrag(undefined);
  }

  function add() {
    const key = randomId();
    const item: Item = { key, label: '', type: 'SITE', target: '', isEnabled: true, children: [] };
    field.set([...field.value, item]);
    setAddedKey(key);
  }

  return (
    <>
      <DndContext
        sensors={sensors}
        collisionDetection={closestCenter}
        accessibility={{ announcements, screenReaderInstructions, container: document.body }}
        onDragStart={({ active: { id } }) => setDrag({ key: `${id}`, overKey: `${id}`, shift: 0 })}
        onDragMove={follow}
        onDragOver={follow}
        onDragEnd={drop}
        onDragCancel={() => setDrag(undefined)}
      >
        <SortableContext items={keys} strategy={verticalListSortingStrategy}>
          <ul className={styles.list} aria-label="Einträge">
            {rows.map((row) => (
              <TreeRow
                key={row.item.key}
                tree={field}
                row={row}
                depth={preview && row.item.key === drag.key ? preview.depth : row.depth}
                startsOpen={row.item.key === addedKey}
                findTarget={findTarget}
              />
            ))}
          </ul>
        </SortableContext>
      </DndContext>
      <VisuallyHidden aria-live="assertive">
        {preview && `Position ${keys.indexOf(drag.overKey) + 1}, Ebene ${preview.depth + 1}.`}
        {drag && !preview && 'Hier wären es zu viele Ebenen.'}
      </VisuallyHidden>
      <Group>
        <Button variant="default" leftSection={<IconPlus size={16} />} onClick={add}>
          Eintrag hinzufügen
        </Button>
      </Group>
    </>
  );
}
