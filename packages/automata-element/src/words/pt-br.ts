/** This package's words in Brazilian Portuguese. */
import { formatNumber } from '@fliperama/common';
import type * as en from './en.ts';

/** What the live diagram, its table and its tape say. */
export const diagramWords: typeof en.diagramWords = {
  summary: (states, transitions) =>
    `Diagrama de estados. Estados: ${states}. Transições: ${transitions}.`,
  table: 'Tabela de transições',
  state: 'Estado',
  output: 'Saída',
  moves: 'Movimentos',
  start: 'inicial',
  accepting: 'de aceitação',
  missing: 'inexistente',
  problem: 'tem um problema',
  rows: (first, last, all) => `Estados ${first} a ${last} de ${all}`,
  previous: 'Anteriores',
  next: 'Próximos',
  follow: 'Seguir o estado atual',
  tape: 'Símbolos recebidos',
};

/** The editor's words, but for those that name what is edited. */
export const editorWords: typeof en.editorWords = {
  files: {
    startFrom: 'Começar de…',
    empty: 'Folha em branco',
    earlier: 'Seus trabalhos anteriores',
    version: (name, states, time) =>
      `${name} (${states} ${states === 1 ? 'estado' : 'estados'}, ${time})`,
    open: 'Abrir…',
    download: (kind) => `Baixar ${kind}`,
    downloads: 'Baixar',
    share: 'Compartilhar',
    undo: 'Desfazer',
    redo: 'Refazer',
    opened: (name) => `Você abriu “${name}”. Desfazer traz de volta o que havia antes.`,
    close: 'Fechar',
  },
  kept: {
    keep: 'Ficar com este',
    back: 'Voltar ao meu trabalho',
    otherTab: (name) => `Outra aba salvou “${name}”, que agora aparece aqui.`,
    bringBack: 'Trazer de volta o que eu tinha',
    unreadable:
      'O trabalho guardado ficou intacto, e por isso suas mudanças não estão sendo salvas.',
    rescue: 'Baixá-lo',
  },
  drawing: {
    tidy: 'Organizar',
    zoom: 'Ampliar',
    everyArrow: 'Desenhar todas as setas',
    hint: 'Arraste um estado, ou o ⊕ dele para criar uma transição.',
  },
  form: {
    state: 'Estado',
    add: 'Novo estado',
    nothing: 'Ainda não há estados. Crie um, ou solte aqui um arquivo JFLAP ou JSON.',
    name: 'Nome',
    stillNamed: (name) => `Este continua se chamando “${name}”.`,
    noSuchState: (name) => `Nenhum estado se chama “${name}”.`,
    start: 'Estado inicial',
    remove: 'Apagar estado',
    transitions: 'Transições',
    symbol: (row) => `Símbolo da transição ${row}`,
    target: (row) => `Destino da transição ${row}`,
    spread: (row) => `Copiar a transição ${row} para todos os estados`,
    removeTransition: (row) => `Apagar a transição ${row}`,
    addTransition: 'Nova transição',
    more: (count) => `…e mais ${count}.`,
    added: (name) => `Estado ${name} criado.`,
    removed: (name) => `Estado ${name} apagado.`,
    copied: (count) => `Transições criadas: ${count}.`,
  },
  check: {
    broken: (count) => `${count} ${count === 1 ? 'problema' : 'problemas'} a corrigir`,
    hints: (count) => `${count} ${count === 1 ? 'dica' : 'dicas'}`,
    meaning: (symbol) => `Significado de ${symbol}`,
    apply: 'Usar estes símbolos',
    plain: 'É um autômato comum?',
    inWorkbench: 'Abra-o na bancada',
  },
};

/** What can be wrong with a link to the workbench. */
export const linkProblems: typeof en.linkProblems = {
  'link-damaged':
    'O autômato deste link está danificado ou cortado. Peça o link inteiro, ou o arquivo.',
  'link-newer': (format) => `Este link está no formato ${format}, que pede uma bancada mais nova.`,
  'link-too-large': (it) =>
    `O autômato passa do limite de um link: ${formatNumber(it.characters, 'pt-BR')} caracteres, ou ${it.megabytes} MB descompactado. Compartilhe o arquivo.`,
};

/** What can be wrong with the workbench's stored work. */
export const storageProblems: typeof en.storageProblems = {
  'stored-damaged': 'O trabalho guardado neste navegador está danificado.',
  'stored-foreign': ({ format }) =>
    `Esta chave de armazenamento guarda ${format === 'fliperama-dive' ? 'um mergulho salvo' : 'dados de outro programa'}. Isso fica intacto, e a bancada guarda o trabalho à parte.`,
  'stored-newer': (format) =>
    `O trabalho guardado neste navegador está no formato ${format}, que pede uma bancada mais nova.`,
};

