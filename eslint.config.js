import path from 'node:path';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const source = path.join(import.meta.dirname, 'web/src');

/** The folders of web/src that others may import, lowest first. Every other folder is an app. */
const layers = ['shared', 'sections', 'staff'];

const segmentsOf = (file) => path.relative(source, file).split(path.sep);
const rankOf = (zone) => (layers.includes(zone) ? layers.indexOf(zone) : layers.length);

/** All that the back office's kit may know of the app around it. */
const kitNeighbours = ['kit', 'app', 'session'];

function mayImport([from, fromFolder], [to, toFolder]) {
  const isOutsideSource = to === '..';
  if (isOutsideSource) return true;
  if (to === from) return fromFolder !== 'kit' || kitNeighbours.includes(toFolder);
  // The staff layer brings Mantine, which customers must not have to load.
  if (from === 'storefront' && to === 'staff') return false;
  return rankOf(to) < rankOf(from);
}

const importDirection = {
  meta: { messages: { upwards: '{{from}} must not import from {{to}}.' } },
  create(context) {
    const from = segmentsOf(context.filename);
    function check({ source: specifier }) {
      if (!specifier?.value?.startsWith('.')) return;
      const to = segmentsOf(path.resolve(path.dirname(context.filename), specifier.value));
      if (mayImport(from, to)) return;
      const data = { from: from.slice(0, 2).join('/'), to: to.slice(0, 2).join('/') };
      context.report({ node: specifier, messageId: 'upwards', data });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export default defineConfig(
  globalIgnores(['**/*.generated.ts', 'web/dist', 'dist', 'data', '.cache', 'storybook-static']),
  {
    files: ['**/*.{ts,tsx}'],
    extends: [js.configs.recommended, tseslint.configs.recommended],
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-console': ['error', { allow: ['warn', 'error'] }],
      'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['{web/src,stories}/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['web/src/**/*.{ts,tsx}'],
    plugins: { theke: { rules: { 'import-direction': importDirection } } },
    rules: { 'theke/import-direction': 'error' },
  },
  {
    files: ['web/src/{shared,sections,storefront}/**/*.{ts,tsx}'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['@mantine/*'], message: 'Customers must not have to load it.' }] },
      ],
    },
  },
);
