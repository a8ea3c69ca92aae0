/** The server in Brazilian Portuguese. What players read is in `dive-core`. */
import { quote } from '@fliperama/common';
import type * as en from './en.ts';

/** What the server prints, and its help. */
export const serverWords: typeof en.serverWords = {
  listening: (url) => `O Fliperama está em ${url}`,
  onNetwork: (url) => `Nesta rede: ${url}`,
  onlyHere: 'Só este computador tem acesso. Para abrir à sua rede, inclua --host 0.0.0.0.',
  withoutSite: 'O site não foi compilado, então só as mesas são servidas.',
  backedUp: (file) => `As mesas foram copiadas para ${file}`,
  usage: 'Uso: fliperama-server [opções]\n\nServe o site e as mesas do mergulho online.\n',
  flags: {
    host: 'Onde escutar; 0.0.0.0 são todas as redes (127.0.0.1)',
    data: 'A pasta do banco de dados (fliperama-data)',
    site: 'Um site compilado para servir no lugar do nosso',
    backup: 'Copia o banco para um arquivo novo e sai',
    'allow-origin': 'Outro site cujas páginas podem jogar aqui; repetível',
    'trust-proxy': 'Um proxy cujo X-Forwarded-For é aceito; repetível',
    'id-prefix': 'Começo do id de cada mesa, para o proxy rotear',
    port: 'A porta; 0 escolhe uma livre',
    'keep-days': 'Dias até apagar uma mesa sem mudanças',
    'idle-seconds': 'Até uma mesa sem uso sair da memória',
    'host-seconds': 'Até passar o comando de quem se desconectou',
    'ping-seconds': 'Para uma conexão responder a um ping',
    'bot-pause': 'Milissegundos antes de um robô jogar',
    'max-body': 'Bytes em um pedido ou mensagem',
    'max-tables': 'Mesas no banco de dados',
    'max-sockets': 'Conexões abertas',
    'address-tables': 'Mesas novas por hora de um endereço',
    'address-sockets': 'Conexões abertas de um endereço',
    'address-requests': 'Pedidos e mensagens por minuto de um endereço',
  },
};

/** What stops the server from starting, or from storing. */
export const serverProblems: typeof en.serverProblems = {
  'unknown-flag': (flag) => `${quote(flag)} não é uma opção. Veja a lista com --help.`,
  'no-value': (flag) => `--${flag} precisa de um valor.`,
  'bad-origin': (text) =>
    `--allow-origin recebe uma origem como https://example.org, não ${quote(text)}.`,
  'bad-proxy': (text) =>
    `--trust-proxy recebe um endereço como 127.0.0.1 ou 10.0.0.0/8, não ${quote(text)}.`,
  'bad-prefix': (text) => `--id-prefix recebe até 8 letras ou dígitos, não ${quote(text)}.`,
  'no-site': (folder) => `--site indica ${folder}, que não existe.`,
  'cannot-listen': (it) =>
    `Não foi possível escutar em ${it.host}, porta ${it.port} (${it.reason}). Tente outro --port ou --host.`,
  'data-in-use': 'Outro servidor está usando esta pasta. Pare-o ou dê a este o seu próprio --data.',
  'no-database': 'Não há banco de dados aqui. Indique a pasta dele com --data.',
  'damaged-database':
    'Este banco de dados está danificado ou não é um banco de mesas. Ele ficou como estava. Restaure um backup ou mova a pasta para começar do zero.',
  'newer-database': (it) =>
    `Este banco de dados é da versão ${it.found}, e este servidor lê até a versão ${it.known}. Ele ficou como estava. Atualize o Fliperama.`,
  'disk-full':
    'O disco está cheio. O que foi gravado está a salvo, e as jogadas serão recusadas até haver espaço.',
  'cannot-write': (reason) =>
    `Não foi possível gravar aqui (${reason}). Confira o espaço livre no disco e as permissões da pasta.`,
  'backup-exists': 'Este arquivo já existe. Um backup precisa de um nome novo.',
};
