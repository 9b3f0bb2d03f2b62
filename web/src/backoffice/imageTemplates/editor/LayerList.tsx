import { Text, UnstyledButton } from '@mantine/core';
import {
  IconEye,
  IconEyeOff,
  IconLetterT,
  IconLock,
  IconLockOpen2,
  IconPhoto,
  IconShape,
} from '@tabler/icons-react';
import { SortableList } from '../../kit/fields/SortableList';
import { anchor } from '../../kit/form/field';
import { Card } from '../../kit/page/Card';
import { IconAction } from '../../kit/page/IconAction';
import { nameOf } from '../values';
import styles from './Editor.module.css';
import type { Layers } from './useLayers';

export const layerIcons = { TEXT: IconLetterT, IMAGE: IconPhoto, SHAPE: IconShape };

/** The layers as they lie: the topmost first. */
export function LayerList({ layers }: { layers: Layers }) {
  const all = layers.field.value;
  return (
    <Card title="Ebenen">
      {all.length === 0 && (
        <Text c="dimmed">
          Noch keine Ebene. Fügen Sie einen Text, ein Bild oder eine Form hinzu.
        </Text>
      )}
      <div className={styles.layers} {...anchor(layers.field, 'Ebenen')}>
        <SortableList
          items={all.toReversed()}
          itemKey={(layer) => layer.key}
          itemName={nameOf}
          onReorder={(next) => layers.reorder(next.toReversed())}
        >
          {(layer, handle) => {
            const index = all.indexOf(layer);
            const [field, name, Icon] = [
              layers.field.at(index),
              nameOf(layer),
              layerIcons[layer.type],
            ];
            return (
              <div className={styles.layer} data-selected={index === layers.selected || undefined}>
                {handle}
                <UnstyledButton
                  className={styles.layerName}
                  c={field.error ? 'red' : undefined}
                  aria-pressed={index === layers.selected}
                  onClick={() => layers.select(index)}
                >
                  <Icon size={16} aria-hidden />
                  <span>{name}</span>
                </UnstyledButton>
                <IconAction
                  label={`${name} ${layer.isLocked ? 'entsperren' : 'sperren'}`}
                  icon={layer.isLocked ? IconLock : IconLockOpen2}
                  onClick={() => field.set({ ...layer, isLocked: !layer.isLocked })}
                />
                <IconAction
                  label={`${name} ${layer.isHidden ? 'einblenden' : 'ausblenden'}`}
                  icon={layer.isHidden ? IconEyeOff : IconEye}
                  onClick={() => field.set({ ...layer, isHidden: !layer.isHidden })}
                />
              </div>
            );
          }}
        </SortableList>
      </div>
    </Card>
  );
}
