/** Gives every property test a fixed seed. Set FLIPERAMA_TEST_SEED to explore other cases. */
const { configureGlobal } = require('fast-check');

configureGlobal({ seed: Number(process.env.FLIPERAMA_TEST_SEED ?? 1980) });
