/** What can be wrong with a roster, and what is worth a warning. */
import { describeDoubt, problemMaker, quote } from '@fliperama/common';

interface Cell {
  readonly heading: string;
  readonly text: string;
  readonly whole: boolean;
}

/** Makes the errors and warnings of rosters. */
export const rosterProblem = problemMaker({
  'empty-roster': () => ({
    en: 'The roster is empty. It needs at least a header row.',
    'pt-BR': 'A lista está vazia. É preciso ao menos a linha de cabeçalho.',
  }),
  'missing-column': ({ en, pt }: { en: string; pt: string }) => ({
    en: `The header row needs a column called ${quote(en)}. Separate columns with commas, semicolons or tabs.`,
    'pt-BR': `O cabeçalho precisa de uma coluna ${quote(pt)} (ou ${quote(en)}). Separe as colunas com vírgula, ponto e vírgula ou tabulação.`,
  }),
  'repeated-column': (heading: string) => ({
    en: `${quote(heading)} means the same as an earlier column. Keep only one.`,
    'pt-BR': `${quote(heading)} significa o mesmo que uma coluna anterior. Deixe só uma.`,
  }),
  'extra-cell': (text: string) => ({
    en: `${quote(text)} lies past the header's last column. If a cell holds the separator, put it in quotes.`,
    'pt-BR': `${quote(text)} fica depois da última coluna do cabeçalho. Se uma célula contém o separador, ponha-a entre aspas.`,
  }),
  'not-a-list': () => ({
    en: 'A JSON roster is a list of objects, such as [{"name": "Ivy", "kind": "green"}].',
    'pt-BR': 'Em JSON, use uma lista de objetos, como [{"nome": "Ivy", "tipo": "verde"}].',
  }),
  'too-many-keys': ({ item, limit }: { item: number; limit: number }) => ({
    en: `Item ${item} reaches the limit of ${limit} keys in one object.`,
    'pt-BR': `O item ${item} atinge o limite de ${limit} chaves em um objeto.`,
  }),
  'bad-name': () => ({ en: 'A name must be text.', 'pt-BR': 'O nome deve ser um texto.' }),
  'name-too-long': (limit: number) => ({
    en: `The name is longer than the limit of ${limit} characters.`,
    'pt-BR': `O nome passa do limite de ${limit} caracteres.`,
  }),
  'unsavable-name': (name: string) => ({
    en: `The name ${quote(name)} would not read back the same from a roster. Rename that unit.`,
    'pt-BR': `O nome ${quote(name)} não seria lido igual de uma lista. Renomeie essa unidade.`,
  }),
  'missing-kind': () => ({
    en: 'The kind is missing. Write green or night.',
    'pt-BR': 'Falta o tipo. Escreva verde ou noturno.',
  }),
  'unknown-kind': (text: string) => ({
    en: `${quote(text)} is not a kind of elf. Write green or night.`,
    'pt-BR': `${quote(text)} não é um tipo de elfo. Escreva verde ou noturno.`,
  }),
  'not-a-number': ({ heading, text }: Cell) => ({
    en: `${quote(heading)} must be a number or empty, not ${quote(text)}.`,
    'pt-BR': `${quote(heading)} deve ser um número ou ficar em branco, não ${quote(text)}.`,
  }),
  'negative-number': ({ heading, text }: Cell) => ({
    en: `${quote(heading)} cannot be negative, and is ${quote(text)}.`,
    'pt-BR': `${quote(heading)} não aceita um número negativo como ${quote(text)}.`,
  }),
  'fractional-number': ({ heading, text }: Cell) => ({
    en: `${quote(heading)} must be a whole number, not ${quote(text)}.`,
    'pt-BR': `${quote(heading)} deve ser um número inteiro, não ${quote(text)}.`,
  }),
  'huge-number': ({ heading, text }: Cell) => ({
    en: `${quote(heading)} is ${quote(text)}, past the limit of 10^15.`,
    'pt-BR': `${quote(heading)} é ${quote(text)}, acima do limite de 10^15.`,
  }),
  'ambiguous-number': ({ heading, text, whole }: Cell) => ({
    en: `${quote(text)} in ${quote(heading)} ${describeDoubt(text, whole).en}`,
    'pt-BR': `${quote(text)} em ${quote(heading)} ${describeDoubt(text, whole)['pt-BR']}`,
  }),
  'too-many-problems': (limit: number) => ({
    en: `Reading stopped after ${limit} problems.`,
    'pt-BR': `A leitura parou depois de ${limit} problemas.`,
  }),
  'extra-column': (heading: string) => ({
    en: `The column ${heading ? quote(heading) : 'with no heading'} is not used.`,
    'pt-BR': `A coluna ${heading ? quote(heading) : 'sem título'} não é usada.`,
  }),
  'title-row': (text: string) => ({
    en: `The row ${quote(text)} is above the header, so it is skipped.`,
    'pt-BR': `A linha ${quote(text)} está acima do cabeçalho, por isso foi ignorada.`,
  }),
  'closing-row': (text: string) => ({
    en: `The row ${quote(text)} is past the end of the code block, so it is skipped.`,
    'pt-BR': `A linha ${quote(text)} está depois do fim do bloco de código, por isso foi ignorada.`,
  }),
  'total-row': () => ({
    en: 'This row is the total of those above it, so it is skipped.',
    'pt-BR': 'Esta linha é o total das anteriores, por isso foi ignorada.',
  }),
  'repeated-header': () => ({
    en: 'This row repeats the header, so it is skipped.',
    'pt-BR': 'Esta linha repete o cabeçalho, por isso foi ignorada.',
  }),
  'zero-count': (name: string) => ({
    en: `${quote(name)} has a count of 0, so it adds nobody.`,
    'pt-BR': `${quote(name)} tem quantidade 0, por isso não acrescenta ninguém.`,
  }),
  'suspect-row': (name: string) => ({
    en: `${quote(name)} looks like a total or a note, but is read as a unit. Delete the row if it is not one.`,
    'pt-BR': `${quote(name)} parece um total ou uma nota, mas foi lido como unidade. Apague a linha se não for uma.`,
  }),
});
