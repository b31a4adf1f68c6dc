import { isDeepStrictEqual } from 'node:util';
import type { Cache } from '../corpus/cache';
import type { Problem, Progress } from '../protocol/results';
import type { Scope, Settings } from '../protocol/settings';
import { NO_TUNING } from '../protocol/tuning';
import { readTuning } from '../stored/tuning';
import type { TuningFile } from '../stored/tuning-parse';
import type { TermMode } from '../terms/types';
import { analyseObjects, analyseWords, holds, isSameScope, type Plan } from './analyse';
import type { Analysis } from './analysis';
import { basisKey, type BasisPlan } from './basis';
import { type Draft, Library } from './library';
import type { Pool } from './pool';
import { vectorSource } from './pretrained';
import { prepareQueries } from './queries/prepare';
import type { Root } from './roots';
import { updateObjects } from './score-objects';
import { dropLedger } from './score-words';
import { Snapshot } from './snapshot';
import { Task } from './task';
import { updateAnalysis } from './update';

/** What the user has asked for. */
export interface Wishes {
  roots: Root[];
  settings: Settings;
  scope: Scope;
  /** The texts of the open editors, by absolute path. */
  drafts: Map<string, Draft>;
}

/** An analysis that is fit to show. */
export interface Results {
  analysis: Analysis;
  /** Those that it was made with. */
  settings: Settings;
  /** Of the files that have no entry. */
  problems: Problem[];
}

export type WorkPhase = 'reading' | 'words' | 'objects' | 'updating';

export interface IndexerOptions {
  /** Whether objects are wanted as well as words. */
  objects: boolean;
  once?: boolean;
  cache: Cache | undefined;
  l10nBundle?: string;
  pool: Pool;
  /** For small changes, which must not wait behind a long job. */
  quickPool: Pool;
  /** Also called whenever the results change. */
  onPhase(phase: WorkPhase): void;
  onProgress(progress: Progress): void;
}

/** Up to this many bytes are read at once, beside whatever the other workers are doing. */
const QUICK_BYTES = 1_000_000;

export const NO_TUNING_FILE: TuningFile = { tuning: NO_TUNING, mistakes: [], text: '' };

/** Takes the steps from the user's wishes to an analysis, and keeps what each gave. */
export class Indexer {
  tuningFile = NO_TUNING_FILE;
  library?: Library;
  results?: Results;
  /** The latest of the library's entries. One from the cache is not yet among the results. */
  private analysis?: Analysis;
  private snapshot?: Snapshot;
  /** Terms whose objects lag behind an edit. */
  private readonly touched = new Set<number>();
  private tuningRead = Promise.resolve();

  constructor(private readonly options: IndexerOptions) {}

  /** Looks at the disk again. `retry` tries unreadable files again; `afresh` reads every file. */
  async list(
    wishes: Wishes,
    { retry, afresh }: Record<'retry' | 'afresh', boolean>,
  ): Promise<void> {
    const { roots, settings } = wishes;
    const { cache, l10nBundle, objects } = this.options;
    await this.readTuning(roots);
    const { keep, dates } = this.tuningFile.tuning;
    const options = { mode: termMode(settings, objects), keep, columns: settings.columns };

    const snapshot = new Snapshot(cache, roots, options, l10nBundle);
    if (afresh || !this.snapshot?.equals(snapshot)) {
      // The user may well come back to the other folder or preset.
      if (snapshot.name !== this.snapshot?.name) await this.save();
      const library = new Library(roots, options);
      this.analysis = afresh ? undefined : await snapshot.load(library, objects);
      // With nothing cached, threads are sure to be needed. They start while the files are listed.
      if (library.shelf.size === 0) this.options.pool.warmUp(2);
      this.library = library;
      this.snapshot = snapshot;
    }
    if (retry) this.library!.forgetFailures();
    await this.library!.list(settings, dates);
  }

  /** Reads one after another, so that an older reading never replaces a newer. */
  readTuning([home]: Root[]): Promise<void> {
    return (this.tuningRead = this.tuningRead.then(async () => {
      const file = home ? await readTuning(home.folder) : NO_TUNING_FILE;
      if (!isDeepStrictEqual(file, this.tuningFile)) this.tuningFile = file;
    }));
  }

