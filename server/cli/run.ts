import { existsSync } from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import { Engine } from '../engine/engine';
import { EXIT, Failure } from './failure';
import { type FolderOptions, scopeOf, settingsOf } from './options';
import { showProgress, warn } from './output';

/** Problems beyond this many are only counted on stderr. */
const SHOWN_PROBLEMS = 20;
const SHOWN_SPEAKERS = 10;

/** Analyses a folder, reports its problems, and hands the settled engine to `work`. */
export async function withEngine(
  target: string,
  options: FolderOptions,
  wanted: { objects: boolean },
  work: (engine: Engine) => Promise<void>,
): Promise<void> {
  if (!existsSync(target)) throw new Failure(`${target}: no such file or folder`);
  for (const file of [options.vectors, options.sentenceModel]) {
    if (file && !existsSync(file)) throw new Failure(`${file}: no such file or folder`, EXIT.usage);
  }
  if (options.within && !existsSync(path.resolve(target, options.within))) {
    warn(`${options.within}: no such file or folder in ${target}`);
  }
  if (options.from && options.to && options.from > options.to) {
    throw new Failure('--from is later than --to', EXIT.usage);
  }
  const cacheDir = options.cache
    ? (options.cacheDir ?? envPaths('keii', { suffix: '' }).cache)
    : undefined;
  const engine = new Engine({ ...wanted, once: true, cacheDir });
  engine.on('progress', showProgress).on('warning', warn);
  // The entries go to disk while a core has nothing else to do.
  engine.on('status', ({ phase }) => {
    if (phase === 'words') void engine.save();
  });
  try {
    engine.open([path.resolve(target)], settingsOf(options));
    engine.setScope(scopeOf(options, target));
    const { phase, notes } = await engine.settled();
    showProgress(undefined);
    if (phase === 'failed') throw new Failure(notes[0]);

    const { problems } = await engine.ask('documents', {});
    for (const { path, message } of problems.slice(0, SHOWN_PROBLEMS)) warn(`${path}: ${message}`);
    if (problems.length > SHOWN_PROBLEMS) {
      warn(`${problems.length - SHOWN_PROBLEMS} more problems; "keii documents" lists them all`);
    }
    if (engine.view!.meetings.length === 0) throw new Failure(`${target}: found no text to read`);
    notes.forEach(warn);
    if (options.speaker) await checkSpeaker(engine, options.speaker);
    await work(engine);
  } finally {
    await engine.close();
  }
}

async function checkSpeaker({ ask }: Engine, wanted: string): Promise<void> {
  const names = (await ask('speakers', {})).map(({ speaker }) => speaker);
  if (names.includes(wanted)) return;
  const alike = names.filter((name) => name.includes(wanted) || wanted.includes(name));
  const offered = (alike.length > 0 ? alike : names).slice(0, SHOWN_SPEAKERS).join(', ');
  warn(
    `nobody called "${wanted}" speaks here; ${offered ? `try ${offered}` : 'no speakers were found'}`,
  );
}
