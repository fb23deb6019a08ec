import { wordAudit } from '#locales/wording/audit.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { ledgerPath } from '#service/paths.ts'
import { type Exit, EXIT, type GlobalOptions, print, printable, t } from '../output.ts'
import { withProgress } from '../progress.ts'

export async function audit(options: GlobalOptions & { head?: string }): Promise<Exit> {
  const result = await withProgress(t('job.audit'), (progress) =>
    auditFile(ledgerPath(options.ledger), { head: options.head, progress }),
  )
  const lines = wordAudit(t, result)
  await print(
    options.json ? JSON.stringify({ ...result, message: lines[0] }) : lines.map(printable).join('\n'),
  )
  return result.ok ? EXIT.ok : EXIT.differences
}
