import { commands, declaredCommands, notFilesOf } from '../testing/commands.ts';

test('the table has every command, and every argument and flag that takes a file', () => {
  const declared = Object.entries(declaredCommands()).map(([name, command]) => {
    const flags = command.options.filter((option) => option.required).map(({ long }) => long);
    const places = [...command.registeredArguments.map((argument) => argument.name()), ...flags];
    return [name, places.filter((place) => !notFilesOf(name).includes(place)).sort()];
  });
  const covered = Object.entries(commands).map(
    ([name, { reads = [], imports = [], writes = [] }]) => [
      name,
      [...reads, ...imports, ...writes].sort(),
    ],
  );
  expect(Object.fromEntries(covered)).toEqual(Object.fromEntries(declared));
});
