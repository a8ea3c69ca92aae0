/** The script in a handout, which `tools/handout/plugin.mjs` builds. */
declare module 'virtual:handout-script' {
  const script: string;
  export default script;
}
