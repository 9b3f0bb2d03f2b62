import { lazy, type ComponentType, type FunctionComponent } from 'react';

/** `React.lazy` for a named export. */
export function lazyComponent<
  Name extends string,
  Module extends Record<Name, FunctionComponent<never>>,
>(load: () => Promise<Module>, name: Name) {
  type Props = Parameters<Module[Name]>[0] extends undefined ? object : Parameters<Module[Name]>[0];
  return lazy(async () => ({ default: (await load())[name] as ComponentType<Props> }));
}
