/** The words around a game: its set-up, the board rules, bots' seats, undo, saves and replay. */
import type { Catalogue, Lang } from '@fliperama/common';
import type { Rules } from '../game/state.ts';
import { words } from './catalogue.ts';

type Sections = readonly (readonly [heading: string, text: string])[];

const en = {
  whichRules: 'Which rules?',
  ruleNames: { classic: 'Classic', board: 'Board game' },
  ruleNotes: {
    classic: 'One dive, and you see each find. For 1 to 6.',
    board: 'Three dives over face-down chips. For 2 to 6.',
  },
  boardRules: (air: number): Sections => [
    ['Goal', `Bring the most treasure aboard in three dives. In each, all share ${air} air.`],
    ['1. Breathe', 'The tank loses 1 air for each item that you carry.'],
    ['2. Choose', 'With an item in hand, or no room ahead, you may turn back. That is final.'],
    [
      '3. Swim',
      'Roll two dice (1 to 3 each) and subtract 1 for each item. Jump other divers for free.',
    ],
    [
      '4. Hunt',
      'Take what lies here, drop an item on a blank, or pass. On the way back you may not drop your last one.',
    ],
    ['Chips', 'Levels 1 to 4 are worth 0–3, 4–7, 8–11 and 12–15. They are turned over aboard.'],
    [
      'Out of air',
      'When the air runs out, that turn is the last. Anyone still in the water scores nothing for that dive.',
    ],
    [
      'Next dive',
      'Blanks are removed. Drowned divers’ chips sink to the end, in stacks of three that weigh 1. The deepest diver who drowned starts, or else the last to come aboard.',
    ],
    [
      'Winning',
      'The best total of those who came back at least once. A tie goes to the most chips of level 4, then of level 3, and so on.',
    ],
  ],
  dive: (dive: number, of: number) => `Dive ${dive}/${of}`,
  diveOver: (dive: number) => `Dive ${dive} is over`,
  nextDive: 'Next dive',
  trail: 'Trail',
  whoPlays: (seat: number) => `Who plays seat ${seat}`,
  person: 'Person',
  botKinds: {
    random: 'Random',
    careful: 'Careful',
    greedy: 'Greedy',
    optimal: 'Optimal',
    expert: 'Expert',
  },
  bot: (kind: string) => `${kind} bot`,
  botPlaying: (name: string) => `${name} is playing…`,
  thinking: 'Thinking…',
  skipAhead: 'Skip ahead',
  hints: 'Hints',
  undo: 'Undo',
  undone: 'The last choice is undone. The dice will be the same.',
  download: 'Save',
  open: 'Open',
  openSave: 'Open a saved game',
  score: 'pts',
  unreadable: 'The stored game cannot be read. It is left as it is, and nothing new is stored.',
  keepCopy: 'Download it',
  discard: 'Discard it',
  followed: 'This game has moved on in another tab, and is shown as it stands there.',
  outrun: 'Another tab has stored a newer game, so this one is not being stored.',
  useStored: 'Go to that game',
  useOwn: 'Store this one instead',
  replaceGame: (file: string) => `Replace the game in progress with the one in ${file}?`,
  keys: 'Keys: numbers choose · H hints · U undo · N go on',
  replay: 'Replay',
  step: (step: number, of: number) => `Step ${step} of ${of}`,
  previous: 'Previous',
  next: 'Next',
  close: 'Close',
};

const ptBR: typeof en = {
  whichRules: 'Quais regras?',
  ruleNames: { classic: 'Clássicas', board: 'Tabuleiro' },
  ruleNotes: {
    classic: 'Um mergulho, e você vê cada achado. De 1 a 6.',
    board: 'Três mergulhos sobre fichas viradas. De 2 a 6.',
  },
  boardRules: (air) => [
    ['Objetivo', `Some mais pontos em três mergulhos. Em cada um, todos dividem ${air} de ar.`],
    ['1. Respire', 'O tanque perde 1 de ar para cada item que você carrega.'],
    ['2. Escolha', 'Com um item na mão, ou sem espaço à frente, você pode voltar de vez.'],
    [
      '3. Nade',
      'Role dois dados (de 1 a 3 cada) e desconte 1 por item. Casas ocupadas não contam.',
    ],
    [
      '4. Explore',
      'Pegue o que há na casa, largue um item numa casa vazia ou passe. Na volta, não pode largar o último.',
    ],
    ['Fichas', 'Os níveis 1 a 4 valem 0–3, 4–7, 8–11 e 12–15. Só se desviram a bordo.'],
    [
      'Sem ar',
      'Quando o ar acaba, aquele turno é o último. Quem ainda estiver na água não pontua nesse mergulho.',
    ],
    [
      'Intervalo',
      'As casas vazias saem. As fichas de quem ficou sem ar vão para o fim, em pilhas de três que pesam 1. Começa quem ficou sem ar mais fundo ou, se todos voltaram, quem chegou por último.',
    ],
    [
      'Vitória',
      'Vale o maior total entre os que voltaram ao menos uma vez. No empate, vence quem tem mais fichas de nível 4, depois de nível 3, e assim por diante.',
    ],
  ],
  dive: (dive, of) => `Mergulho ${dive}/${of}`,
  diveOver: (dive) => `Fim do mergulho ${dive}`,
  nextDive: 'Próximo mergulho',
  trail: 'Trilha',
  whoPlays: (seat) => `Quem joga na posição ${seat}`,
  person: 'Pessoa',
  botKinds: {
    random: 'aleatório',
    careful: 'cauteloso',
    greedy: 'ganancioso',
    optimal: 'ótimo',
    expert: 'especialista',
  },
  bot: (kind) => `Robô ${kind}`,
  botPlaying: (name) => `${name} está jogando…`,
  thinking: 'Pensando…',
  skipAhead: 'Adiantar',
  hints: 'Dicas',
  undo: 'Desfazer',
  undone: 'A última escolha foi desfeita. Os dados serão os mesmos.',
  download: 'Salvar',
  open: 'Abrir',
  openSave: 'Abrir um jogo salvo',
  score: 'pts',
  unreadable: 'O jogo guardado está ilegível. Ele fica como está, e nada novo é guardado.',
  keepCopy: 'Baixar',
  discard: 'Descartar',
  followed: 'Este jogo avançou em outra aba, e aparece como está lá.',
  outrun: 'Outra aba guardou um jogo mais recente, então este não está sendo guardado.',
  useStored: 'Ir para aquele jogo',
  useOwn: 'Guardar este no lugar',
  replaceGame: (file) => `Substituir o jogo em andamento pelo de ${file}?`,
  keys: 'Teclas: números escolhem · H dicas · U desfazer · N seguir',
  replay: 'Rever',
  step: (step, of) => `Passo ${step} de ${of}`,
  previous: 'Anterior',
  next: 'Próximo',
  close: 'Fechar',
};

/** The table's words, by language. */
export const tableWords: Catalogue<typeof en> = { en, 'pt-BR': ptBR };

/** How to play under a rule set, in short sections. */
export function howToPlay(rules: Rules, air: number, lang: Lang): Sections {
  return rules === 'board' ? tableWords[lang].boardRules(air) : words[lang].rules(air);
}
