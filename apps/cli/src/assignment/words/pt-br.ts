/** What the `assignment` commands say, in Brazilian Portuguese. */
import type * as en from './en.ts';

const number = (value: number): string =>
  value.toLocaleString('pt-BR', { maximumFractionDigits: 3 });
const count = (value: number, one: string, many = `${one}s`): string =>
  `${number(value)} ${value === 1 ? one : many}`;

/** The help. */
export const help: typeof en.help = {
  label: 'Listas de exercícios',
  hint: 'para professores, do enunciado às notas',
  assignment: 'Escreva uma lista de exercícios de autômatos e corrija uma turma',
  new: 'Grava um exemplo comentado, para editar',
  check: 'Confere uma lista, ou os arquivos de um estudante',
  handout: 'Grava uma página em que a turma resolve a lista, sem rede',
  handoutFile: 'a página a gravar, como lista.html',
  grade: 'Corrige uma turma, preenche a planilha de notas e escreve os comentários',
  from: 'parte de uma lista embutida',
  assignmentFile: (names) => ['um arquivo YAML ou JSON', ...names].join(', ou '),
  ownFiles: 'arquivos, pastas ou zips, todos de um só estudante',
  paths: 'o download da plataforma, ou quaisquer pastas, zips e arquivos',
  csv: 'grava uma linha por estudante, para uma planilha',
  gradebook: 'a planilha de notas do Moodle, ou uma exportação do boletim do Canvas',
  out: 'onde gravar a planilha com as notas preenchidas',
  column: 'a coluna da tarefa no Canvas',
  feedback: 'grava uma página por estudante numa pasta, ou num .zip que o Moodle aceita de volta',
  workers: 'quantas threads usar',
};

/** The reports. */
export const reportWords: typeof en.reportWords = {
  number,
  outOf: (earned, of) => `${number(earned)} de ${number(of)}`,
  created: (file) =>
    `${file} foi gravado. Edite-o e depois rode: fliperama assignment check ${file}`,
  sound: (title, questions, points) =>
    `${title || 'A lista'} está em ordem: ${count(questions, 'questão', 'questões')}, ${count(points, 'ponto')}.`,
  questionHeadings: ['Questão', 'Pontos', 'Resposta', 'Corrigida por'],
  key: 'gabarito',
  words: (words) => count(words, 'palavra'),
  marking: 'Corrigindo',
  writing: 'Escrevendo os comentários',
  heading: (title, students, points) =>
    `${title && `${title}: `}${count(students, 'estudante')}, valendo ${count(points, 'ponto')}`,
  student: 'Estudante',
  total: 'Total',
  late: 'atrasado',
  legend: '✓ certa  ~ parte dos pontos  ✗ zero  · sem arquivo',
  missing: (ids) => `Sem arquivo para ${ids.join(', ')}.`,
  mistakes: 'Erros mais comuns',
  copies: 'Parecidas, vale conferir (nenhuma nota foi alterada)',
  reasons: { drawing: 'mesmo desenho', names: 'mesmos nomes', mistake: 'mesmo erro' },
  unmatched: 'Arquivos que não foram corrigidos',
  more: (items) => `e mais ${number(items)}, que --json lista`,
  wrote: (files) => `Gravado: ${files.join(', ')}.`,
  holds: (ids) =>
    ids.length > 0
      ? `A turma pode ler os gabaritos e as palavras das questões de treino: ${ids.join(', ')}.`
      : 'A página não leva gabarito, nem palavras além dos exemplos.',
  nextSteps: 'Para guardar as notas, acrescente --csv, --gradebook ou --feedback.',
};

/** What can be wrong with a command. */
export const commandProblems: typeof en.commandProblems = {
  'overwrites-file': 'Este arquivo já existe. Escolha outro nome ou acrescente --force.',
  'no-students':
    'Nenhum trabalho foi encontrado. Um estudante é uma pasta, um zip, ou arquivos com nomes como nome_q1.jff.',
  'needs-flag': (it) => `${it.flag} precisa de ${it.other}.`,
  'not-to-stdout': 'A saída padrão recebe uma só planilha, e nenhum comentário.',
  'not-a-folder':
    'Isto é um arquivo. Os comentários vão para uma pasta, ou para um nome terminado em .zip.',
};