/** The workbench. */
export const workbenchWords: typeof en.workbenchWords = {
  subject: {
    name: 'Nome do autômato',
    unnamed: 'Meu autômato',
    link: 'Link para este autômato',
    copied: 'Link copiado. Ele leva o autômato e as palavras de teste.',
    copy: 'Copie este link. Ele leva o autômato e as palavras de teste.',
    cameInLink:
      'Este autômato veio em um link. Seu trabalho continua guardado, e nada é salvo por cima até você escolher.',
    returned: 'Este é o seu trabalho. Desfazer traz de volta o autômato do link.',
    replace: 'Substituí-lo por este autômato',
    noTransitions: 'Nenhuma ainda. Um rótulo pode ser a, ou a,b; em branco, é um movimento vazio.',
    hint: 'Um clique duplo cria um estado. Arraste o ⊕ dele para criar uma transição; o botão direito mostra mais.',
  },
  kinds: { dfa: 'AFD', nfa: 'AFN', moore: 'Máquina de Moore', regex: 'Expressão regular' },
  summary: (kind, states) =>
    `${kind}, ${formatNumber(states, 'pt-BR')} ${states === 1 ? 'estado' : 'estados'}`,
  more: (count) => `…e mais ${count}.`,
  examples: {
    page: 'O autômato desta página',
    dfa: 'AFD: termina em abb',
    nfa: 'AFN: (ab)* ou a*',
    regex: 'Expressão: o penúltimo é a',
    moore: 'Máquina de Moore: resto por 3',
  },
  state: {
    accepting: 'Estado final',
    output: 'Saída',
    outputTip: 'Com saídas, é uma máquina de Moore',
  },
  sources: {
    drawing: 'Desenho',
    expression: 'Expressão',
    table: 'Tabela',
    expressionLabel: 'Expressão regular',
    expressionHelp:
      '+ ou | é união, * é estrela, e ε, λ ou ! é a palavra vazia. a^+ é uma ou mais vezes, a? é opcional, e a^3 é aaa. O diagrama mostra o AFN dela.',
    signs: 'Inserir um sinal',
    tableLabel: 'Linhas da tabela de transições',
    tableHelp:
      '-> marca o estado inicial e * um estado final. Cada célula é um estado, um conjunto como {q0,q1} ou um traço. A coluna ε guarda os movimentos vazios. Você pode colar de uma planilha.',
    outdated: 'O diagrama mudou depois que você digitou isto.',
    useExpression: 'Usar esta expressão',
    useDiagram: 'Ver a tabela do diagrama',
    replaced: 'A expressão substituiu o seu autômato. Desfazer o traz de volta.',
  },
  tools: { words: 'Testar', convert: 'Converter', describe: 'Descrever', compare: 'Comparar' },
  job: {
    needsAutomaton: 'Antes, desenhe um autômato ou digite uma expressão ou uma tabela.',
    needsMending: 'Antes, corrija os problemas do autômato.',
    working: 'Calculando…',
    cancel: 'Cancelar',
    cancelled: 'Cancelado.',
    retry: 'Recomeçar',
  },
  words: {
    label: 'Palavras para testar',
    placeholder: 'abb\nab rejeita\nε',
    help: 'Digite uma palavra por linha, e ε ou ! para a palavra vazia. Depois da palavra, “aceita” ou “rejeita” diz o que você espera.',
    tally: (accepted, all) => `Aceitas: ${accepted} de ${all}`,
    missed: (count) => `${count} fora do esperado`,
    accepted: 'aceita',
    rejected: 'rejeitada',
    shouldAccept: 'deveria ser aceita',
    shouldReject: 'deveria ser rejeitada',
    step: 'Ler esta palavra passo a passo',
    choose: 'Escolha uma palavra para lê-la passo a passo.',
  },
  player: {
    label: 'Passos',
    keys: 'As setas avançam e voltam, e Esc sai.',
    first: 'Ir ao início',
    back: 'Voltar um passo',
    next: 'Passo',
    last: 'Ir ao fim',
    close: 'Sair do passo a passo',
  },
  trace: {
    tape: 'A palavra',
    start: (states) => `No início: ${states}.`,
    after: (symbol, states) => `Depois de ${symbol}: ${states}.`,
    outputs: (outputs) => `Saída: ${outputs}.`,
    accepted: 'Aceita: termina em um estado final.',
    rejected: 'Rejeitada: não termina em estado final.',
    stuck: (symbol) => `Rejeitada: nenhuma transição lê ${symbol} aqui.`,
  },
  convert: {
    same: 'A mesma linguagem',
    one: 'Uma nova linguagem a partir desta',
    two: 'Uma nova linguagem a partir desta e de outra',
    renumber: 'Numerar estados',
    spare: 'Também no alfabeto',
    names: {
      determinize: 'Para AFD',
      minimize: 'Minimizar',
      expression: 'Para expressão',
      complement: 'Complemento',
      star: 'Estrela',
      reverse: 'Reverso',
      union: 'União',
      intersection: 'Interseção',
      difference: 'Diferença',
      concatenation: 'Concatenação',
    },
  },
  walk: {
    step: (at, all) => `passo ${at} de ${all}`,
    result: 'resultado',
    table: 'Este passo',
    built: 'O AFD até aqui',
    states: (count, figure) => `O resultado tem ${figure} ${count === 1 ? 'estado' : 'estados'}.`,
    tooLong: 'São passos demais para mostrar todos.',
    keep: 'Usar resultado',
    kept: 'Este é o resultado. Desfazer traz de volta o que havia antes.',
  },
  describe: {
    empty: 'A linguagem é vazia.',
    finite: (total) => `A linguagem é finita, de tamanho ${total}.`,
    infinite: 'A linguagem é infinita.',
    accepted: 'Primeiras palavras dentro dela',
    rejected: 'Primeiras palavras fora dela',
    none: 'Nenhuma',
    length: 'Comprimento',
    words: 'Palavras nela',
    share: (count, all) => `${count} de ${all}`,
  },
  compare: {
    label: 'A outra linguagem',
    placeholder: 'Uma expressão ou uma tabela',
    open: 'De um arquivo…',
    copy: 'Copiar a minha',
    same: 'São equivalentes.',
    differ: 'São diferentes.',
    shortest: 'Uma das menores palavras que mostram isso:',
    first: 'Ela está na sua linguagem, e não na outra.',
    second: 'Ela está na outra linguagem, e não na sua.',
    outputs: 'As saídas para ela são diferentes.',
  },
};

