import { Button, Menu } from '@mantine/core';
import type { LayerBinding, LayerType } from '../../../shared/api/schema.generated';
import { optionsOf } from '../../../shared/format/options';
import { contrast, parseColor, white } from '../../../shared/styles/color';
import type { Artwork } from '../../../shared/templates/artwork';
import { imageBindings, newLayer, textBindings } from '../values';
import { layerIcons } from './LayerList';
import type { Layers } from './useLayers';

const menus = [
  { type: 'TEXT', label: 'Text', bindings: optionsOf(textBindings) },
  { type: 'IMAGE', label: 'Bild', bindings: optionsOf(imageBindings) },
] as const;

export function AddButtons({ artwork, layers }: { artwork: Artwork; layers: Layers }) {
  const { template, branding } = artwork;

  function add(type: LayerType, binding: LayerBinding) {
    const isDark = contrast(parseColor(template.background) ?? white, white) > 4.5;
    const ink = isDark ? '#FFFFFF' : '#000000';
    const color = type === 'SHAPE' ? branding.shop.primaryColor : ink;
    layers.insert(newLayer(template, { type, binding, color }));
  }

  const iconOf = (type: LayerType) => {
    const Icon = layerIcons[type];
    return <Icon size={16} />;
  };
  return (
    <>
      {menus.map(({ type, label, bindings }) => (
        <Menu key={type} position="bottom-start">
          <Menu.Target>
            <Button
              variant="default"
              px="xs"
              aria-label={`${label} hinzufügen`}
              leftSection={iconOf(type)}
            >
              {label}
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {bindings.map((binding) => (
              <Menu.Item key={binding.value} onClick={() => add(type, binding.value)}>
                {binding.label}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      ))}
      <Button
        variant="default"
        px="xs"
        aria-label="Form hinzufügen"
        leftSection={iconOf('SHAPE')}
        onClick={() => add('SHAPE', 'NONE')}
      >
        Form
      </Button>
    </>
  );
}
