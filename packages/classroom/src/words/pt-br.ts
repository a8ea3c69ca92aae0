/** The package's wording in Brazilian Portuguese. */
import type { Transition } from '@fliperama/automata';
import { describeProblem, formatNumber, quote } from '@fliperama/common';
import type * as en from './en.ts';

const MEND = 'Uma só mudança resolve:';
const kinds: Readonly<Record<string, string>> = {
  dfa: 'um AFD',
  nfa: 'um AFN',
  regex: 'uma expressão regular',
};

const number = (value: number): string =>
  value.toLocaleString('pt-BR', { maximumFractionDigits: 3 });
const word = (text: string): string => (text ? quote(text) : 'a palavra vazia');
const symbol = (text: string): string => (text ? quote(text) : 'ε');
const arrow = (it: Transition): string =>
  `de ${quote(it.from)} para ${quote(it.to)} com ${symbol(it.symbol)}`;
const moves = (all: readonly string[]): string =>
  all.length > 0
    ? `${all.length > 1 ? 'os movimentos' : 'o movimento'} ${quote(all.join(' '))}`
    : 'zero movimentos';
const some = (names: readonly string[], most = 10): string =>
  names.slice(0, most).map(quote).join(', ') +
  (names.length > most ? ` e mais ${number(names.length - most)}` : '');

/** What can be wrong with what a class hands in. */
export const submissionProblems: typeof en.submissionProblems = {
  'too-many-files': (limit) =>
    `As entregas passam do limite de ${formatNumber(limit, 'pt-BR')} arquivos. Corrija-as em partes.`,
  'submissions-too-large': (megabytes) =>
    `Descompactadas, as entregas passam do limite de ${megabytes} MB. Retire os arquivos grandes ou corrija em partes.`,
  'no-automaton': 'Não há nenhum autômato aqui, no formato do JFLAP ou em JSON.',
  'damaged-zip': 'Isto não é um arquivo zip, ou ele está danificado ou incompleto.',
  'damaged-entry': 'Este arquivo está danificado dentro do zip.',
  'encrypted-entry': 'Este arquivo está protegido por senha. Descompacte o zip antes.',
  'unknown-compression': (method) =>
    `Este arquivo foi compactado de um modo que não pode ser lido (método ${method}). Descompacte o zip antes.`,
  'nested-too-deep': (limit) => `Pastas e zips estão aninhados além do limite de ${limit} níveis.`,
  'no-question':
    'O nome não termina com o id de nenhuma questão, por isso o arquivo não foi corrigido.',
  'other-type': 'Isto não é um autômato nem uma expressão, por isso não foi corrigido.',
  archive: 'Só arquivos zip são abertos. Descompacte este antes.',
  link: 'Links para pastas não são seguidos.',
  duplicate: (it) =>
    `${quote(it.marked)} também responde a ${it.id} e foi corrigido no lugar deste.`,
  'several-files': (names) => `Outros arquivos desta questão não foram corrigidos: ${some(names)}.`,
  'loose-name': (id) =>
    `O nome do arquivo não termina exatamente com ${quote(id)}, mas foi entendido assim.`,
};

