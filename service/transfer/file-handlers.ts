import fs from 'node:fs'
import { z } from 'zod'
import { removeFile } from '#db/disk.ts'
import { control, STAFF } from '../calls/handler.ts'
import { CHUNK_BYTES, ticketSchema } from '../files/exchange.ts'
import { reading } from '../files/read.ts'
import { writing } from '../files/write.ts'

const offset = z
  .int()
  .min(0)
  .max(2 ** 34)

// Files cross as ordinary calls, a piece at a time, so that neither host needs a way of its own.
export const fileHandlers = {
  /** Uploads a piece of a file, under a ticket (a UUID) that the caller makes. */
  'file.write': control(
    z.strictObject({ ticket: ticketSchema, offset, base64: z.string().max(CHUNK_BYTES * 1.4) }),
    ({ exchange, device }, piece) => {
      if (device) exchange.lend(device.id, piece.ticket, piece.offset)
      const path = exchange.pathOf(piece.ticket)
      writing(path, () => {
        // A piece that is sent twice replaces itself.
        if (fs.existsSync(path)) fs.truncateSync(path, piece.offset)
        fs.appendFileSync(path, piece.base64, 'base64')
      })
    },
    STAFF,
  ),

  /** Downloads up to 512 KiB of a file, as base64. It is empty at the end. */
  'file.read': control(
    z.strictObject({ ticket: ticketSchema, offset }),
    ({ exchange }, piece) => {
      const path = exchange.pathOf(piece.ticket)
      const file = reading(path, () => fs.openSync(path, 'r'))
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES)
      const length = fs.readSync(file, buffer, 0, CHUNK_BYTES, piece.offset)
      fs.closeSync(file)
      return buffer.toString('base64', 0, length)
    },
    STAFF,
  ),

  /** Deletes a ticket's file. */
  'file.discard': control(ticketSchema, ({ exchange }, ticket) => removeFile(exchange.pathOf(ticket)), STAFF),
}
