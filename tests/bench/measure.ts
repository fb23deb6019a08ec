import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { removeFile, removeFolder } from '#db/disk.ts'
import { homeIn } from '../../scripts/private-home.ts'
import { BIN, ROOT } from '../support/cli.ts'

export const [SMALL, LARGE] = (process.env.TABLESIDE_BENCH_SIZES ?? '30000,300000').split(',').map(Number)

/** A built checkout of the first release. */
export const RELEASE = process.env.TABLESIDE_BENCH_RELEASE

export const FRAME_MS = 1000 / 60

export const WORK = fs.mkdtempSync(path.join(os.tmpdir(), 'tableside-bench-'))
process.on('exit', () => removeFolder(WORK))
Object.assign(process.env, homeIn(WORK))

export const quantile = (values, share) =>
  values.toSorted((one, other) => one - other)[Math.floor(share * (values.length - 1))]

export async function time(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** Takes turns, so that a busy moment falls on both alike. Gives each one's median. */
export async function inTurn(times, ...works) {
  const samples = works.map(() => [])
  for (let turn = 0; turn < times; turn++) {
    for (const [index, work] of works.entries()) samples[index].push(await time(() => work(turn)))
  }
  return samples.map((each) => quantile(each, 0.5))
}

/** `target` is `{ atMost }` or `{ atLeast }` for the ratio, or `{ within }` for the difference. `under` caps ours. */
export function report(what, ours, baseline, unit, target) {
  const show = (value) => `${Number(value.toPrecision(3))} ${unit}`
  const ratio = target.atLeast ? baseline / ours : ours / baseline
  const [result, goal, met] =
    'within' in target
      ? [`${show(ours - baseline)} more`, `≤ ${show(target.within)}`, ours - baseline <= target.within]
      : target.atLeast
        ? [`${ratio.toFixed(1)}× faster`, `≥ ${target.atLeast}×`, ratio >= target.atLeast]
        : [
            `${ratio.toFixed(2)}×`,
            `≤ ${target.atMost}×`,
            ratio <= target.atMost && ours < (target.under ?? Infinity),
          ]
  console.log(
    `| ${what} | ${show(ours)} | ${show(baseline)} | ${result} | ${goal} | ${met ? 'met' : 'missed'} |`,
  )
}

/** A ledger of three tables from `demo`, kept between runs. The benchmarks that write add a few rounds to it. */
export function demoLedger(rounds) {
  const file = path.join(ROOT, '.cache', 'bench', `school-${rounds}.sqlite`)
  if (!fs.existsSync(file)) {
    const partial = `${file}.partial`
    for (const suffix of ['', '-wal', '-shm']) removeFile(partial + suffix)
    const { status } = spawnSync(
      process.execPath,
      [BIN, 'demo', '--rounds', String(rounds), '--tables', '3', '--ledger', partial],
      { stdio: ['ignore', 2, 2] },
    )
    if (status !== 0) throw new Error('demo failed')
    fs.renameSync(partial, file)
  }
  return file
}