/** What can be wrong with an assignment's file. */
export const assignmentProblems: typeof en.assignmentProblems = {
  'yaml-syntax':
    'Isto não é YAML nem JSON válido. Confira o recuo e os colchetes, e ponha entre aspas o texto que tenha ": " ou comece com um sinal.',
  'yaml-tab': 'O recuo do YAML é feito com espaços, e aqui há uma tabulação.',
  'needs-quotes': 'Ponha isto entre aspas: o YAML dá um significado ao primeiro caractere.',
  'too-many-values': (limit) => `O arquivo passa do limite de ${number(limit)} valores e sinais.`,
  'too-deep': (limit) => `O aninhamento passa do limite de ${limit} níveis.`,
  'not-assignment': (format) =>
    `Isto não é uma lista de exercícios, que começa com "format: ${format}".`,
  'newer-assignment':
    'Esta lista é de uma versão mais nova do Fliperama. Atualize-o para abrir o arquivo.',
  'missing-key': (name) => `Falta ${quote(name)} aqui.`,
  'unknown-key': (it) =>
    `${quote(it.name)} não significa nada aqui. ${it.meant ? `Você quis dizer ${quote(it.meant)}?` : `Use ${it.known.join(', ')}.`}`,
  'repeated-key': (name) => `${quote(name)} aparece duas vezes.`,
  'misplaced-key': (it) => `${quote(it.name)} não combina com "answer: ${it.answer}".`,
  'expected-text': (name) =>
    `${quote(name)} pede um texto aqui. Ponha-o entre aspas se tiver colchetes ou dois-pontos.`,
  'expected-list': (name) => `${quote(name)} pede uma lista, como [a, b].`,
  'expected-keys': (name) => `${quote(name)} pede aqui linhas da forma "nome: valor".`,
  'expected-number': (it) =>
    `${quote(it.name)} pede um número ${it.whole ? 'inteiro ' : ''}de ${number(it.min)} a ${number(it.max)}, e não ${quote(it.text)}.`,
  'expected-choice': (it) =>
    `${quote(it.name)} é um destes: ${it.words.join(', ')}; e não ${quote(it.text)}.`,
  'question-count': (limit) => `Escreva de 1 a ${limit} questões em "questions".`,
  'bad-id': (id) =>
    `${quote(id)} não pode terminar um nome de arquivo. Use até 40 letras e dígitos, com pontos, hifens ou sublinhados entre eles.`,
  'repeated-id': (it) =>
    `Um nome de arquivo não distinguiria ${quote(it.id)} de ${quote(it.other)}, que vem antes.`,
  'nothing-to-mark':
    'Não há como corrigir esta questão. Dê um gabarito, palavras a aceitar e rejeitar, ou uma meta.',
  'bad-part': (it) =>
    `Não é possível usar ${quote(it.name)}: ${describeProblem(it.cause, 'pt-BR')}`,
  'no-files': 'Este arquivo não veio junto com a lista.',
  'no-verdict': (text) => `Nada diz se ${word(text)} é aceita ou rejeitada.`,
  'word-outside-alphabet': (it) =>
    `${quote(it.text)} contém ${quote(it.stranger)}, que não está no alfabeto.`,
  'word-in-both': (it) => `As listas aceitam e também rejeitam ${word(it.text)}.`,
  'key-disagrees': (it) =>
    `O gabarito ${it.accepted ? 'aceita' : 'rejeita'} ${word(it.text)}, que está listada como ${it.accepted ? 'rejeitada' : 'aceita'}.`,
  'key-kind': (name) =>
    `Não é do tipo que "answer" pede. Só "answer: ${name}" tem movimentos, e não admite expressão.`,
  'key-too-large': (it) =>
    `O próprio gabarito precisa de ${number(it.states)} estados, e o limite é ${number(it.maxStates)}.`,
  'par-needs-states': (name) =>
    `O par depende do número de estados. Dê um "maxStates" a esta questão, ou um número a ${quote(name)}.`,
  'no-par': (name) =>
    `O par de ${quote(name)} só vale com os valores padrão de "games" e "seed". Omita-os, ou dê um número.`,
  'beyond-par': (targets) =>
    `Nenhuma das respostas que definem o par alcança ${Object.entries(targets)
      .map(([name, value]) => `${name} ${number(value)}`)
      .join(' com ')}. Dê uma margem maior, ou use números para exigir isso mesmo assim.`,
  'key-misses-target': (it) =>
    `O próprio gabarito não atinge esta meta: seu ${it.name} é ${number(it.value)}, contra ${number(it.target)}.`,
};

/** What a student is told about an answer. */
export const answerProblems: typeof en.answerProblems = {
  'no-answer': 'Nenhum arquivo foi entregue para esta questão.',
  'rejects-word': (text) => `Rejeita ${word(text)}, que deveria aceitar.`,
  'accepts-word': (text) => `Aceita ${word(text)}, que deveria rejeitar.`,
  'words-missed': (it) => `Erra ${number(it.missed)} das ${number(it.of)} palavras de teste.`,
  'wrong-moves': (it) =>
    `${it.input ? `Depois de ${quote(it.input)}` : 'No início'}, tem ${moves(it.given)}, e deveria ter ${moves(it.expected)}.`,
  'wrong-kind': (it) =>
    `A questão pede ${kinds[it.asked]}, e isto é ${kinds[it.given]}.${it.asked === 'dfa' && it.given === 'nfa' ? ' Um AFD não tem transição vazia nem duas transições com o mesmo símbolo saindo de um estado.' : ''}`,
  'over-max-states': (it) =>
    `Tem ${number(it.states)} estados, e a questão permite ${number(it.maxStates)}.`,
  'has-outputs': 'Isto é uma máquina de Moore, e a questão pede uma linguagem.',
  'too-complex':
    'Esta resposta é grande demais para comparar com o gabarito, por isso alguém precisa examiná-la.',
  unchanged: 'Ainda se comporta como o que veio no enunciado.',
  'symbols-guessed': (pairs) => `Os símbolos foram lidos como ${pairs}.`,
  'edit-start': (state) => `${MEND} faça de ${quote(state)} o estado inicial.`,
  'edit-accepting': (it) =>
    `${MEND} ${it.accepting ? `marque ${quote(it.state)} como final` : `tire de ${quote(it.state)} a marca de final`}.`,
  'edit-moves': (it) => `${MEND} ${quote(it.state)} deve ter ${moves(it.moves)}.`,
  'edit-add': (it) => `${MEND} acrescente uma transição ${arrow(it)}.`,
  'edit-remove': (it) => `${MEND} remova a transição ${arrow(it)}.`,
  'edit-target': (it) =>
    `${MEND} a transição ${arrow(it.remove)} deve ir para ${quote(it.add.to)}.`,
  'edit-symbol': (it) =>
    `${MEND} a transição ${arrow(it.remove)} deve ler ${symbol(it.add.symbol)}.`,
};

