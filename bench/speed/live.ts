// The rows that time the language server.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Mark } from '../../server/protocol/results';
import { seededRandom } from '../../server/support/random';
import { Editor, TOP } from './editor';
import { type Inputs, textFiles } from './inputs';
import { DIST, emptyCache } from './processes';
import { atLeast, atMost, percentile, rounded, type Row } from './table';

const EDITS = 60;
const random = seededRandom(1);
const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)];

interface OpenFile {
  uri: string;
  version: number;
  lines: string[];
}

export async function* sample(inputs: Inputs): AsyncGenerator<Row> {
  const { editor, seconds } = await start(path.join(DIST, '..', 'sample'), emptyCache(inputs));
  await editor.close();
  yield {
    what: 'the sample, from starting the server to filled trees',
    measured: `${rounded(seconds)} s`,
    target: atMost(seconds, 1, ' s'),
  };
}

/** Opens a folder cold, opens it again, and works in it. */
export async function* session(
  inputs: Inputs,
  name: string,
  folder: string,
  limits: { editMs: number; megabytes: number },
): AsyncGenerator<Row> {
  const cache = emptyCache(inputs);
  const cold = await start(folder, cache);
  const coldMegabytes = cold.editor.megabytes();
  await cold.editor.close();
  const { editor, seconds } = await start(folder, cache);
  yield {
    what: `reopening ${name}, to filled trees`,
    measured: `${rounded(seconds)} s`,
    beside: `cold: ${rounded(cold.seconds)} s, words after ${rounded(cold.wordSeconds)} s`,
    target: atLeast(cold.seconds / seconds, 5, 'x as fast'),
  };

  try {
    const file = await openMiddleFile(editor, folder);
    const { terms } = editor.status!.corpus!;
    const marksNow = async (): Promise<Mark[]> =>
      (await editor.ask('marks', { ...file, top: terms }))!;
    const idle = await browse(editor, file, await marksNow(), (round) => round < 60);
    const edits = await edit(editor, file);
    await editor.settled();
    const editingMegabytes = editor.megabytes();
    const marks = await marksNow();
    await editor.ask('rerun', {});
    await editor.until(({ phase }) => phase !== 'settled');
    const busy = await browse(editor, file, marks, () => editor.status!.phase !== 'settled');
    for (const kind in idle) {
      const [calm, indexing] = [idle, busy].map((times) => percentile(times[kind], 0.95));
      yield {
        what: `${kind}, ${name}, p95`,
        measured: `${rounded(calm)} ms; while indexing ${rounded(indexing)} ms`,
        target: atMost(Math.max(calm, indexing), 20, ' ms'),
      };
    }
    for (const [list, times] of Object.entries(edits)) {
      yield {
        what: `one edit to new ${list}, ${name}, p95`,
        measured: `median ${rounded(percentile(times, 0.5))} ms`,
        target: atMost(percentile(times, 0.95), limits.editMs, ' ms'),
      };
    }
    yield {
      what: `the server's peak memory, ${name}`,
      measured: `cold: ${Math.round(coldMegabytes)} MB; reopened and edited: ${Math.round(editingMegabytes)} MB`,
      target: atMost(Math.max(coldMegabytes, editingMegabytes), limits.megabytes, ' MB'),
    };
    yield {
      what: `the same after a rerun, ${name}`,
      measured: 'the old results stay on show meanwhile',
      target: atMost(editor.megabytes(), limits.megabytes, ' MB'),
    };
  } finally {
    await editor.close();
  }
}

/** From starting the server to the answers that fill the trees of words and of objects. */
async function start(
  folder: string,
  cache: string,
): Promise<{ editor: Editor; wordSeconds: number; seconds: number }> {
  const began = performance.now();
  const editor = new Editor();
  await editor.open(folder, cache);
  await editor.until(({ hasWords }) => hasWords);
  await Promise.all([editor.ask('trends', { top: 15 }), editor.ask('topics', { top: TOP })]);
  const wordSeconds = (performance.now() - began) / 1000;
  await editor.until(({ hasObjects }) => hasObjects);
  await editor.ask('objects', { top: TOP });
  return { editor, wordSeconds, seconds: (performance.now() - began) / 1000 };
}

async function openMiddleFile(editor: Editor, folder: string): Promise<OpenFile> {
  const files = textFiles(folder);
  const absolute = files[files.length >> 1];
  const text = readFileSync(absolute, 'utf8');
  const file = { uri: pathToFileURL(absolute).href, version: 1 };
  const textDocument = { ...file, languageId: 'plaintext', text };
  await editor.connection.sendNotification('textDocument/didOpen', { textDocument });
  await sleep(1000);
  await editor.settled();
  return { ...file, lines: text.split('\n') };
}

/** Milliseconds for each kind of request, asked about one marked term after another. */
async function browse(
  editor: Editor,
  { uri, version }: OpenFile,
  marks: Mark[],
  goesOn: (round: number) => boolean,
): Promise<Record<string, number[]>> {
  const hover = ({ range }: Mark): Promise<unknown> =>
    editor.connection.sendRequest('textDocument/hover', {
      textDocument: { uri },
      position: range.start,
    });
  const children = [
    () => editor.ask('objects', { top: TOP }),
    () => editor.ask('topics', { top: TOP }),
    ({ term }: Mark) => editor.ask('card', { term }),
  ];
  const requests: Record<string, (mark: Mark) => Promise<unknown>> = {
    hover,
    decorations: () => editor.ask('marks', { uri, version, top: TOP }),
    "a tree's children": (mark) => pick(children)(mark),
  };
  const times: Record<string, number[]> = {};
  for (let round = 0; round === 0 || goesOn(round); round++) {
    for (const [kind, request] of Object.entries(requests)) {
      await sleep(10);
      const began = performance.now();
      if (!(await request(pick(marks)))) throw new Error(`No answer for ${kind}`);
      (times[kind] ??= []).push(performance.now() - began);
    }
  }
  return times;
}

/** Milliseconds from typing a sentence about the first object until each list counts it. */
async function edit(editor: Editor, file: OpenFile): Promise<Record<string, number[]>> {
  const terms = (await editor.ask('words', { top: 500 })).map(({ term }) => term);
  const [{ term }] = await editor.ask('objects', { top: 1 });
  const figures = {
    words: async () =>
      (await editor.ask('words', { top: TOP })).find((row) => row.term === term)!.bm25,
    objects: async () =>
      (await editor.ask('objects', { top: TOP })).find((row) => row.term === term)!.mentions,
  };
  const sentenceEnds = file.lines.flatMap((text, line) => (text.endsWith('。') ? [line] : []));
  const times: Record<string, number[]> = { words: [], objects: [] };
  for (let count = 0; count < EDITS; count++) {
    // Some edits come just as the whole folder is being scored again, after a pause.
    await sleep(count % 10 === 9 ? 1200 : 100);
    const before = { words: await figures.words(), objects: await figures.objects() };
    const line = pick(sentenceEnds);
    const position = { line, character: file.lines[line].length };
    const text = `${pick(terms)}の${term}について、${pick(terms)}と${pick(terms)}を比べます。`;
    const began = performance.now();
    const { revision } = editor.status!;
    await editor.connection.sendNotification('textDocument/didChange', {
      textDocument: { uri: file.uri, version: ++file.version },
      contentChanges: [{ range: { start: position, end: position }, text }],
    });
    for (const list of ['words', 'objects'] as const) {
      await editor.until(
        async (status) => status.revision > revision && (await figures[list]()) !== before[list],
      );
      times[list].push(performance.now() - began);
    }
  }
  return times;
}
