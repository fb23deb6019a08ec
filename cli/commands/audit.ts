import { wordAudit } from '#locales/records/audit.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { ledgerPath } from '#service/system/paths.ts'
import { EXIT, type Exit, type GlobalOptions, print, printable, t } from '../terminal/output.ts'
import { withProgress } from '../terminal/progress.ts'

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
