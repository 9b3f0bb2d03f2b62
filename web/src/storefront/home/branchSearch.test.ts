import { expect, test } from 'vitest';
import { searchBranches } from './branchSearch';

const branches = [
  {
    name: 'Bäckerei',
    street: 'Mustermarkt 1',
    zipCode: '1070',
    city: 'Wien',
    keywords: 'Neubau',
    tags: [{ id: '1', name: 'Frühstück' }],
    isDeliveryEnabled: false,
    deliveryAreas: [{ zipCodes: ['1060'] }],
  },
  {
    name: 'Pizzeria',
    street: 'Beispielgasse 2',
    zipCode: '8010',
    city: 'Graz',
    keywords: '',
    tags: [],
    isDeliveryEnabled: true,
    deliveryAreas: [{ zipCodes: ['8020-8055'] }],
  },
];

test.each([
  [' , ', null, ['Bäckerei', 'Pizzeria']],
  ['BÄCK', null, ['Bäckerei']],
  ['gasse', null, ['Pizzeria']],
  ['neubau', null, ['Bäckerei']],
  ['frühstück', null, ['Bäckerei']],
  [' 1070,graz ', null, ['Bäckerei', 'Pizzeria']],
  ['Linz 8010', null, ['Pizzeria']],
  ['wien graz', '1', ['Bäckerei']],
  ['graz', '1', []],
  ['8042', null, ['Pizzeria']],
  ['1060', null, []],
  ['.*', null, []],
])('"%s" with tag %s', (term, tagId, names) => {
  expect(searchBranches(branches, term, tagId).map(({ name }) => name)).toEqual(names);
});
