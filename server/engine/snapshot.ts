import { statSync } from 'node:fs';
import type { Cache } from '../corpus/cache';
import type { CorpusFile } from '../corpus/file';
import { assetPath } from '../support/assets';
import { holds } from './analyse';
import type { Analysis } from './analysis';
import type { Library, Shelved } from './library';
import type { EntryOptions } from './read-files';
import type { Root } from './roots';

/** A file each, so that the entries can be written while they are analysed. */
interface Parts {
  shelf: Map<string, Shelved>;
  analysis: Omit<Analysis, 'files'> & {
    files: (Omit<CorpusFile, 'entry'> & { path: string; digest: string })[];
  };
}

/** What the cache holds of some folders: their entries as on disk, and an analysis of those. */
export class Snapshot {
  /** With a part's name, its key in the cache. */
  readonly name: string;
  /** All else that shapes an entry. A snapshot of another version is replaced, not kept beside. */
  private readonly version: string;
  private stored?: WeakRef<Analysis>;
  private writing = Promise.resolve();

  constructor(
    private readonly cache: Cache | undefined,
    roots: Root[],
    options: EntryOptions,
    l10nBundle: string | undefined,
  ) {
    this.name = JSON.stringify([roots, options.mode]);
    this.version = JSON.stringify([thisBuild(), l10nBundle, options]);
  }

  equals(other: Snapshot): boolean {
    return this.name === other.name && this.version === other.version;
  }

  /** Fills the library's shelf, and gives the analysis, with its objects if they are wanted. */
  async load(library: Library, objects: boolean): Promise<Analysis | undefined> {
    const [shelf, stored] = await Promise.all([this.read('shelf'), this.read('analysis')]);
    if (!shelf) return undefined;
    library.shelf = shelf;
    // The two parts may come from different runs.
    if (!stored?.files.every(({ path, digest }) => shelf.get(path)?.digest === digest)) {
      return undefined;
    }
    const files = stored.files.map(({ path, terms, leftOut, earlierStarts }) => ({
      entry: shelf.get(path)!.entry,
      terms,
      leftOut,
      earlierStarts,
    }));
    const analysis = { ...stored, files };
    if (!objects) analysis.objects = analysis.vectors = undefined;
    this.stored = new WeakRef(analysis);
    return analysis;
  }

  /** Writes what is new. An analysis that has seen unsaved text is never written. */
  save(library: Library, analysis: Analysis | undefined): Promise<void> {
    if (library.unsaved) this.write('shelf', library.shelf);
    library.unsaved = false;
    const isNew = analysis?.settled && analysis !== this.stored?.deref();
    if (isNew && holds(analysis, library.entries())) {
      this.stored = new WeakRef(analysis);
      const files = analysis.files.map(({ entry: { path }, ...file }) => ({
        path,
        digest: library.shelf.get(path)!.digest,
        ...file,
      }));
      this.write('analysis', { ...analysis, files });
    }
    return this.writing;
  }

  private async read<Part extends keyof Parts>(part: Part): Promise<Parts[Part] | undefined> {
    const stored = await this.cache?.read<{ version: string; value: Parts[Part] }>(
      part + this.name,
    );
    return stored?.version === this.version ? stored.value : undefined;
  }

  private write<Part extends keyof Parts>(part: Part, value: Parts[Part]): void {
    const writing = this.cache?.write(part + this.name, { version: this.version, value });
    this.writing = this.writing.then(() => writing);
  }
}

let build: number[] | undefined;

/** Stands for this build of Keii, since another's cache may be laid out or scored differently. */
function thisBuild(): number[] {
  if (build) return build;
  const { size, mtimeMs, ctimeMs } = statSync(assetPath('worker.js'));
  return (build = [size, mtimeMs, ctimeMs]);
}
