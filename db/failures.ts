import { type RefusalCode, Refused } from '#core/base/refusal.ts'

const CAUSES: readonly [RegExp, RefusalCode][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG|SQLITE_IOERR_SHMSIZE)/, 'ledger.full'],
  [
    /^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EACCES|EPERM|EROFS|ENOTDIR|EEXIST|ENOENT)/,
    'ledger.read-only',
  ],
  [/^SQLITE_CORRUPT/, 'ledger.damaged'],
  [/^SQLITE_NOTADB/, 'ledger.foreign'],
  [/^SQLITE_BUSY/, 'ledger.in-use'],
  [/^SQLITE_IOERR/, 'ledger.failed'],
]

/** Turns a failure of the disk or the file into a refusal that names its cause. Other errors are bugs, and pass. */
export function explain(error: unknown, path: string): unknown {
  const { code = '' } = error as { code?: string }
  const cause = CAUSES.find(([pattern]) => pattern.test(code))
  return cause ? new Refused({ code: cause[1], values: { path, cause: code } }) : error
}

export function explaining<T>(path: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw explain(error, path)
  }
}
