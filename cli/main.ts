import { Command, CommanderError, Option } from 'commander'
import { Refused } from '#core/base/refusal.ts'
import manifest from '../package.json' with { type: 'json' }
import { FILTER_OPTIONS, OUTPUT_OPTION, TABLE, whole } from './options.ts'
import { AFTER_BAD_USAGE, checkFlagsArrived } from './swallowed-flags.ts'
import { EXIT, type Exit, explain, redirect, tell } from './terminal/output.ts'

const program = new Command('tableside')
  .description(`${manifest.description}.\nWith no command, opens the console.`)
  .version(manifest.version)
  .option('--ledger <path>', 'the ledger to use (or set TABLESIDE_LEDGER)')
  .option('--json', 'print JSON, for programs')
  .configureHelp({ showGlobalOptions: true })
  .helpCommand(true)
  .exitOverride()
  .showHelpAfterError(AFTER_BAD_USAGE)
  .hook('preAction', (_, command) => checkFlagsArrived(command))

/** Each command's module is loaded only when it runs, so that `settle` never waits for SQLite. */
function runs(command: Command, run: (file: string, options: never) => Promise<Exit>): void {
  command.action(async () => {
    const work = (): Promise<Exit> => run(command.args[0] ?? '', command.optsWithGlobals<never>())
    const { output = '-', rules = [] } = command.opts<{ output?: string; rules?: string }>()
    process.exitCode = await (output === '-' ? work() : redirect(output, command.args.concat(rules), work))
  })
}

runs(
  program
    .command('serve')
    .description('serve the console to a browser on this computer')
    .option('--port <n>', 'the port (default: any free one)', whole(0, 65_535))
    .option('--share', 'also serve paired devices on the network, over HTTPS')
    .option('--listen <address>', 'share on this address only, with or without :port')
    .option('--cert <file>', "share with the school's own certificate, as PEM")
    .option('--key <file>', "that certificate's private key")
    .hook('preAction', (command) => {
      const { cert, key } = command.opts<{ cert?: string; key?: string }>()
      if (!cert !== !key) command.error('error: --cert and --key go together')
    }),
  async (_, options) => (await import('./commands/serve.ts')).serve(options),
)

runs(
  program
    .command('settle')
    .description('settle a round file, with no ledger')
    .argument('<file>', 'a round file, or - for standard input')
    .addOption(OUTPUT_OPTION),
  async (file, options) => (await import('./commands/settle.ts')).settle(file, options),
)

runs(
  program
    .command('verify')
    .description('check a payout sheet')
    .argument('<file>', 'a CSV, TSV or xlsx file, or -')
    .option('--rules <file>', 'the house rules, as JSON')
    .addOption(OUTPUT_OPTION),
  async (file, options) => (await import('./holdem-bonus/verify.ts')).verify(file, options),
)

runs(
  program
    .command('import')
    .description('record a round file in the ledger, all or nothing')
    .argument('<file>', 'a round file, or -')
    .option('--table <n>', 'the table to record it at (default: 1)', TABLE),
  async (file, options) => (await import('./commands/transfer.ts')).importFile(file, options),
)

runs(
  FILTER_OPTIONS.reduce(
    (command, option) => command.addOption(option),
    program
      .command('export')
      .description('write each finished round, as last corrected')
      .addOption(
        new Option('--format <format>', 'a round file or a payout sheet')
          .choices(['jsonl', 'csv'])
          .default('jsonl'),
      )
      .addOption(OUTPUT_OPTION),
  ),
  async (_, options) => (await import('./commands/transfer.ts')).exportLedger(options),
)

runs(
  program
    .command('audit')
    .description('replay and check the whole ledger')
    .option('--head <head>', 'a chain head from a printed shift report'),
  async (_, options) => (await import('./commands/audit.ts')).audit(options),
)

runs(
  program
    .command('backup')
    .description('copy the ledger safely')
    .argument('<file>', 'where to put the copy, or -')
    .option('--force', 'replace a file that is not an earlier copy of this ledger'),
  async (file, options) => (await import('./commands/backup.ts')).backup(file, options),
)

runs(
  program
    .command('restore')
    .description('check a copy and put it back, keeping the ledger that it replaces')
    .argument('<file>', 'a backup, or -')
    .option('--force', 'put it back even if it fails the audit'),
  async (file, options) => (await import('./commands/backup.ts')).restore(file, options),
)

runs(
  program
    .command('salvage')
    .description('save the sound rounds of a flawed ledger or backup')
    .argument('<file>', 'a new round file, or -'),
  async (file, options) => (await import('./commands/backup.ts')).salvage(file, options),
)

runs(
  program
    .command('demo')
    .description('fill a new ledger with simulated play')
    .requiredOption('--rounds <n>', 'how many rounds', whole(1, 1_000_000))
    .option('--tables <n>', 'how many tables to spread them over (default: 1)', TABLE)
    .option('--seed <n>', 'the same seed deals the same rounds', whole(0, 2 ** 32 - 1), 1),
  async (_, options) => (await import('./commands/transfer.ts')).demo(options),
)

runs(
  program
    .command('odds')
    .description('exact house edges, or the value of one decision')
    .option('--rules <file>', 'the house rules, as JSON')
    .option('--cards <cards>', 'two hole cards')
    .option('--board <cards>', 'three or four board cards'),
  async (_, options) => (await import('./holdem-bonus/odds.ts')).odds(options),
)

const read = program
  .command('read')
  .description('name the face-up cards in pictures')
  .argument('<image...>', 'JPEG or PNG files, or -')
  .addOption(OUTPUT_OPTION)
runs(read, async (_, options) => (await import('./commands/read.ts')).read(read.args, options))

runs(
  program
    .command('reset-pin')
    .description('give a supervisor a new, random PIN, and log it')
    .argument('<name>', "the supervisor's name"),
  async (name, options) => (await import('./commands/reset-pin.ts')).resetPin(name, options),
)

runs(program.allowExcessArguments(), async (stray, options) => {
  if (stray) program.error(`error: unknown command '${stray}'. Try "tableside --help".`)
  return (await import('./commands/desktop.ts')).desktop(options)
})

try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof Refused) tell(explain(error.refusal))
  else if (!(error instanceof CommanderError)) console.error(error)
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.badInput
}
