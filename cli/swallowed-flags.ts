import type { Command } from 'commander'
import { t, tell } from './terminal/output.ts'

/** npm reads a flag as the start of the name of one of its own settings, where it has one. */
const READ_AS: Record<string, string> = { head: 'heading' }
/** These may be meant for npm, and nothing is lost without them. */
const NPM_HAS_TOO = ['json', 'force']

const BY_NPM_START =
  process.env.npm_package_name === 'tableside' && process.env.npm_lifecycle_event === 'start'

/** A flag that npm keeps often leaves its value behind, and the command then fails as bad usage. */
export const AFTER_BAD_USAGE = BY_NPM_START && process.platform === 'win32' && t('cli.npmCmd')

/**
 * PowerShell drops the `--` of `npm start -- …` on its way to npm 10, which then keeps the flags for itself.
 * Without its `--ledger`, a restore would replace the wrong ledger. npm leaves what it kept in the environment.
 */
export function checkFlagsArrived(command: Command): void {
  if (!BY_NPM_START) return
  const kept = [...command.options, ...(command.parent?.options ?? [])]
    .map((option) => option.name())
    .filter((name) => process.env[`npm_config_${READ_AS[name] ?? name}`])
    .filter((name) => command.getOptionValueSourceWithGlobals(name) !== 'cli')
  if (kept.length === 0) return
  const message = `${t('cli.flagsKept', { flags: kept.map((name) => `--${name}`).join(', ') })} ${t('cli.npmCmd')}`
  if (kept.every((name) => NPM_HAS_TOO.includes(name))) tell(message)
  else command.showHelpAfterError(false).error(message)
}
