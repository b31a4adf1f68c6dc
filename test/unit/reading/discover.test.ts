import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { comparePaths, discover, isReadable } from '../../../server/reading/discover';
import { LIMITS } from '../../../server/reading/limits';

function folder(files: string[], contents: Record<string, string> = {}) {
  const root = mkdtempSync(path.join(tmpdir(), 'keii-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of [...files, ...Object.keys(contents)]) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), contents[file] ?? 'text');
  }
  return root;
}

async function list(root: string, filter = {}) {
  const { files, problems } = await discover(root, { include: [], exclude: [], ...filter });
  return {
    files: files.map((file) => file.path),
    problems: problems.map((problem) => problem.path),
  };
}

test('documents are listed in natural order, and foreign ones named', async () => {
  const documents = ['a #1%/B.TXT', '第1回.md', '第２回.docx', '第三回.md', '第10回.pdf'];
  const others = [
    '.git/a.txt',
    'node_modules/a/b.md',
    'LICENSE.md',
    'package.json',
    'package-lock.json',
    '~$a.docx',
    'a.ts',
    'a.png',
    'txt',
  ];
  expect(await list(folder([...documents, ...others, 'a.xlsx']))).toEqual({
    files: documents,
    problems: ['a.xlsx'],
  });
  expect([isReadable('a/b.Md'), isReadable('a.md/b')]).toEqual([true, false]);
});

test('minutes about licences are no licence', async () => {
  expect((await list(folder(['license-review-2024-03-05.md', 'LICENSE-MIT.txt']))).files).toEqual([
    'license-review-2024-03-05.md',
  ]);
});

test('nested .gitignore files and globs choose the files', async () => {
  const root = folder(['a.md', 'a.txt', 'out/b.md', 'sub/keep.txt', 'sub/c.txt', 'old [1]/d.md'], {
    '.gitignore': '*.txt\r\nout/\r\n',
    'sub/.gitignore': '!keep.txt',
  });
  expect((await list(root)).files).toEqual(['a.md', 'old [1]/d.md', 'sub/keep.txt']);
  expect((await list(root, { exclude: ['**/sub', 'old [1]/', ''] })).files).toEqual(['a.md']);
  expect((await list(root, { include: ['./sub'] })).files).toEqual(['sub/keep.txt']);
  expect((await list(root, { include: ['*.md'] })).files).toEqual(['a.md', 'old [1]/d.md']);
});

test('one file is a root, and its stamp follows its content', async () => {
  const file = path.join(folder(['a.md']), 'a.md');
  const stamp = async () => (await discover(file, { include: [], exclude: [] })).files[0].stamp;
  const before = await stamp();
  expect(await stamp()).toBe(before);
  writeFileSync(file, 'longer');
  expect(await stamp()).not.toBe(before);
  expect(await list(file)).toEqual({ files: ['a.md'], problems: [] });
  expect(await list(`${file}.gone`)).toEqual({ files: [], problems: ['a.md.gone'] });
});

test.skipIf(process.platform === 'win32')(
  'loops, pipes and giants are named, and links followed once',
  async () => {
    const root = folder(['sub/a.md', 'huge.txt']);
    truncateSync(path.join(root, 'huge.txt'), LIMITS.fileBytes + 1);
    execFileSync('mkfifo', [path.join(root, 'pipe.txt')]);
    const links = {
      'sub/loop': root,
      again: 'sub',
      'again.md': 'sub/a.md',
      'self.md': 'self.md',
      shared: folder(['b.md']),
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, path.join(root, name));
    expect(await list(root)).toEqual({
      files: ['shared/b.md', 'sub/a.md'],
      problems: ['huge.txt', 'pipe.txt', 'self.md', 'sub/loop'],
    });
  },
);

test('natural order is a total order', async () => {
  const name = fc.string({ unit: fc.constantFrom(...'012０十二a/.回'), maxLength: 5 });
  await fc.assert(
    fc.property(fc.uniqueArray(name, { maxLength: 8 }), (names) =>
      names
        .sort(comparePaths)
        .every(
          (a, at) =>
            comparePaths(a, a) === 0 &&
            names.slice(at + 1).every((b) => comparePaths(a, b) < 0 && comparePaths(b, a) > 0),
        ),
    ),
    { seed: 1, numRuns: 2000 },
  );
});
