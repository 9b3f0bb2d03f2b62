import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Announcements,
  type Collision,
  type CollisionDetection,
  type UniqueIdentifier,
} from '@dnd-kit/core';
import {
  arrayMove,
  rectSortingStrategy,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { ActionIcon } from '@mantine/core';
import { IconGripVertical } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import styles from './SortableList.module.css';

interface SortableListProps<Item> {
  items: readonly Item[];
  /** Stays with an item when it moves. */
  itemKey: (item: Item, index: number) => string;
  itemName: (item: Item, index: number) => string;
  onReorder: (items: Item[], move: { from: number; to: number }) => void;
  layout?: 'rows' | 'grid';
  /** Lets a pointer also drop an item on any element with `data-drop-target`, named by its value. */
  dropTargets?: {
    onHover: (target?: string) => void;
    onDrop: (item: Item, target: string) => void;
  };
  /** Draws an item, with the `handle` that moves it. */
  children: (item: Item, handle: ReactNode, index: number) => ReactNode;
}

const screenReaderInstructions = {
  draggable:
    'Mit der Leertaste aufnehmen, mit den Pfeiltasten verschieben, mit der Leertaste ablegen. Escape bricht ab.',
};

const preferDropTargets: CollisionDetection = (search) => {
  const pointer = search.pointerCoordinates;
  const beneath = pointer ? document.elementsFromPoint(pointer.x, pointer.y) : [];
  const target = beneath.map((element) => element.getAttribute('data-drop-target')).find(Boolean);
  return target ? [{ id: 'outside', data: { target } }] : closestCenter(search);
};

const targetOf = (collisions: Collision[] | null) =>
  collisions?.[0]?.data?.target as string | undefined;

/** Items that are put in order by dragging their handle, or with space and the arrow keys. */
export function SortableList<Item>(props: SortableListProps<Item>) {
  const { items, itemKey, itemName, onReorder, layout = 'rows', dropTargets, children } = props;
  const keys = items.map(itemKey);
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 4 } }),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const indexOf = ({ id }: { id: UniqueIdentifier }) => keys.indexOf(String(id));
  const place = (over: { id: UniqueIdentifier }) =>
    `Position ${indexOf(over) + 1} von ${keys.length}`;
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Aufgenommen an ${place(active)}.`,
    onDragOver: ({ over }) => (over ? `${place(over)}.` : undefined),
    onDragEnd: ({ active, over }) => `Abgelegt an ${place(over ?? active)}.`,
    onDragCancel: () => 'Verschieben abgebrochen.',
  };

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={dropTargets ? preferDropTargets : closestCenter}
      accessibility={{ announcements, screenReaderInstructions, container: document.body }}
      onDragMove={({ collisions }) => dropTargets?.onHover(targetOf(collisions))}
      onDragCancel={() => dropTargets?.onHover()}
      onDragEnd={({ active, over, collisions }) => {
        const [item, target] = [items[indexOf(active)], targetOf(collisions)];
        dropTargets?.onHover();
        if (item !== undefined && target) return dropTargets?.onDrop(item, target);
        if (!over || over.id === active.id) return;
        const [from, to] = [indexOf(active), indexOf(over)];
        onReorder(arrayMove([...items], from, to), { from, to });
      }}
    >
      <SortableContext
        items={keys}
        strategy={layout === 'grid' ? rectSortingStrategy : verticalListSortingStrategy}
      >
        <ul className={styles.list} data-layout={layout}>
          {items.map((item, index) => (
            <SortableItem key={keys[index]} id={itemKey(item, index)} name={itemName(item, index)}>
              {(handle) => children(item, handle, index)}
            </SortableItem>
          ))}
        </ul>
      </SortableContext>
    </DndContext>
  );
}

interface SortableItemProps {
  id: string;
  name: string;
  children: (handle: ReactNode) => ReactNode;
}

function SortableItem({ id, name, children }: SortableItemProps) {
  const item = useSortable({ id, attributes: { roleDescription: 'verschiebbar' } });
  const style = { transform: CSS.Translate.toString(item.transform), transition: item.transition };
  return (
    <li ref={item.setNodeRef} style={style} data-dragging={item.isDragging || undefined}>
      {children(<DragHandle name={name} sortable={item} />)}
    </li>
  );
}

export function DragHandle(props: { name: string; sortable: ReturnType<typeof useSortable> }) {
  const { setActivatorNodeRef, attributes, listeners } = props.sortable;
  return (
    <ActionIcon
      ref={setActivatorNodeRef}
      variant="subtle"
      color="gray"
      className={styles.handle}
      aria-label={`${props.name} verschieben`}
      {...attributes}
      {...listeners}
    >
      <IconGripVertical size={18} />
    </ActionIcon>
  );
}