  /** Moves the word scores on show by what has changed, if that is little, and says whether it did. */
  async followWords(wishes: Wishes, signal: AbortSignal): Promise<boolean> {
    if (!this.isOnShow(wishes) || this.library!.bytesToRead() > QUICK_BYTES) return false;
    const task = new Task(this.options.quickPool, this.options.cache, signal);
    const entries = await this.library!.read(wishes.drafts, task);
    if (!holds(this.analysis!, entries)) {
      // The vocabulary takes in the edit's words, even if the update gets no further than that.
      this.analysis = { ...this.analysis!, settled: false };
      const update = await updateAnalysis(this.analysis, entries, task.pace);
      if (!update) return false;
      for (const term of update.touched) this.touched.add(term);
      this.analysis = update.analysis;
    }
    this.show(wishes, task, 'updating');
    return true;
  }

  async followObjects(wishes: Wishes, signal: AbortSignal): Promise<void> {
    if (this.touched.size === 0) return;
    const task = this.task(signal, false);
    const objects = await updateObjects(this.analysis!, this.touched, task);
    this.touched.clear();
    this.analysis = { ...this.analysis!, objects };
    this.show(wishes, task, 'updating');
  }

  /** Whether the whole-folder statistics are behind the edits. */
  get lags(): boolean {
    return this.analysis?.settled === false;
  }

  /** Brings the analysis to what a cold run gives. */
  async settle(wishes: Wishes, signal: AbortSignal, withProgress: boolean): Promise<void> {
    const { objects, once, onPhase } = this.options;
    // Results that are still roughly right stay on show until the new ones are whole.
    const quietly = this.isOnShow(wishes) && (!objects || this.analysis!.objects !== undefined);
    const task = this.task(signal, withProgress || !quietly);

    onPhase(quietly ? 'updating' : 'reading');
    const plan: Plan = {
      ...this.basisPlan(wishes),
      scope: wishes.scope,
      vectors: await vectorSource(objects ? wishes.settings.vectors : '', task),
    };
    const entries = await this.library!.read(wishes.drafts, task);
    if (!quietly) onPhase('words');
    let analysis = await analyseWords(entries, plan, this.analysis, task);
    if (once) dropLedger(analysis.whole);
    if (objects) {
      if (!quietly && !analysis.objects) {
        this.analysis = analysis;
        this.show(wishes, task, 'objects');
      }
      analysis = await analyseObjects(analysis, plan, task);
    }
    // What is on show meanwhile keeps answering at once.
    if (quietly) await prepareQueries(analysis, task.pace);
    this.touched.clear();
    this.analysis = analysis;
    this.show(wishes, task);
  }

  /** Writes the cache, unless it is up to date. */
  async save(): Promise<void> {
    await this.snapshot?.save(this.library!, this.analysis);
  }

  private basisPlan({ settings }: Wishes): BasisPlan {
    return { mode: this.library!.options.mode, settings, tuning: this.tuningFile.tuning };
  }

  /** Whether the results are of this library, scope and settings, though maybe of older text. */
  private isOnShow(wishes: Wishes): boolean {
    const { analysis } = this;
    return (
      analysis?.basis.key === basisKey(this.basisPlan(wishes)) &&
      analysis.basis === this.results?.analysis.basis &&
      isSameScope(analysis.words.scope, wishes.scope) &&
      isSameScope(this.results.analysis.words.scope, wishes.scope)
    );
  }

  private show({ settings }: Wishes, { signal }: Task, phase?: WorkPhase): void {
    signal?.throwIfAborted();
    this.results = { analysis: this.analysis!, settings, problems: this.library!.problems() };
    if (phase) this.options.onPhase(phase);
  }

  private task(signal: AbortSignal, withProgress: boolean): Task {
    const { pool, cache, onProgress } = this.options;
    return new Task(pool, cache, signal, withProgress ? onProgress : undefined);
  }
}

function termMode({ tokenizer, preset }: Settings, objects: boolean): TermMode {
  if (tokenizer === 'whitespace') return 'whitespace';
  if (preset === 'default') return 'compounds';
  return objects ? 'words' : 'nouns';
}
