/** The problems and warnings that speak of the command's own flags. */
import { problemMaker, quote } from '@fliperama/common';

/** Makes them. */
export const problem = problemMaker({
  'read-as-acceptor': () => ({
    en: 'Its states have moves, but it is not read as a ghost. Add --as ghost to read it as one.',
    'pt-BR':
      'Os estados têm movimentos, mas ele não é lido como fantasma. Use --as ghost para lê-lo assim.',
  }),
  'read-as-ghost': () => ({
    en: 'The other automaton is a ghost, so this one is read as a ghost too. Choose with --as ghost or --as acceptor.',
    'pt-BR':
      'O outro autômato é um fantasma, então este também é lido assim. Escolha com --as ghost ou --as acceptor.',
  }),
  'accepting-ignored': () => ({
    en: 'It is read as a ghost, so which states accept does not count. Add --as acceptor if it should.',
    'pt-BR':
      'Ele é lido como fantasma, então não importa quais estados são finais. Use --as acceptor para que importe.',
  }),
  'foreign-symbols': (example: string) => ({
    en: `To give symbols the names that ghosts hear, add an option such as --symbols ${example}`,
    'pt-BR': `Para dar aos símbolos os nomes que os fantasmas recebem, use uma opção como --symbols ${example}`,
  }),
  'unused-symbol': (symbol: string) => ({
    en: `--symbols renames ${quote(symbol)}, which is on no transition.`,
    'pt-BR': `--symbols renomeia ${quote(symbol)}, que não está em nenhuma transição.`,
  }),
  'unknown-ending': () => ({
    en: 'The name must end in .json, .jff, .dot or .svg, unless --format is given.',
    'pt-BR': 'O nome deve terminar em .json, .jff, .dot ou .svg, a menos que se use --format.',
  }),
  'moves-left-out': () => ({
    en: 'The moves are left out, since JSON with moves is read as a ghost. To keep them, add --as ghost and --symbols.',
    'pt-BR':
      'Os movimentos ficam de fora, pois JSON com movimentos é lido como fantasma. Para mantê-los, use --as ghost e --symbols.',
  }),
  'captions-left-out': (example: string) => ({
    en: `Outputs and labels that are not moves, such as ${quote(example)}, are left out.`,
    'pt-BR': `Saídas e rótulos que não são movimentos, como ${quote(example)}, ficam de fora.`,
  }),
});
