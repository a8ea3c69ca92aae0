/** What a player can type besides an action. */

const requests = {
  quit: /^(q|quit|exit|sair)$/i,
  rules: /^(\?|help|rules|ajuda|regras)$/i,
  hint: /^(h|hints?|dicas?)$/i,
  undo: /^(u|undo|desfazer)$/i,
  replay: /^(replay|rever)$/i,
  review: /^(review|an[aá]lise)$/i,
};

/** Something asked of the program rather than of the diver. */
type Request = keyof typeof requests;

/** The request in a typed line of either language, if it is one. */
export function parseRequest(text: string): Request | undefined {
  return (Object.keys(requests) as Request[]).find((request) => requests[request].test(text));
}
