import path from 'node:path';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const source = path.join(import.meta.dirname, 'web/src');

/** The folders of web/src that others may import, lowest first. Every other folder is an app. */
const layers = ['shared', 'sections', 'staff'];

const zoneOf = (file) => path.relative(source, file).split(path.sep)[0];
const rankOf = (zone) => (layers.includes(zone) ? layers.indexOf(zone) : layers.length);

const importDirection = {
  meta: { messages: { upwards: '{{from}} must not import from {{to}}.' } },
  create(context) {
    const from = zoneOf(context.filename);
    function check({ source: specifier }) {
      if (!specifier?.value?.startsWith('.')) return;
      const to = zoneOf(path.resolve(path.dirname(context.filename), specifier.value));
      const isOutsideSource = to === '..';
      // The staff layer brings Mantine, which customers must not have to load.
      const isTooHeavy = from === 'storefront' && to === 'staff';
      if (isTooHeavy || (to !== from && !isOutsideSource && rankOf(to) >= rankOf(from))) {
        context.report({ node: specifier, messageId: 'upwards', data: { from, to } });
      }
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
);
