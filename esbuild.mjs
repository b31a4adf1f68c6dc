import { mkdir, rm } from 'node:fs/promises';
import * as esbuild from 'esbuild';
import { require } from 'tsx/cjs/api';

const shared = { bundle: true, outdir: 'dist', logLevel: 'warning', metafile: true };
// The editor runs the engine on its own Node, which is 22 in the oldest that Keii supports.
const node = { ...shared, platform: 'node', target: 'node22', mainFields: ['module', 'main'] };
// For what is mostly libraries. Names are kept for stack traces.
const compact = { ...node, minifyWhitespace: true, minifySyntax: true };

/**
 * Each of these is a bundle of its own in `dist/lib`, which is read when the code that imports it
 * first runs. Every thread would otherwise parse them all as it starts.
 */
const LIBRARIES = [
  'csv-parse/sync',
  'encoding-japanese',
  'htmlparser2',
  'ignore',
  'mammoth',
  'ml-matrix',
  'pdfjs-dist/legacy/build/pdf.mjs',
  'pdfjs-dist/legacy/build/pdf.worker.mjs',
  'picomatch',
  'proper-lockfile',
  'word-extractor',
];
const libraryFile = (name) => `lib/${name.replaceAll('/', '-')}`;
const withoutLibraries = {
  supported: { 'dynamic-import': false },
  plugins: [
    {
      name: 'libraries',
      setup: (build) =>
        build.onResolve({ filter: /^[^.]/ }, ({ path }) =>
          LIBRARIES.includes(path) ? { path: `./${libraryFile(path)}.js`, external: true } : null,
        ),
    },
  ],
};

const bundles = [
  {
    ...node,
    ...withoutLibraries,
    entryPoints: {
      server: 'server/lsp/main.ts',
      cli: 'server/cli/main.ts',
      worker: 'server/engine/worker.ts',
      formats: 'server/reading/formats/main.ts',
    },
  },
  {
    ...compact,
    entryPoints: Object.fromEntries(LIBRARIES.map((name) => [libraryFile(name), name])),
  },
  {
    ...compact,
    external: ['vscode'],
    entryPoints: {
      extension: 'client/extension.ts',
      // Loaded by path when first needed.
      charts: 'client/webview/render.ts',
      'sentence-model': 'server/embedding/sentence-model/main.ts',
    },
  },
  {
    ...shared,
    platform: 'browser',
    minify: true,
    loader: { '.ttf': 'dataurl' },
    entryPoints: {
      webview: 'client/webview/main.tsx',
      report: 'client/webview/report.tsx',
    },
  },
];

/** Each step writes files into `dist/` that are not bundles. */
const steps = ['kernel', 'dictionary', 'reading', 'rasterizer', 'runtime', 'notices'];

await rm('dist', { recursive: true, force: true });
await mkdir('dist');
const results = await Promise.all(bundles.map((options) => esbuild.build(options)));
const inputs = results.flatMap((result) => Object.keys(result.metafile.inputs));
for (const step of steps) {
  const { build } = require(`./build/${step}.ts`, import.meta.url);
  await build({ outDir: 'dist', inputs });
}
