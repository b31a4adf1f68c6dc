import { EventEmitter } from 'node:events';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as l10n from '@vscode/l10n';
import { Cache } from '../corpus/cache';
import type { CorpusFile } from '../corpus/file';
import type { Ask, QueryName, QueryParams, QueryResult } from '../protocol/queries';
import type { Progress, Status } from '../protocol/results';
import { DEFAULT_SETTINGS, type Preset, type Scope, type Settings } from '../protocol/settings';
import { TUNING_PATH, type TuningEdit } from '../protocol/tuning';
import { editTuning } from '../stored/tuning';
import type { TuningFile } from '../stored/tuning-parse';
import { pacer } from '../support/pace';
import { isSameScope } from './analyse';
import { Indexer, NO_TUNING_FILE, type Wishes, type WorkPhase } from './indexer';
import { isGarbled } from './library';
import { Pool } from './pool';
import { answer, NO_ANSWERS } from './queries/answers';
import { prepareQueries } from './queries/prepare';
import { notesOn, summaryOf } from './queries/summary';
import { absolutePath, matters, resultPath, rootsOf } from './roots';
import { Change, type Outcome, Scheduler } from './scheduler';
import { ledgerOf } from './score-words';
import { Task } from './task';
import { View } from './view';

export interface EngineOptions {
  /** Whether objects are wanted as well as words. */
  objects: boolean;
  /** No edits will come, so what only speeds them up is not kept. */
  once?: boolean;
  /** Without it nothing is cached. */
  cacheDir?: string;
  l10nBundle?: string;
}

/** For one long question. */
export interface AskOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

interface Events {
  status: [Status];
  /** Of indexing. */
  progress: [Progress];
  /** Of a fault that Keii tries to get over. */
  warning: [string];
}

/** The one way into Keii's analysis: tell it about files, and ask it questions. */
export class Engine extends EventEmitter<Events> {
  /** The latest results. They never change; new ones replace them. */
  view?: View;
  private readonly wishes: Wishes = {
    roots: [],
    settings: DEFAULT_SETTINGS,
    scope: {},
    drafts: new Map(),
  };
  private readonly cache?: Cache;
  private readonly pool: Pool;
  private readonly quickPool: Pool;
  private readonly indexer: Indexer;
  private readonly scheduler: Scheduler;
  private state: Outcome | { phase: WorkPhase | 'idle' } = { phase: 'idle' };
  private revision = 0;
  private hasWarned = false;

  constructor(readonly options: EngineOptions) {
    super();
    const { objects, once, cacheDir, l10nBundle } = options;
    this.cache = cacheDir === undefined ? undefined : new Cache(cacheDir);
    const onDeath = ({ message }: Error): void => {
      if (!this.hasWarned) this.emit('warning', message);
      this.hasWarned = true;
    };
    this.pool = new Pool({ l10nBundle }).on('death', onDeath);
    this.quickPool = new Pool({ l10nBundle }, 1).on('death', onDeath);
    this.indexer = new Indexer({
      objects,
      once,
      l10nBundle,
      cache: this.cache,
      pool: this.pool,
      quickPool: this.quickPool,
      onPhase: (phase) => this.enter({ phase }),
      onProgress: (progress) => this.emit('progress', progress),
    });
    this.scheduler = new Scheduler(this.indexer, this.wishes, (outcome) => this.end(outcome));
  }

  /** Starts on some folders, or on one file, given as absolute paths. */
  open(folders: string[], settings: Settings): void {
    const { indexer, wishes } = this;
    const roots = rootsOf(folders);
    const moved = !isDeepStrictEqual(roots, wishes.roots);
    // Results would be taken for those of the new folder or preset.
    if (moved || settings.preset !== wishes.settings.preset) indexer.results = undefined;
    if (moved) indexer.tuningFile = NO_TUNING_FILE;
    Object.assign(wishes, { roots, settings });
    this.request(Change.Wishes);
  }

  setScope(scope: Scope): void {
    this.wishes.scope = scope;
    this.request(Change.Wishes);
  }

  /** Reads every file again, past the cache. */
  rerun(): void {
    this.request(Change.Everything);
  }

  cancel(): void {
    this.scheduler.cancel();
  }

  /** Tells that something happened to these files or folders on disk. */
  diskChanged(paths: string[]): void {
    const { roots, settings } = this.wishes;
    if (paths.some((path) => path === settings.vectors || matters(roots, path))) {
      this.request(Change.Disk);
    }
  }

  /** Gives the text that an editor shows for a file or, with none, goes back to the disk's. */
  setDraft(absolute: string, text: string | undefined): void {
    if (text === undefined) this.wishes.drafts.delete(absolute);
    else this.wishes.drafts.set(absolute, { text });
    if (this.pathOf(absolute) !== undefined) this.request(Change.Draft);
  }

  /** Resolves when there is nothing more to do, with how things ended. */
  async settled(): Promise<Status> {
    await this.scheduler.idle();
    return this.status;
  }

  get status(): Status {
    const { view, state, revision } = this;
    return {
      phase: state.phase,
      revision,
      hasWords: view !== undefined,
      hasObjects: view?.analysis.objects !== undefined,
      preset: this.wishes.settings.preset,
      scope: this.wishes.scope,
      corpus: view ? summaryOf(view) : null,
      problems: view?.problems.length ?? 0,
      notes: state.phase === 'failed' ? [state.cause] : view ? notesOn(view) : [],
    };
  }

