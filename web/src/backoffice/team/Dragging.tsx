import {
  DndContext,
  DragOverlay,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useSensor,
  useSensors,
  type Announcements,
} from '@dnd-kit/core';
import { useState, type ReactNode } from 'react';

interface DraggingProps<Item, Target> {
  /** Draws what follows the pointer. */
  preview: (item: Item) => ReactNode;
  /** Gets the `data` of the draggable and of the droppable. */
  onDrop: (item: Item, target: Target) => void;
  children: ReactNode;
}

const announcements: Announcements = {
  onDragStart: () => 'Aufgenommen.',
  onDragOver: () => undefined,
  onDragEnd: ({ over }) => (over ? 'Abgelegt.' : 'Verschieben abgebrochen.'),
  onDragCancel: () => 'Verschieben abgebrochen.',
};

/** Dragging by mouse, or by finger after holding. Whoever uses it offers a way by keyboard too. */
export function Dragging<Item, Target>({ preview, onDrop, children }: DraggingProps<Item, Target>) {
  const [dragged, setDragged] = useState<Item>();
  const sensors = useSensors(
    useSensor(MouseSensor, { activationConstraint: { distance: 5 } }),
    useSensor(TouchSensor, { activationConstraint: { delay: 250, tolerance: 8 } }),
  );
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      accessibility={{ announcements, screenReaderInstructions: { draggable: '' } }}
      onDragStart={({ active }) => setDragged(active.data.current as Item)}
      onDragCancel={() => setDragged(undefined)}
      onDragEnd={({ over }) => {
        setDragged(undefined);
        if (dragged && over) onDrop(dragged, over.data.current as Target);
      }}
    >
      {children}
      <DragOverlay dropAnimation={null}>{dragged && preview(dragged)}</DragOverlay>
    </DndContext>
  );
}
