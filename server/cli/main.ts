#!/usr/bin/env node
// The command line: a thin adapter between arguments and the engine.
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { addAnalysisCommands } from './analysis';
import { addEvaluateCommand } from './evaluate';
import { EXIT, Failure } from './failure';
import { addModelCommand } from './model';
import { warn } from './output';
import { addExportCommands } from './export';

const program = new Command('keii')
  .description('Shows what a folder of minutes is about, and how each subject’s story went.')
  .version(version)
  .configureOutput({ outputError: (message) => warn(message.replace(/^error: /, '').trim()) })
  .exitOverride();
addAnalysisCommands(program);
addEvaluateCommand(program);
addExportCommands(program);
addModelCommand(program);

// A reader such as `head` may stop before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: Error) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
  } else {
    warn(error.message);
    process.exitCode = error instanceof Failure ? error.exitCode : EXIT.nothingRead;
  }
});
