import { commands, declaredCommands } from '../testing/commands.ts';

/** What takes a value that is never a path. Anything new has to be listed here or in the table. */
const NOT_FILES = `word --air --as --cargo --depth --difficulty --find --format --games --ghosts
  --rules --seconds --seed --symbols --threads --tile --waves --workers`.split(/\s+/);

test('the table has every command, and every argument and flag that takes a file', () => {
  const declared = Object.entries(declaredCommands()).map(([name, command]) => {
    const flags = command.options.filter((option) => option.required).map(({ long }) => long);
    const places = [...command.registeredArguments.map((argument) => argument.name()), ...flags];
    return [name, places.filter((place) => !NOT_FILES.includes(place)).sort()];
  });
  const covered = Object.entries(commands).map(
    ([name, { reads = [], imports = [], writes = [] }]) => [
      name,
      [...reads, ...imports, ...writes].sort(),
    ],
  );
  expect(Object.fromEntries(covered)).toEqual(Object.fromEntries(declared));
});
