import fs from 'node:fs'
import { z } from 'zod'
import { control } from '../calls/handler.ts'
import { CHUNK_BYTES, ticketSchema } from '../files/exchange.ts'
import { reading } from '../files/read.ts'
import { writing } from '../files/write.ts'

const offset = z
  .int()
  .min(0)
  .max(2 ** 34)

// Files cross as ordinary calls, a piece at a time, so that neither host needs a way of its own.
export const fileHandlers = {
  'file.write': control(
    z.strictObject({ ticket: ticketSchema, offset, base64: z.string().max(CHUNK_BYTES * 1.4) }),
    ({ exchange }, piece) => {
      const path = exchange.pathOf(piece.ticket)
      writing(path, () => {
        // A piece that is sent twice replaces itself.
        if (fs.existsSync(path)) fs.truncateSync(path, piece.offset)
        fs.appendFileSync(path, piece.base64, 'base64')
      })
    },
  ),

  'file.read': control(z.strictObject({ ticket: ticketSchema, offset }), ({ exchange }, piece) => {
    const path = exchange.pathOf(piece.ticket)
    const file = reading(path, () => fs.openSync(path, 'r'))
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES)
    const length = fs.readSync(file, buffer, 0, CHUNK_BYTES, piece.offset)
    fs.closeSync(file)
    return buffer.toString('base64', 0, length)
  }),

  'file.discard': control(ticketSchema, ({ exchange }, ticket) =>
    fs.rmSync(exchange.pathOf(ticket), { force: true }),
  ),
}
