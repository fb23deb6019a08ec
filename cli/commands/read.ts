import fs from 'node:fs/promises'
import path from 'node:path'
import { createJimp } from '@jimp/core'
import jpeg from '@jimp/js-jpeg'
import png from '@jimp/js-png'
import { refuse, Refused } from '#core/base/refusal.ts'
import { showCards } from '#locales/wording/cards.ts'
import { labelled, listed } from '#locales/wording/text.ts'
import { readBytes } from '#service/files/read.ts'
import { eachCardOnce, joinCorners, type Seen } from '#vision/cards.ts'
import { readCorners } from '#vision/corners.ts'
import { loadNetworks } from '#vision/networks.ts'
import type { Picture } from '#vision/picture.ts'
import {
  EXIT,
  type Exit,
  explain,
  type GlobalOptions,
  jsonError,
  print,
  printable,
  t,
  tell,
} from '../terminal/output.ts'

const Jimp = createJimp({ formats: [jpeg, png] })

export async function read(files: readonly string[], { json }: GlobalOptions): Promise<Exit> {
  const networks = await loadNetworks((name) =>
    fs.readFile(path.join(import.meta.dirname, '../renderer', name)),
  )
  let exit: Exit = EXIT.ok
  for (const file of files) {
    try {
      const picture = await openPicture(file)
      const seen = eachCardOnce(joinCorners(await readCorners(networks, picture))).sort(
        (one, other) => one.at.x - other.at.x,
      )
      await print(json ? asJson(file, picture, seen) : inWords(file, seen))
    } catch (error) {
      if (!(error instanceof Refused)) throw error
      exit = EXIT.badInput
      if (json) await print(JSON.stringify({ file, error: jsonError(error.refusal) }))
      else tell(explain(error.refusal))
    }
  }
  return exit
}

async function openPicture(file: string): Promise<Picture> {
  const { bitmap } = await Jimp.fromBuffer(Buffer.concat([...readBytes(file)])).catch((error: unknown) =>
    refuse('bad-picture', { path: file, detail: error instanceof Error ? error.message : '' }),
  )
  return bitmap
}

function asJson(file: string, { width, height }: Picture, seen: readonly Seen[]): string {
  const fraction = (place: number, of: number): number =>
    Number(Math.min(Math.max(place / of, 0), 1).toFixed(3))
  const cards = seen.map(({ card, sure, at }) => ({
    card,
    sure,
    x: fraction(at.x, width),
    y: fraction(at.y, height),
  }))
  return JSON.stringify({ file, cards })
}

function inWords(file: string, seen: readonly Seen[]): string {
  const named = (sure: boolean): string =>
    showCards(seen.filter((each) => each.sure === sure).map(({ card }) => card))
  const parts = [named(true), named(false) && t('cli.unsure', { cards: named(false) })].filter(Boolean)
  return labelled(t, printable(file), listed(t, parts) || t('cli.noCards'))
}
