import { isDeepStrictEqual } from 'node:util';
import { type Entry, hasText, textOf } from '../corpus/entry';
import type { IsoDate } from '../protocol/dates';
import type { Problem } from '../protocol/results';
import type { Settings } from '../protocol/settings';
import { discover } from '../reading/discover';
import { memoized } from '../support/memo';
import { readInBatches } from './read-batches';
import type { EntryOptions } from './read-files';
import { looseSpelling, resultPath, type Root } from './roots';
import type { Task } from './task';

/** A file on disk as it was last read. */
export interface Shelved {
  /** While this stays the same, the file is not opened again. */
  stamp: string;
  /** While this stays the same, it is not parsed again. */
  digest: string;
  entry: Entry;
}

interface Source {
  path: string;
  absolute: string;
  size: number;
  stamp: string;
  date?: IsoDate;
}

/** The text of an open editor. An edit makes a new draft. */
export interface Draft {
  readonly text: string;
}

/** The entries of the files: from disk, or from an editor where one has changed the text. */
export class Library {
  /** By path. */
  shelf = new Map<string, Shelved>();
  /** Whether the shelf has changed since it was last cached. */
  unsaved = false;
  private sources: Source[] = [];
  private skipped: Problem[] = [];
  /** By path: files that aren't tried again until they change. One that has vanished has no message. */
  private readonly failures = new Map<string, { stamp: string; message?: string }>();
  private readonly edited = new WeakMap<Draft, { entry?: Entry; date?: IsoDate }>();

  constructor(
    private readonly roots: Root[],
    readonly options: EntryOptions,
  ) {}

  /** Finds out which files there are. `dates` are those that the user has set, by path. */
  async list(settings: Settings, dates: Record<string, IsoDate>): Promise<void> {
    const { roots } = this;
    const { include, exclude, excludeIn } = settings;
    const found = await Promise.all(
      roots.map(({ absolute }) =>
        discover(absolute, { include, exclude: [...exclude, ...(excludeIn?.[absolute] ?? [])] }),
      ),
    );
    // The tuning file may have been written where names are spelt another way.
    const dateOf = new Map(Object.entries(dates).map(([path, date]) => [path.normalize(), date]));
    this.sources = found.flatMap(({ files }, root) =>
      files.map(({ path: relative, absolute, size, stamp }) => {
        const path = roots[root].prefix + relative;
        const date = dateOf.get(path.normalize());
        return { path, absolute, size, date, stamp: `${stamp} ${date}` };
      }),
    );
    this.skipped = found.flatMap(({ problems }, root) =>
      problems.map((problem) => ({ ...problem, path: roots[root].prefix + problem.path })),
    );
    const paths = new Set(this.sources.map(({ path }) => path));
    for (const path of this.shelf.keys()) {
      if (!paths.has(path)) this.unsaved = this.shelf.delete(path);
    }
    for (const [path, { message }] of this.failures) {
      if (!message || !paths.has(path)) this.failures.delete(path);
    }
  }

  forgetFailures(): void {
    this.failures.clear();
  }

  /** The path as the disk spells it, which an editor may not: in NFD, or in another case. */
  spellingOnDisk(path: string): string {
    if (this.shelf.has(path)) return path;
    return looseSpellings(this.sources).get(looseSpelling(path)) ?? path;
  }

  /** The size of the listed files that have changed since they were read. */
  bytesToRead(): number {
    return this.changed().reduce((bytes, { size }) => bytes + size, 0);
  }

  /** Reads what has changed, and gives the entries. `open` has the drafts by absolute path. */
  async read(open: Map<string, Draft>, task: Task): Promise<Entry[]> {
    await this.readDisk(task);
    const drafts = new Map<string, Draft>();
    for (const [absolute, draft] of open) {
      const path = resultPath(this.roots, absolute);
      if (path !== undefined) drafts.set(this.spellingOnDisk(path), draft);
    }
    await this.readDrafts(drafts, task);
    return this.entries().map((saved) => {
      const draft = drafts.get(saved.path);
      const edited = draft && differs(draft, saved) && this.edited.get(draft)?.entry;
      return edited && !isDeepStrictEqual(edited.units, saved.units) ? edited : saved;
    });
  }

  /** Of the files on disk, in path order. */
  entries(): Entry[] {
    return this.sources.flatMap(({ path }) => this.shelf.get(path)?.entry ?? []);
  }

  /** Of the files that have no entry. */
  problems(): Problem[] {
    const failed = this.sources.flatMap(({ path }): Problem[] => {
      const message = this.failures.get(path)?.message;
      return message ? [{ path, message, kind: 'skipped' }] : [];
    });
    return [...this.skipped, ...failed];
  }

  private async readDisk(task: Task): Promise<void> {
    const files = this.changed().map((file) => ({
      ...file,
      known: this.shelf.get(file.path)?.digest,
    }));
    await readInBatches(files, this.options, task, ({ path, stamp }, result) => {
      if ('failed' in result) {
        this.failures.set(path, { stamp, message: result.message });
        if (this.shelf.delete(path)) this.unsaved = true;
      } else {
        this.failures.delete(path);
        const entry = result.entry ?? this.shelf.get(path)!.entry;
        this.shelf.set(path, { stamp, digest: result.digest, entry });
        this.unsaved = true;
      }
    });
  }

  /** Reads the drafts, by path, that are new or have been given another date. */
  private async readDrafts(drafts: Map<string, Draft>, task: Task): Promise<void> {
    const files = this.sources.flatMap((source) => {
      const draft = drafts.get(source.path);
      const saved = draft && this.shelf.get(source.path)?.entry;
      if (!saved || !differs(draft, saved)) return [];
      const isRead = this.edited.has(draft) && this.edited.get(draft)!.date === source.date;
      return isRead ? [] : [{ ...source, text: draft.text }];
    });
    await readInBatches(files, this.options, task, ({ path, date }, result) => {
      this.edited.set(drafts.get(path)!, {
        date,
        entry: 'failed' in result ? undefined : result.entry,
      });
    });
  }

  private changed(): Source[] {
    return this.sources.filter(
      ({ path, stamp }) => (this.failures.get(path) ?? this.shelf.get(path))?.stamp !== stamp,
    );
  }
}

/** Whether an editor decoded the file wrongly: it then shows marks of damage that the file lacks. */
export function isGarbled(text: string, saved: Entry): boolean {
  const damage = (of: string): number => of.split('\ufffd').length - 1;
  const shown = damage(text);
  return shown >= 3 && shown >= damage(textOf(saved)) + 3;
}

function differs({ text }: Draft, saved: Entry): boolean {
  const isBinary = saved.extracted && saved.encoding === null;
  return !isBinary && !hasText(saved, text) && !isGarbled(text, saved);
}

const looseSpellings = memoized(
  (sources: Source[]) => new Map(sources.map(({ path }) => [looseSpelling(path), path])),
);
