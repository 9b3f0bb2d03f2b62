import { useRef, useState, type KeyboardEvent, type PointerEvent } from 'react';
import { pictureOf, type Artwork } from '../../../shared/templates/artwork';
import { TemplateCanvas } from '../../../shared/templates/TemplateCanvas';
import { nameOf, type KeyedLayer } from '../values';
import styles from './Editor.module.css';
import { magnetsOf, move, resize, type Grip, type Placement, type Point } from './geometry';
import type { Layers } from './useLayers';

/** In pixels of the screen. */
const SNAP_REACH = 6;
const DRAG_THRESHOLD = 3;

const grips: [Grip, cursor: string][] = [
  [[-1, -1], 'nwse-resize'],
  [[0, -1], 'ns-resize'],
  [[1, -1], 'nesw-resize'],
  [[1, 0], 'ew-resize'],
  [[1, 1], 'nwse-resize'],
  [[0, 1], 'ns-resize'],
  [[-1, 1], 'nesw-resize'],
  [[-1, 0], 'ew-resize'],
];

const arrows: Record<string, [position: 'x' | 'y', size: 'width' | 'height', sign: number]> = {
  ArrowLeft: ['x', 'width', -1],
  ArrowRight: ['x', 'width', 1],
  ArrowUp: ['y', 'height', -1],
  ArrowDown: ['y', 'height', 1],
};

interface Drag {
  index: number;
  from: Point;
  /** Without one, the whole layer moves. */
  grip?: Grip;
  placement?: Placement;
}

/** The picture, with a frame around each layer to drag it by. */
export function Workspace({ artwork, layers }: { artwork: Artwork; layers: Layers }) {
  const { width, height } = artwork.template;
  const sheet = useRef<HTMLDivElement>(null);
  // A drag reaches the form when it ends, so that it is one step to undo.
  const [drag, setDrag] = useState<Drag>();
  const stored = layers.field.value;
  const shown = stored.map((layer, index) =>
    index === drag?.index ? { ...layer, ...drag.placement?.box } : layer,
  );
  const selected = layers.selected === undefined ? undefined : shown[layers.selected];
  const guides = drag?.placement?.guides;

  function grab(event: PointerEvent<HTMLElement>, index: number, grip?: Grip) {
    event.stopPropagation();
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    layers.select(index);
    setDrag({ index, grip, from: { x: event.clientX, y: event.clientY } });
  }

  function pull({ clientX, clientY, altKey, shiftKey }: PointerEvent) {
    const layer = drag && stored[drag.index];
    if (!layer || !sheet.current) return;
    const [across, down] = [clientX - drag.from.x, clientY - drag.from.y];
    if (!drag.placement && Math.hypot(across, down) < DRAG_THRESHOLD) return;

    const zoom = sheet.current.clientWidth / width;
    const by = { x: across / zoom, y: down / zoom };
    const others = stored.filter((other) => other !== layer && !other.isHidden);
    const boxes = altKey ? [] : [{ x: 0, y: 0, width, height }, ...others];
    const magnets = magnetsOf(boxes, SNAP_REACH / zoom);
    const placement = drag.grip
      ? resize(layer, drag.grip, by, { magnets, keepsRatio: shiftKey })
      : move(layer, by, magnets);
    setDrag({ ...drag, placement });
  }

  function drop() {
    if (drag?.placement) layers.field.at(drag.index).set(shown[drag.index]!);
    setDrag(undefined);
  }

  function press(event: KeyboardEvent, index: number) {
    const [layer, arrow] = [layers.field.at(index), arrows[event.key]];
    if (arrow) {
      const [position, size, sign] = arrow;
      const step = sign * (event.shiftKey ? 10 : 1);
      if (event.altKey) layer.at(size).update((length) => Math.max(length + step, 1));
      else layer.at(position).update((offset) => offset + step);
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      layers.remove(index);
      sheet.current?.focus();
    } else if (event.key === 'd' && (event.ctrlKey || event.metaKey)) {
      layers.copy(index);
    } else {
      return;
    }
    event.preventDefault();
  }

  const percent = (length: number, whole: number) => `${(100 * length) / whole}%`;
  const placeOf = (layer: KeyedLayer) => ({
    left: percent(layer.x, width),
    top: percent(layer.y, height),
    width: percent(layer.width, width),
    height: percent(layer.height, height),
    rotate: `${layer.rotation}deg`,
  });
  const isEmpty = (layer: KeyedLayer) => layer.type === 'IMAGE' && !pictureOf(layer, artwork);

  return (
    <div
      className={styles.desk}
      onPointerDown={() => layers.select(undefined)}
      onPointerMove={pull}
      onPointerUp={drop}
      onPointerCancel={() => setDrag(undefined)}
    >
      <div
        ref={sheet}
        className={styles.sheet}
        style={{ aspectRatio: width / height, width: `min(100%, ${(60 * width) / height}vh)` }}
        role="group"
        aria-label="Zeichenfläche"
        tabIndex={-1}
      >
        <TemplateCanvas {...artwork} template={{ ...artwork.template, layers: shown }} />
        {shown.map(
          (layer, index) =>
            !layer.isHidden &&
            !layer.isLocked && (
              <button
                key={layer.key}
                type="button"
                className={styles.frame}
                style={placeOf(layer)}
                data-empty={isEmpty(layer) || undefined}
                aria-label={nameOf(layer)}
                aria-pressed={layer === selected}
                onFocus={() => layers.select(index)}
                onPointerDown={(event) => grab(event, index)}
                onKeyDown={(event) => press(event, layers.selected ?? index)}
              />
            ),
        )}
        {selected && !selected.isHidden && (
          <div className={styles.selection} style={placeOf(selected)}>
            {(selected.isLocked ? [] : grips).map(([grip, cursor]) => (
              <span
                key={grip.join()}
                className={styles.grip}
                style={{ left: `${50 + 50 * grip[0]}%`, top: `${50 + 50 * grip[1]}%`, cursor }}
                onPointerDown={(event) => grab(event, layers.selected!, grip)}
              />
            ))}
          </div>
        )}
        {guides?.x !== undefined && (
          <div
            className={styles.guide}
            style={{ left: percent(guides.x, width), height: '100%' }}
          />
        )}
        {guides?.y !== undefined && (
          <div className={styles.guide} style={{ top: percent(guides.y, height), width: '100%' }} />
        )}
      </div>
    </div>
  );
}