/** How to use the workbench: each topic's heading and text. */
export const helpWords: typeof en.helpWords = [
  [
    'Desenhe.',
    'Crie um estado com um clique duplo, arraste o ⊕ dele até outro e digite o rótulo. Em branco, é um movimento vazio.',
  ],
  [
    'Ou digite.',
    'Uma expressão ou uma tabela é desenhada enquanto você digita. Arquivos do JFLAP também abrem: solte um sobre o diagrama.',
  ],
  [
    'Teste.',
    'Os veredictos acompanham cada edição. Escolha uma palavra para lê-la passo a passo e ver os estados ativos.',
  ],
  [
    'Converta.',
    'Cada construção mostra seus passos. Use o resultado para seguir dali, ou desfaça.',
  ],
  [
    'Compare.',
    'Se duas linguagens diferem, você recebe uma das menores palavras que mostram isso.',
  ],
  [
    'Guarde.',
    'Seu trabalho fica neste navegador. Baixe-o como arquivo ou figura, ou compartilhe um link.',
  ],
];

/** The workbench's settings in the embed builder. */
export const embedWords: typeof en.embedWords = {
  content: { label: 'Expressão', help: 'Uma expressão regular para começar.' },
  words: { label: 'Palavras de teste', help: 'As palavras a testar, com espaços entre elas.' },
  storageKey: {
    label: 'Chave de armazenamento',
    help: 'O nome com que o navegador guarda o trabalho. Dê um a cada exercício.',
  },
};

const decimal = (value: number): string =>
  value.toLocaleString('pt-BR', { maximumFractionDigits: 2 });
const counted = (value: number, one: string, many = `${one}s`): string =>
  `${decimal(value)} ${value === 1 ? one : many}`;