/** What can be wrong with a gradebook. */
export const gradebookProblems: typeof en.gradebookProblems = {
  'too-many-cells': (limit) =>
    `A planilha passa do limite de ${number(limit)} células. Exporte uma turma ou um grupo de cada vez.`,
  'not-gradebook':
    'Isto não é a planilha de notas do Moodle nem uma exportação do boletim do Canvas.',
  'no-points-row': 'Falta a linha "Points Possible". Exporte o boletim de novo.',
  'no-maximum':
    'A planilha não traz uma nota máxima. Configure a tarefa para ser avaliada em pontos.',
  'short-row': (name) => `A linha de ${quote(name)} termina antes da coluna das notas.`,
  'which-column': (it) =>
    `${it.wanted === undefined ? 'Diga qual coluna preencher.' : `${quote(it.wanted)} não identifica uma coluna que receba pontos.`} Existem: ${some(it.assignments, 30) || 'nenhuma'}.`,
  'no-student-matches':
    'Nenhum dos estudantes está nesta planilha. Baixe-a da mesma tarefa que os arquivos deles.',
  'not-in-gradebook': (it) =>
    `A planilha não tem linha para ${number(it.names.length)} dos ${number(it.of)} estudantes, cujas notas ficam fora dela: ${some(it.names)}.`,
  'sent-nothing': (names) =>
    `As linhas sem entrega ficam como estão (${number(names.length)}): ${some(names)}.`,
};

/** The headings of Moodle's offline worksheet, on a site in this language. */
export const moodleHeadings: typeof en.moodleHeadings = {
  id: 'Identificador',
  name: 'Nome completo',
  grade: 'Nota',
  maximum: 'Nota máxima',
  comments: 'Comentários de feedback',
};

/** The spreadsheet of marks. */
export const sheetWords: typeof en.sheetWords = {
  student: 'Estudante',
  id: 'Id',
  late: 'Atraso',
  total: 'Total',
  problems: 'O que deu errado',
  notes: 'A conferir',
  yes: 'sim',
  no: 'não',
  allRight: 'Todas as respostas estão certas.',
  reasons: { drawing: 'desenho', names: 'nomes', mistake: 'erro' },
  alike: (others, reasons) => `${reasons.join(', ')} em comum com ${others}`,
  notMarked: (file) => `não corrigido: ${file}`,
};

/** A student's page of feedback. */
export const feedbackWords: typeof en.feedbackWords = {
  points: (earned, of) => `${number(earned)} de ${number(of)}`,
  right: 'Certo.',
  notMarked: 'Arquivos que não foram corrigidos',
  expression: 'Sua expressão:',
  path: (text, way) => `O caminho ${text ? `de ${quote(text)}` : 'da palavra vazia'}: ${way}.`,
  ends: (state, accepting) => `Termina em ${quote(state)}, que ${accepting ? '' : 'não '}é final.`,
  stuck: (state, next) =>
    `De ${quote(state)}, nenhuma transição lê o ${quote(next)} que vem a seguir.`,
};

/** The example assignment. */
export const exampleWords: typeof en.exampleWords = {
  next: 'Edite este arquivo e depois confira: fliperama assignment check ARQUIVO',
  title: 'Lista 1',
  shares: 'Quanto valem as respostas imperfeitas. Tire o # para mudar.',
  withKey: 'Com um gabarito (key), só uma resposta equivalente recebe a nota toda.',
  id: 'o nome do arquivo entregue termina com ele, como em nome_q1.jff',
  firstTask: 'Palavras que terminam em abb.',
  answer: 'dfa, nfa, regex ou any',
  key: 'ou um arquivo ao lado deste, como q1.jff',
  examples: 'as únicas palavras que os estudantes veem',
  withWords: 'Só com palavras, a nota é a fração delas que a resposta acerta.',
  secondTask: 'Números ímpares em binário.',
  emptyWord: "'' é a palavra vazia",
  practice: 'o enunciado pode trazer todas as palavras desta questão, e o gabarito',
};

/** A handout's page, before its script has run. */
export const handoutWords: typeof en.handoutWords = {
  needsScript:
    'Esta página precisa de JavaScript. Se isto é uma prévia, baixe o arquivo e abra-o em um navegador.',
};
