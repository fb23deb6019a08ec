import { X509Certificate } from 'node:crypto'
import fs from 'node:fs'
import { isIP } from 'node:net'
import path from 'node:path'
import { createSecureContext } from 'node:tls'
import { attempt, refuse } from '#core/base/refusal.ts'
import { reading } from '#service/files/read.ts'
import { writing } from '#service/files/write.ts'
import { DAY } from '#service/system/durations.ts'

export interface Certificate {
  readonly cert: string
  readonly key: string
  readonly parsed: X509Certificate
}

/** Apple takes at most 825 days from a certificate that the user trusts, and each new one is another warning. */
const LASTS = 820 * DAY
const RENEWED_BEFORE = 30 * DAY

export function readCertificate(certFile: string, keyFile: string): Certificate {
  const [cert, key] = [certFile, keyFile].map((file) =>
    reading(file, () => fs.readFileSync(file, 'utf8')),
  ) as [string, string]
  try {
    createSecureContext({ cert, key })
    return { cert, key, parsed: new X509Certificate(cert) }
  } catch (error) {
    return refuse('sharing.certificate', { path: certFile, detail: (error as Error).message })
  }
}

/** The one kept in `file`, unless it is about to expire or does not name the first of these hosts. */
export async function ownCertificate(
  file: string,
  hosts: readonly string[],
  now: number,
): Promise<Certificate> {
  const kept = attempt(() => readCertificate(file, file))
  if (kept.ok && isGoodFor(kept.value.parsed, hosts[0] ?? '', now)) return kept.value
  const { generate } = await import('selfsigned')
  const made = await generate([{ name: 'commonName', value: 'Tableside' }], {
    ...{ keyType: 'ec', curve: 'P-256', algorithm: 'sha256' },
    // A tablet's clock may be behind.
    notBeforeDate: new Date(now - DAY),
    notAfterDate: new Date(now + LASTS),
    extensions: [
      { name: 'basicConstraints', cA: false, critical: true },
      { name: 'keyUsage', digitalSignature: true, critical: true },
      { name: 'extKeyUsage', serverAuth: true },
      {
        name: 'subjectAltName',
        altNames: hosts.map((host) => (isIP(host) ? { type: 7, ip: host } : { type: 2, value: host })),
      },
    ],
  })
  writing(file, () => {
    fs.mkdirSync(path.dirname(file), { recursive: true })
    fs.writeFileSync(file, `${made.cert}\n${made.private}\n`, { mode: 0o600 })
  })
  return readCertificate(file, file)
}

function isGoodFor(certificate: X509Certificate, host: string, now: number): boolean {
  const named = isIP(host) ? certificate.checkIP(host) : certificate.checkHost(host)
  return named !== undefined && Date.parse(certificate.validTo) - now > RENEWED_BEFORE
}