/** What a student's handout says. */
export const handoutWords: typeof en.handoutWords = {
  languageName: 'Português',
  untitled: 'Lista',
  questions: 'Questões',
  status: {
    blank: 'não começada',
    begun: 'começada',
    passes: 'passou na conferência',
    fails: 'não passou na conferência',
  },
  points: (points) => counted(points, 'ponto'),
  kinds: {
    dfa: 'responda com um AFD',
    nfa: 'responda com um AFN',
    regex: 'responda com uma expressão regular',
    any: 'responda com um autômato ou uma expressão',
  },
  alphabet: (symbols) => `alfabeto {${symbols}}`,
  maxStates: (states) => `no máximo ${counted(states, 'estado')}`,
  otherVersion: 'Este navegador tem uma resposta para outra versão desta questão.',
  takeOtherVersion: 'Copiar para cá',
  check: 'Conferir minha resposta',
  checking: 'Conferindo…',
  nothingYet: 'Ainda não há resposta.',
  right: 'Certo.',
  passes: 'Passa no que esta página consegue conferir. A correção pode exigir mais.',
  wellFormed: 'Está bem formada. Esta página não sabe dizer se está certa.',
  handIn: 'Entrega',
  kept: 'Seu trabalho fica neste navegador, e nada é enviado. Baixe-o e entregue esse único arquivo.',
  name: 'Seu nome completo',
  download: 'Baixar meu trabalho',
  erase: 'Apagar meu trabalho',
  reallyErase: 'Apagar deste navegador todas as suas respostas desta lista? Baixe-as antes.',
  saved: (file) => `Entregue “${file}”.`,
  missing: (ids) => `Ele não tem resposta para ${ids}.`,
  outdated: 'Seu trabalho mudou depois que você o baixou. Baixe-o de novo.',
};

/** What the teacher's page says. */
export const teacherWords: typeof en.teacherWords = {
  number: decimal,
  assignment: 'Lista',
  open: 'Abrir…',
  startFrom: 'ou começar de',
  replace: 'A lista tem alterações que você não salvou em arquivo. Substituí-la?',
  text: 'A lista, em YAML',
  besideHelp: 'Se ela cita gabaritos ou listas de palavras, abra também esses arquivos.',
  beside: (names) => `Arquivos abertos com ela: ${names}.`,
  sound: (questions, points) =>
    `A lista está em ordem: ${counted(questions, 'questão', 'questões')}, ${counted(points, 'ponto')}.`,
  handout: 'Baixar a página da turma',
  handoutHelp: 'É uma única página para distribuir. Só as questões de treino levam o gabarito.',
  saveAssignment: 'Salvar a lista',
  theClass: 'Turma',
  classHelp:
    'Escolha ou arraste o download do Moodle ou do Canvas, ou um zip ou uma pasta por estudante. Nada sai deste computador.',
  chooseFiles: 'Escolher os arquivos da turma…',
  chooseFolder: 'Escolher uma pasta…',
  mark: 'Corrigir a turma',
  changed: 'A lista mudou depois da correção.',
  mendFirst: 'A correção espera a lista ficar em ordem.',
  stages: {
    reading: 'Lendo os arquivos',
    marking: 'Corrigindo',
    writing: 'Escrevendo os comentários',
  },
  cancel: 'Cancelar',
  marks: 'Notas',
  students: (students) => counted(students, 'estudante'),
  summary: (students, points) =>
    `${counted(students, 'estudante')}, valendo ${counted(points, 'ponto')}.`,
  saveMarks: 'Baixar as notas (CSV)',
  saveFeedback: 'Baixar os comentários (zip)',
  fileNames: { marks: 'notas', gradebook: 'planilha preenchida', feedback: 'comentários' },
  search: 'Buscar estudante',
  tableHelp:
    'Escolha um nome ou uma nota para ler os comentários. Um traço indica falta de arquivo.',
  student: 'Estudante',
  total: 'Total',
  mean: 'Média da turma',
  late: 'atrasado',
  previous: 'Anterior',
  next: 'Próxima',
  feedback: 'Comentários',
  close: 'Fechar',
  mistakes: 'Erros mais comuns',
  copies: 'Parecidas, e vale conferir; nenhuma nota foi alterada',
  reasons: { drawing: 'mesmo desenho', names: 'mesmos nomes', mistake: 'mesmo erro' },
  unmatched: 'Arquivos não corrigidos',
  gradebook: 'Planilha da plataforma',
  gradebookHelp: 'A planilha de avaliação do Moodle, ou uma exportação do boletim do Canvas.',
  chooseGradebook: 'Escolher a planilha…',
  column: 'Coluna a preencher',
  matched: (students, column) =>
    `Ela corresponde a ${counted(students, 'estudante')}, e as notas vão para “${column}”.`,
  saveGradebook: 'Baixar a planilha preenchida',
};

/** What can be wrong with what a teacher opens. */
export const teacherProblems: typeof en.teacherProblems = {
  'file-not-opened': (name) => `Abra também “${name}”, com “Abrir…”.`,
  'several-assignments': 'Abra uma lista de cada vez.',
  'unreadable-file': (name) =>
    `Não foi possível ler “${name}”. Se for uma pasta, use “Escolher uma pasta…”.`,
  'no-students':
    'Nenhum trabalho foi encontrado. Cada estudante é uma pasta, um zip, ou arquivos com nomes como nome_q1.jff.',
  'no-script': 'Não foi possível buscar o script da página. Confira a conexão e recarregue.',
};
