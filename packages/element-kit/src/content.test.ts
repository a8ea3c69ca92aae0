import { contentChanged } from './content.ts';

class Roster {
  rows = [];
}
const roster = new Roster();
const loop = () => {
  const list = [];
  list.push(list);
  return list;
};

test.each([
  ['equal lists', [{ name: 'A' }], [{ name: 'A' }], false],
  ['other lists', [{ name: 'A' }], [{ name: 'B' }], true],
  ['one instance', [roster], [roster], false],
  ['two instances that look alike', new Roster(), new Roster(), true],
  ['two functions', { plan: () => 1 }, { plan: () => 2 }, true],
  ['equal text', 'A', 'A', false],
  ['text and a list', 'A', ['A'], true],
  ['a list and nothing', ['A'], undefined, true],
  ['lists that hold themselves', loop(), loop(), true],
])('%s', (_, first, second, changed) => {
  contentChanged(first, undefined);
  expect(contentChanged(second, first)).toBe(changed);
});

test('a list that its owner has changed in place is another', () => {
  const names = ['A'];
  contentChanged(names, undefined);
  names.push('B');
  expect(contentChanged([...names], names)).toBe(true);
});
