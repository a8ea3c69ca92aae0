/** Measures the group named as the argument, and prints its rows of the table. */

/** @type {{ rows(): AsyncIterable<import('./measure.mjs').Row> }} */
const { rows } = await import(`./${process.argv[2]}.mjs`);
for await (const { work, measured, target = '', met = true } of rows()) {
  console.log(`| ${work} | ${measured} | ${target}${met ? '' : ' (**missed**)'} |`);
}
