import { readFile, stat } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import { GRADES_PATH, gradeRows, type Measures, type Round } from '../protocol/evaluation';
import type { TableFormat } from '../protocol/export';
import { measure } from '../scores/evaluation';
import { EXIT, Failure } from './failure';
import { formatOption } from './options';
import { print } from './output';

export interface RoundOptions {
  round?: string;
  grader?: string;
}

interface Options extends RoundOptions {
  format: TableFormat;
  grades?: boolean;
}

export function addEvaluateCommand(program: Command): void {
  const command = program
    .command('evaluate')
    .description('P and DCG10 from grades')
    .argument('<path>', 'a CSV file with the columns term,grade in rank order, or a graded folder')
    .addOption(formatOption())
    .option('--grades', 'print a folder’s grades by rank, in place of the measures')
    // Scripts pass these to every command, though this one has no use for the cache.
    .addOption(new Option('--cache-dir <folder>').hideHelp())
    .addOption(new Option('--no-cache').hideHelp())
    .action(evaluate);
  addRoundOptions(command);
}

export function addRoundOptions(command: Command): Command {
  return command
    .option('--round <id>', 'the grading round (default: the newest)')
    .option('--grader <name>', 'whose grades (default: whoever started the round)');
}

export async function storedRound(folder: string, wanted: RoundOptions): Promise<Round> {
  const { loadGrading } = await import('../engine/evaluation/grading');
  const { round, rounds, graders, problem } = await loadGrading(folder, wanted);
  if (!round) throw new Failure(problem ?? `${folder}: no grading round in ${GRADES_PATH}`);
  if (wanted.round !== undefined && wanted.round !== round.id) {
    throw new Failure(
      `no such round; there are ${rounds.map(({ id }) => id).join(', ')}`,
      EXIT.usage,
    );
  }
  if (wanted.grader !== undefined && !graders.includes(wanted.grader)) {
    throw new Failure(
      `no grades by "${wanted.grader}"; graders: ${graders.join(', ') || 'none'}`,
      EXIT.usage,
    );
  }
  return round;
}

async function evaluate(target: string, options: Options): Promise<void> {
  const found = await stat(target).catch(() => undefined);
  if (!found) throw new Failure(`${target}: no such file or folder`);
  if (!found.isDirectory()) {
    if (options.grades || options.round || options.grader) {
      throw new Failure('--grades, --round and --grader need a folder', EXIT.usage);
    }
    return printMeasures(options.format, await measureTable(target));
  }
  const round = await storedRound(target, options);
  if (!options.grades) return printMeasures(options.format, round.results);
  const columns = ['method', 'rank', 'term', 'smr', 'grade'];
  print(options.format, [{ name: 'grades', rows: gradeRows(round), columns }]);
}

type MethodMeasures = Measures & { method: string | null };

async function measureTable(file: string): Promise<MethodMeasures[]> {
  const { parseGradeTable } = await import('../engine/evaluation/grade-table');
  const { decode } = await import('../reading/decode');
  try {
    const rankings = parseGradeTable(decode(await readFile(file)).text);
    return rankings.map(({ method, grades }) => ({ method, ...measure(grades) }));
  } catch (error) {
    throw new Failure(`${file}: ${(error as Error).message}`);
  }
}

function printMeasures(format: TableFormat, methods: MethodMeasures[]): void {
  const rows = methods.map(({ method, precision, dcg, counts, ungraded }) => ({
    ...(method !== null && { method }),
    precision,
    dcg,
    ...Object.fromEntries(counts.map((count, grade) => [`grade${grade}`, count])),
    ungraded,
  }));
  // The figures of a single ranking also stand at the top of the JSON.
  print(
    format,
    [{ name: 'measures', rows, columns: Object.keys(rows[0]) }],
    rows.length === 1 ? rows[0] : {},
  );
}
