import { Command, Option } from 'commander';
import { parametersOf } from '../engine/answers/ask.ts';
import { PARAMETER_HELP } from '../engine/answers/parameter-help.ts';
import { PARSERS, type ParameterName } from '../engine/answers/parameters.ts';
import { MEDIA_TYPES } from '../engine/answers/query.ts';
import { QUESTIONS } from '../engine/answers/questions.ts';
import { PanalError } from '../engine/errors.ts';
import { parseSwitch } from '../engine/formats/values.ts';
import { listed } from '../engine/prose.ts';
import { FILE_PARAMETERS, SOUP_PARAMETERS } from '../engine/starts/start.ts';
import { patterns } from '../library/facts.ts';
import { DEFAULT_PORT } from '../library/request.ts';
import { version } from '../package.json';
import { write } from './output.ts';
import { run, solvePuzzle } from './run.ts';

const EXAMPLES = `Examples:
  echo 42 | panal                     the bees in generation 42
  panal gosper-gun 1e9                a population
  panal pattern.rle 100 -o later.rle  run a file (- is standard input)
  panal glider 4 cells -f csv         list the live cells
  panal bees 0-150 text               play a run in the terminal
  panal bees 0-150 -o bees.gif        an animation
  panal bees 0-150 chart -o bees.svg  a chart
  panal acorn analysis                what becomes of a pattern
  panal glider collisions             what two gliders can make
  ./my-life | panal check             is your own program right?
  panal census --soups 0-99999        what random soups leave behind
`;

/** The parameters that are options, under the heading of the job that they serve. Any other is for pictures. */
const OPTION_GROUPS: Readonly<Record<string, readonly ParameterName[]>> = {
  'Choosing the rule and the place:': ['rule', 'table', 'at', 'update', 'background'],
  'Reading a file:': FILE_PARAMETERS,
  'Random starts:': SOUP_PARAMETERS,
  'Choosing what is shown:': ['view', 'step'],
  'Collisions:': ['with', 'makes'],
};
const PICTURE_GROUP = 'Pictures:';

const CHECK_EXAMPLES = `Examples:
  ./my-life | panal check              the boards that a program prints
  panal check run.txt -o wrong.svg     a picture of the first wrong step
  panal check bees counts.txt          counts, one a line from generation 0
  panal check bees -- ruby beehive.rb  run a program for each N from 0 to 150, with N on standard input
`;

const RULES_HELP = 'a folder of .rule files, whose tables a rule may then name';

function optionsFor(name: ParameterName): Option[] {
  const [parse, { about }] = [PARSERS[name], PARAMETER_HELP[name]];
  if (parse !== parseSwitch) return [new Option(`--${name} <value>`, about)];
  return [new Option(`--${name} [0|1]`, about), new Option(`--no-${name}`).hideHelp()];
}

const program = new Command('panal')
  .description('Life-like cellular automata. With no arguments, reads N and prints the bees in generation N.')
  .addHelpText('before', EXAMPLES)
  .enablePositionalOptions()
  .argument(
    '[start]',
    'a file, a catalogue name, RLE such as bo-2bo-3o, an apgcode, random, soup, or a scene such as glider+block@9,9',
  )
  .argument(
    '[question...]',
    'N or FROM-TO, perhaps followed by cells, matrix or text; "FROM-TO strip", "FROM-TO chart", analysis or collisions',
  )
  .optionsGroup('Output:')
  .option('-f, --format <format>', `${listed(Object.keys(MEDIA_TYPES), 'or')} (default: by --output, else txt)`)
  .option('-o, --output <file>', 'write to a file')
  .action((start: string | undefined, path: string[], options) => {
    if (start !== undefined) return run(start, path, options);
    return process.stdin.isTTY ? program.help() : solvePuzzle(options);
  });
const grouped = Object.values(OPTION_GROUPS).flat();
const forPictures = [...new Set(QUESTIONS.flatMap(parametersOf))].filter(
  (name) => name !== 'v' && !grouped.includes(name),
);
for (const [heading, names] of Object.entries({ ...OPTION_GROUPS, [PICTURE_GROUP]: forPictures })) {
  program.optionsGroup(heading);
  for (const option of names.flatMap(optionsFor)) program.addOption(option);
  if (names.includes('table')) program.option('--rules <folder>', RULES_HELP);
}
program
  .optionsGroup('Limits:')
  .option('--work <units>', 'give up after so much work; for an analysis, how far to look (default: 5e7)')
  .option('--memory <size>', 'the most memory for the engine, up to 4GiB (default: 1GiB)')
  .optionsGroup('Options:')
  .version(version);

program
  .command('patterns')
  .description('list the catalogue')
  .argument('[terms...]', PARAMETER_HELP.q.about)
  .option('--kind <kind>', PARAMETER_HELP.kind.about)
  .action((terms: string[], options) => {
    const lines = patterns({ ...options, q: terms.join(' ') }).map(
      ({ name, kind, description }) => `${name.padEnd(24)} ${kind.padEnd(10)}  ${description}\n`,
    );
    return write(lines.join(''), {});
  });

const checking = program
  .command('check')
  .description('say whether your own program is right, and what its mistake is')
  .usage('[options] [file] | <start> [file] | <start> -- <program...>')
  .argument('[words...]', 'a file of printed boards; or a start, and a file of its counts (default: standard input)')
  .option('-f, --format <format>', 'txt, json, or for boards svg or png (default: by --output, else txt)')
  .option('-o, --output <file>', 'write to a file')
  .option('--timeout <seconds>', 'how long the program may take for one N (default: 10)')
  .addHelpText('before', CHECK_EXAMPLES)
  .action(async (words: string[], options) => {
    const end = process.argv.indexOf('--');
    const command = end < 0 ? undefined : process.argv.slice(end + 1);
    return (await import('./check.ts')).runCheck(
      words.slice(0, words.length - (command?.length ?? 0)),
      command,
      options,
    );
  });
for (const name of new Set(QUESTIONS.filter(({ view }) => view === 'check').flatMap(parametersOf))) {
  if (!['v', 'pick'].includes(name)) for (const option of optionsFor(name)) checking.addOption(option);
}

program
  .command('census')
  .description("count what Catagolue's soups leave behind")
  .option('--seed <text>', 'soup i has this seed followed by i (default: k_panal)')
  .option('--soups <from-to>', PARAMETER_HELP.soups.about)
  .option('--rule <rule>', 'any two-state rule on the plane (default: life)')
  .option('--symmetry <name>', PARAMETER_HELP.symmetry.about)
  .option('--threads <count>', 'how many to search with (default: one for each core)')
  .option('--merge <files...>', 'add up saved censuses of neighbouring ranges, and search nothing')
  .option('-f, --format <format>', 'json, txt or csv (default: by --output, else txt on a terminal, else json)')
  .option('-o, --output <file>', 'write to a file')
  .action(async (options) => (await import('./census.ts')).runCensus(options));

program
  .command('serve')
  .description('run the service, with its pages')
  .option('--port <port>', 'the port', String(DEFAULT_PORT))
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--work <units>', 'the work limit of a request')
  .option('--rules <folder>', RULES_HELP)
  .action(async (options) => (await import('./serve.ts')).serve(options));

/** What the user or the system is at fault for gets a plain message, and only a fault of Panal's own a stack trace. */
function fail(error: unknown): void {
  const isSystemError = error instanceof Error && 'syscall' in error;
  if (!(error instanceof PanalError || isSystemError)) throw error;
  console.error(`panal: ${error.message}`);
  process.exitCode = 1;
}

// A program such as `head` may close the pipe early, which is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || fail(error));

program.parseAsync().catch(fail);
