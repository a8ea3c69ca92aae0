/** The Trusted Types policies. A page may allow each name once, so all of our scripts share them. */

interface Policy {
  createHTML(text: string): string;
  createScriptURL(address: string): string;
}

const page = globalThis as {
  trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
  [policy: symbol]: Policy | undefined;
};

/** The policy of this name, if the page allows it. Only our templates and scripts go through it. */
function sharedPolicy(name: string): Policy | undefined {
  const rules: Policy = { createHTML: (text) => text, createScriptURL: (address) => address };
  try {
    return (page[Symbol.for(`fliperama:${name}`)] ??= page.trustedTypes?.createPolicy(name, rules));
  } catch {
    return undefined;
  }
}

/** The policy of the Lit in a script: Lit's own, unless the page's Lit has taken that name. */
export function litPolicy(): Policy | undefined {
  return sharedPolicy('lit-html') ?? sharedPolicy('fliperama');
}

/** The address of one of our scripts or workers, as the policy `fliperama` vouches for it. */
export function trustedAddress(address: string): string {
  return sharedPolicy('fliperama')?.createScriptURL(address) ?? address;
}
