// What few runs need, and Node would take long over. `require` is the one way to load a file late, without awaiting it,
// that bundlers also follow. This is copied to `dist/node`, which lies as deep, so the paths hold there.

module.exports = {
  analyses: () => require('../../data/analyses.json'),
  bees: () => require('../../data/bees.json'),
  fastPng: () => require('../../dist/node/fast-png.cjs'),
  fflate: () => require('../../dist/node/fflate.cjs'),
  pako: () => require('../../dist/node/pako.cjs'),
};
