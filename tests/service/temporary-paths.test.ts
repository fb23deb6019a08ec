import os from 'node:os'
import { expect, test } from 'vitest'
import { translator } from '#locales/phrases/translator.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { openTable } from '../support/table.ts'

test.each([
  ['ledger.import', '', (ticket) => ticket],
  ['ledger.restore', 'Not a ledger at all', (file) => ({ file })],
  ['file.read', null, (ticket) => ({ ticket, offset: 0 })],
])('a refused %s does not name the folder that files pass through', async (name, text, inputOf) => {
  const { run, send, unlock } = openTable()
  const ticket = crypto.randomUUID()
  if (text !== null) await run('file.write', { ticket, offset: 0, base64: btoa(text) })
  await unlock()
  const { refusal } = await send(name, inputOf(ticket))
  const message = wordRefusal(translator('en'), refusal)
  expect(message).toContain('(working copy)')
  expect(message).not.toContain(os.tmpdir())
})
