/** What can be wrong with a JFLAP file, or worth a warning. */
import { problemMaker, quote, type Catalogue } from '@fliperama/common';
import { rangeEnds } from './labels.ts';

const kinds = new Map<string, [en: string, pt: string]>([
  ['mealy', ['a Mealy machine', 'uma máquina de Mealy']],
  ['pda', ['a pushdown automaton (PDA)', 'um autômato de pilha']],
  ['turing', ['a Turing machine', 'uma máquina de Turing']],
  ['turingbb', ['a Turing machine with building blocks', 'uma máquina de Turing com blocos']],
  ['grammar', ['a grammar', 'uma gramática']],
  ['re', ['a regular expression', 'uma expressão regular']],
  ['lsystem', ['an L-system', 'um sistema-L']],
]);

function unsupported(type: string): Catalogue<string> {
  const [en, pt] = kinds.get(type) ?? [`the type ${quote(type)}`, `o tipo ${quote(type)}`];
  return {
    en: `This JFLAP file holds ${en}. Only finite automata and Moore machines can be read.`,
    'pt-BR': `Este arquivo do JFLAP contém ${pt}. Só é possível ler autômatos finitos e máquinas de Moore.`,
  };
}

/** Makes the problems and warnings of JFLAP files. */
export const problem = problemMaker({
  'xml-syntax': (found: string) => ({
    en: `This is not valid XML: ${quote(found)} cannot come here.`,
    'pt-BR': `Isto não é XML válido: ${quote(found)} não pode vir aqui.`,
  }),
  'xml-incomplete': () => ({
    en: 'The XML ends too early.',
    'pt-BR': 'O XML termina cedo demais.',
  }),
  'xml-unclosed': (name: string) => ({
    en: `This is not valid XML: the element ${quote(name)} must be closed first.`,
    'pt-BR': `Isto não é XML válido: é preciso fechar antes o elemento ${quote(name)}.`,
  }),
  'xml-entities': () => ({
    en: 'The file defines XML entities, and the limit on those is none. JFLAP never writes them.',
    'pt-BR': 'O arquivo define entidades XML, o que não é permitido. O JFLAP nunca as escreve.',
  }),
  'xml-encoding': (name: string) => ({
    en: `The file declares the encoding ${quote(name)}, which cannot be read. Save it again in JFLAP, or as UTF-8.`,
    'pt-BR': `O arquivo declara a codificação ${quote(name)}, que não pode ser lida. Salve-o de novo no JFLAP, ou em UTF-8.`,
  }),
  'not-jflap': () => ({
    en: 'This is not a JFLAP file, which has a <type> inside a <structure>.',
    'pt-BR': 'Este não é um arquivo do JFLAP, que tem um <type> dentro de um <structure>.',
  }),
  'unsupported-kind': unsupported,
  'unsupported-version': () => ({
    en: 'This is a JFLAP 8 file. Only those of JFLAP 4 to 7 can be read: draw it again in JFLAP 7.',
    'pt-BR':
      'Este é um arquivo do JFLAP 8. Só é possível ler os do JFLAP 4 a 7: refaça-o no JFLAP 7.',
  }),
  'building-block': (state: string) => ({
    en: `${quote(state)} is a building block. Draw its states in the automaton itself.`,
    'pt-BR': `${quote(state)} é um bloco de construção. Desenhe os estados dele no próprio autômato.`,
  }),
  'missing-id': (state: string) => ({
    en: `State ${quote(state)} has no id.`,
    'pt-BR': `O estado ${quote(state)} não tem id.`,
  }),
  'repeated-id': (it: { id: string; state: string }) => ({
    en: `State ${quote(it.state)} has the id ${quote(it.id)}, which another state has too.`,
    'pt-BR': `O estado ${quote(it.state)} tem o id ${quote(it.id)}, que outro estado também tem.`,
  }),
  'missing-end': (end: string) => ({
    en: `This transition has no <${end}>.`,
    'pt-BR': `Esta transição não tem <${end}>.`,
  }),
  'repeated-element': (name: string) => ({
    en: `There are two <${name}> elements where one is expected.`,
    'pt-BR': `Há dois elementos <${name}> onde se espera um.`,
  }),
  'empty-range': (label: string) => ({
    en: `The range in ${quote(label)} runs backwards, and holds no symbol.`,
    'pt-BR': `O intervalo em ${quote(label)} está invertido e não contém nenhum símbolo.`,
  }),
  'repeated-name': (it: { name: string; state: string }) => ({
    en: `Two states are named ${quote(it.name)}, so this one is called ${quote(it.state)}.`,
    'pt-BR': `Dois estados se chamam ${quote(it.name)}; este passa a ser ${quote(it.state)}.`,
  }),
  'list-label': (label: string) => ({
    en: `The label ${quote(label)} is read as a choice of symbols. JFLAP reads it differently, as one sequence of characters.`,
    'pt-BR': `O rótulo ${quote(label)} é lido como uma escolha de símbolos. O JFLAP o lê de outro modo, como uma só sequência de caracteres.`,
  }),
  'word-label': (label: string) => ({
    en: `As in JFLAP, the label ${quote(label)} reads all of its characters, one after another. For a choice, draw a transition for each.`,
    'pt-BR': `Como no JFLAP, o rótulo ${quote(label)} lê todos os seus caracteres, um após o outro. Para uma escolha, desenhe uma transição para cada um.`,
  }),
  'lambda-label': (label: string) => ({
    en: `The label ${quote(label)} is read as an empty move. JFLAP reads it differently, as that letter: there, leave the label blank.`,
    'pt-BR': `O rótulo ${quote(label)} é lido como um movimento vazio. O JFLAP o lê de outro modo, como essa letra: nele, deixe o rótulo em branco.`,
  }),
  'range-label': (label: string) => {
    const [first, last] = rangeEnds(label).map(quote);
    return {
      en: `As in JFLAP, the label ${quote(label)} reads one character from ${first} to ${last}, and the rest of it is ignored. Draw a transition for each range.`,
      'pt-BR': `Como no JFLAP, o rótulo ${quote(label)} lê um caractere de ${first} a ${last}, e o resto dele é ignorado. Desenhe uma transição para cada intervalo.`,
    };
  },
  'bracket-label': (label: string) => ({
    en: `The label ${quote(label)} is read as written, but JFLAP's simulator fails on it. There, a "[" is written "[[-[]".`,
    'pt-BR': `O rótulo ${quote(label)} é lido como está, mas o simulador do JFLAP falha nele. Lá, um "[" se escreve "[[-[]".`,
  }),
});
