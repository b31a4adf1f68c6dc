import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { NO_TUNING, TUNING_PATH } from '../../../server/protocol/tuning';
import { editTuning, readTuning } from '../../../server/stored/tuning';
import { applyTuningEdit } from '../../../server/stored/tuning-edit';
import { parseTuning } from '../../../server/stored/tuning-parse';

function folderWith(content?) {
  const folder = mkdtempSync(path.join(tmpdir(), 'keii-tuning-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (content !== undefined) {
    mkdirSync(path.join(folder, '.keii'));
    writeFileSync(path.join(folder, TUNING_PATH), content);
  }
  return folder;
}
const ignore = (term, present = true) => ({ list: 'ignore', term, present }) as const;

describe('reading', () => {
  const stored = readFileSync('test/fixtures/tuning/version-1.json', 'utf8');

  it('takes a missing file for no tuning, and makes nothing', async () => {
    const folder = folderWith();
    expect(await readTuning(folder)).toEqual({ tuning: NO_TUNING, mistakes: [], text: '' });
    expect(readdirSync(folder)).toEqual([]);
  });

  it.each([stored, `\uFEFF${stored.replaceAll('\n', '\r\n')}`])('opens version 1', async (text) => {
    expect(await readTuning(folderWith(text))).toMatchObject({
      mistakes: [],
      tuning: {
        ignore: ['定例', '資料'],
        keep: ['姿勢制御 試験'],
        people: ['甲野'],
        pin: ['バッテリー'],
        merge: { 電池: 'バッテリー' },
        dates: { 'old/memo.txt': '2024-03-05' },
      },
    });
  });

  it('points at each mistake and applies the rest', () => {
    const text =
      '{"ignore":["a",3,""],"pins":[],"dates":{"x":"2024-02-30"},"keep":"k","ignore":[]}';
    const { tuning, mistakes } = parseTuning(text);
    expect(tuning).toEqual({ ...NO_TUNING, ignore: ['a'] });
    expect(mistakes.map(({ offset, length }) => text.substr(offset, length)).sort()).toEqual(
      ['"2024-02-30"', '"ignore"', '"k"', '"pins"', '3'].sort(),
    );
  });

  it('never throws on a cut or spliced file', async () => {
    const index = fc.nat(stored.length);
    await fc.assert(
      fc.property(index, index, fc.string(), (from, to, junk) => {
        const { tuning } = parseTuning(stored.slice(0, from) + junk + stored.slice(to));
        return tuning.ignore.every((term) => typeof term === 'string');
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('has the fields of the schema', () => {
    const { properties } = JSON.parse(readFileSync('media/tuning.schema.json', 'utf8'));
    expect(Object.keys(properties)).toEqual(['$schema', 'version', ...Object.keys(NO_TUNING)]);
  });
});

describe('editing', () => {
  it('gives an undo that restores the tuning', async () => {
    const folder = folderWith();
    await editTuning(folder, { map: 'merge', key: '__proto__', value: 'a' });
    const undo = await editTuning(folder, { map: 'merge', key: '__proto__', value: 'b' });
    await editTuning(folder, undo);
    await editTuning(folder, await editTuning(folder, ignore('x')));
    const { tuning } = await readTuning(folder);
    expect(Object.entries(tuning.merge)).toEqual([['__proto__', 'a']]);
    expect(tuning.ignore).toEqual([]);
  });

  it('leaves a comment beside its term', () => {
    const text = '{\n  "ignore": [\n    "a" // why a\n  ]\n}\n';
    const added = applyTuningEdit(text, ignore('b'));
    expect(added).toBe('{\n  "ignore": [\n    "a", // why a\n    "b"\n  ]\n}\n');
    expect(applyTuningEdit(added, ignore('b', false))).toBe(text);
  });

  it('agrees with sets and maps, and keeps every comment', async () => {
    const name = fc.constantFrom('a', 'b', '__proto__', 'constructor', '"\\', '豊洲');
    const edit = fc.oneof(
      fc.record({ list: fc.constant('ignore'), term: name, present: fc.boolean() }),
      fc.record({ map: fc.constant('merge'), key: name, value: fc.option(name, { freq: 2 }) }),
    );
    const start = fc.constantFrom(
      '',
      '// 1',
      '{/*1*/"ignore":["a"/*2*/,"b","a",],"merge":{"a":"b"/*3*/}}',
      '{\r\n"ignore":[ // 1\r\n"a", // 2\r\n"b" // 3\r\n] // 4\r\n}',
    );
    await fc.assert(
      fc.property(start, fc.array(edit, { maxLength: 20 }), (original, edits) => {
        const terms = new Set(parseTuning(original).tuning.ignore);
        const merge = new Map(Object.entries(parseTuning(original).tuning.merge));
        for (const each of edits) {
          if ('list' in each) terms[each.present ? 'add' : 'delete'](each.term);
          else merge[each.value === null ? 'delete' : 'set'](each.key, each.value);
        }
        const { tuning, mistakes, text } = parseTuning(edits.reduce(applyTuningEdit, original));
        expect(mistakes).toEqual([]);
        expect(tuning.ignore).toEqual([...terms]);
        expect(Object.entries(tuning.merge)).toEqual([...merge]);
        expect(text.match(/\/[/*] ?\d/g)).toEqual(original.match(/\/[/*] ?\d/g));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('loses nothing when edits overlap', async () => {
    const folder = folderWith();
    const terms = [...'abcdefgh'];
    await Promise.all(terms.map((term) => editTuning(folder, ignore(term))));
    expect((await readTuning(folder)).tuning.ignore.sort()).toEqual(terms);
    expect(readdirSync(path.join(folder, '.keii'))).toEqual(['tuning.json']);
  });

  it.each([
    [Buffer.from('{"ignore": ["a" "b"]}'), /not valid JSON/],
    [Buffer.from('{"version": 2, "later": true}'), /newer Keii/],
    [Buffer.from('{"ignore": ["\x92\xe8\x97\xe1"]}', 'latin1'), /not in UTF-8/],
  ])('leaves a file that it does not understand', async (bytes, cause) => {
    const folder = folderWith(bytes);
    await expect(editTuning(folder, ignore('x'))).rejects.toThrow(cause);
    expect(readFileSync(path.join(folder, TUNING_PATH))).toEqual(bytes);
  });

  it('refuses to store a date that is none', async () => {
    const edit = { map: 'dates', key: 'a.txt', value: '2024-13-01' } as const;
    await expect(editTuning(folderWith(), edit)).rejects.toThrow(/Write a date/);
  });
});