  get settings(): Settings {
    return this.wishes.settings;
  }

  readonly ask = async <Name extends QueryName>(
    name: Name,
    params: QueryParams<Name>,
    { signal, onProgress }: AskOptions = {},
  ): Promise<QueryResult<Name>> => {
    if (name === 'status') return this.status as QueryResult<Name>;
    if (!this.view) return NO_ANSWERS[name as Exclude<Name, 'status'>] as QueryResult<Name>;
    const task = new Task(this.pool, this.cache, signal, onProgress);
    return answer(this.view, name, params, task);
  };

  /** Does some work with a way to ask about the same files under either preset, once settled. */
  async underPresets<Result>(
    options: AskOptions,
    work: (askUnder: (preset: Preset) => Ask) => Promise<Result>,
  ): Promise<Result> {
    let other: Engine | undefined;
    const engineFor = (preset: Preset): Engine => {
      if (preset === this.settings.preset) return this;
      if (other) return other;
      other = new Engine(this.options);
      if (options.onProgress) other.on('progress', options.onProgress);
      options.signal?.addEventListener('abort', () => other?.cancel());
      for (const [absolute, { text }] of this.wishes.drafts) other.setDraft(absolute, text);
      const folders = this.wishes.roots.map(({ absolute }) => absolute);
      other.open(folders, { ...this.settings, preset });
      other.setScope(this.wishes.scope);
      return other;
    };
    try {
      return await work((preset) => async (name, params) => {
        const engine = engineFor(preset);
        const { phase, notes } = await engine.settled();
        options.signal?.throwIfAborted();
        if (phase === 'failed') throw new Error(notes[0]);
        if (phase === 'cancelled') throw new Error(l10n.t('The analysis was cancelled. Rerun it.'));
        return engine.ask(name, params, options);
      });
    } finally {
      await other?.close();
    }
  }

  /** The folder that holds the user's tuning and grades: the first that is open. */
  get home(): string {
    const [root] = this.wishes.roots;
    if (!root) throw new Error(l10n.t('No folder is open.'));
    return root.folder;
  }

  get tuningPath(): string | undefined {
    return this.wishes.roots.length > 0 ? path.join(this.home, TUNING_PATH) : undefined;
  }

  get tuningFile(): TuningFile {
    return this.indexer.tuningFile;
  }

  /** Stores and applies an edit, and gives the one that undoes it. */
  async tune(edit: TuningEdit): Promise<TuningEdit> {
    const undo = await editTuning(this.home, edit);
    await this.indexer.readTuning(this.wishes.roots);
    this.request(Change.Tuning);
    // What is ignored or pinned shows at once, whatever run is under way.
    this.enter(this.state);
    return undo;
  }

  pathOf(absolute: string): string | undefined {
    const found = resultPath(this.wishes.roots, absolute);
    return found && (this.indexer.library?.spellingOnDisk(found) ?? found);
  }

  absoluteOf(resultPath: string): string | undefined {
    return absolutePath(this.wishes.roots, resultPath);
  }

  /** The file as the latest results know it. */
  fileAt(absolute: string): CorpusFile | undefined {
    return this.view?.filesByPath.get(this.pathOf(absolute) ?? '');
  }

  /** The file's true encoding, if the text that an editor shows for it is garbled. */
  trueEncoding(absolute: string, text: string): string | undefined {
    const entry = this.fileAt(absolute)?.entry;
    return entry?.encoding && isGarbled(text, entry) ? entry.encoding : undefined;
  }

  /** Makes in advance what the first hover and the first edit would otherwise wait for. */
  async prepare(): Promise<void> {
    const { view } = this;
    if (!view) return;
    const pace = pacer();
    this.quickPool.warmUp(1);
    await prepareQueries(view.analysis, pace);
    if (this.view === view) ledgerOf(view.analysis.basis, view.analysis.whole);
  }

  save(): Promise<void> {
    return this.indexer.save();
  }

  /** Stops all work, and writes the cache. */
  async close(): Promise<void> {
    this.cancel();
    await this.scheduler.idle();
    this.pool.close();
    this.quickPool.close();
    await this.save();
  }

  private request(change: Change): void {
    const { phase } = this.state;
    if (phase === 'idle' && this.wishes.roots.length === 0) return this.enter({ phase });
    const wasBusy = this.scheduler.busy;
    this.scheduler.request(change);
    if (change >= Change.Wishes) this.enter({ phase: 'reading' });
    else if (!wasBusy && this.scheduler.busy) this.state = { phase: 'updating' };
  }

  private end(outcome: Outcome): void {
    // While a run goes on, the last scope's results may stand in. Now they would pass for this one's.
    const shown = this.indexer.results?.analysis.words.scope;
    if (shown && !isSameScope(shown, this.wishes.scope)) this.indexer.results = undefined;
    this.enter(outcome);
  }

  private enter(state: Engine['state']): void {
    const { results, tuningFile } = this.indexer;
    const homePrefix = this.wishes.roots[0]?.prefix ?? '';
    const next = results && { ...results, tuningFile, homePrefix };
    if (!next || !this.view?.shows(next)) {
      this.view = next && new View(next);
      this.revision++;
    }
    this.state = state;
    this.emit('status', this.status);
  }
}
