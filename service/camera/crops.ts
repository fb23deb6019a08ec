import { hash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { type Card, DECK } from '#core/cards/card.ts'
import { FIRST_TABLE } from '#core/table/tables.ts'
import { removeFolder } from '#db/disk.ts'
import type { Ledger } from '#db/ledger.ts'
import type { Round } from '#db/rounds.ts'
import { readSettings } from '#db/settings.ts'
import { tryFiles, writing } from '../files/write.ts'

// Evidence for a dispute. It lies beside the ledger, and is in neither its chain nor its backups.

const DAY_MS = 86_400_000

/** Each table keeps its own for as long as its settings say. */
function cropsOf({ path: file, table }: Ledger): string {
  return path.join(`${file}.crops`, table === FIRST_TABLE ? '' : `table-${table}`)
}

/** A round's number may come again after a restore, and its id is not always a safe name. */
function folderOf(ledger: Ledger, { startedAt, number, uid, table }: Round): string {
  return path.join(cropsOf(ledger.at(table)), `${startedAt}-${number}-${hash('sha1', uid).slice(0, 8)}`)
}

export function keepCrop(ledger: Ledger, round: Round, card: Card, jpeg: Buffer): void {
  if (readSettings(ledger.at(round.table)).cropDays === 0) return
  const file = path.join(folderOf(ledger, round), `${card}.jpg`)
  writing(file, () => {
    fs.mkdirSync(path.dirname(file), { recursive: true })
    // The first is what the card was entered from.
    if (!fs.existsSync(file)) fs.writeFileSync(file, jpeg)
  })
}

export function readCrops(ledger: Ledger, round: Round): { card: Card; jpeg: string }[] {
  return DECK.flatMap((card) => {
    const jpeg = tryFiles(() => fs.readFileSync(path.join(folderOf(ledger, round), `${card}.jpg`), 'base64'))
    return jpeg ? { card, jpeg } : []
  })
}

export function forgetOldCrops(ledger: Ledger, now: number): void {
  const oldest = now - readSettings(ledger).cropDays * DAY_MS
  for (const name of tryFiles(() => fs.readdirSync(cropsOf(ledger))) ?? [])
    if (parseInt(name) <= oldest) tryFiles(() => removeFolder(path.join(cropsOf(ledger), name)))
}
