import { shallowRef, type ShallowRef } from 'vue'
import { Refused } from '#core/base/refusal.ts'
import type { Output } from '#service/protocol.ts'
import { download, withUpload } from '../service/files.ts'
import type { Job } from '../service/job.ts'
import type { Backup } from './health.ts'

export type Copy = File | Backup

export interface Copies {
  readonly job: Job
  /** A copy that has failed the audit, about which the supervisor must choose. */
  readonly flawed: ShallowRef<Copy | null>
  readonly salvaged: ShallowRef<Output<'ledger.salvage'> | null>
  readonly restore: (copy: Copy, force?: boolean) => void
  /** Of the ledger itself, with `null`. */
  readonly salvage: (copy: Copy | null) => void
}

type Source = { file: string } | { backup: string; second: boolean }

function withSource<T>(copy: Copy, work: (source: Source) => Promise<T>): Promise<T> {
  return copy instanceof File
    ? withUpload(copy, (file) => work({ file }))
    : work({ backup: copy.name, second: copy.second })
}

/** What can be done with a copy of the ledger. */
export function useCopies(job: Job, onRestored?: () => void): Copies {
  const flawed = shallowRef<Copy | null>(null)
  const salvaged: Copies['salvaged'] = shallowRef(null)

  async function restore(copy: Copy, force: boolean): Promise<void> {
    try {
      await withSource(copy, (source) => job.call('ledger.restore', { ...source, force }))
      onRestored?.()
    } catch (error) {
      if (!(error instanceof Refused && error.refusal.code === 'ledger.bad-copy')) throw error
      flawed.value = copy
    }
  }

  async function salvage(copy: Copy | null): Promise<void> {
    const save = (source: Source | null): Promise<Output<'ledger.salvage'>> =>
      job.call('ledger.salvage', source)
    const saved = await (copy ? withSource(copy, save) : save(null))
    await download(saved.file, 'tableside-sound-rounds.jsonl')
    salvaged.value = saved
  }

  function start(work: () => Promise<void>): void {
    flawed.value = salvaged.value = null
    void job.run(work)
  }

  return {
    ...{ job, flawed, salvaged },
    restore: (copy, force = false) => start(() => restore(copy, force)),
    salvage: (copy) => start(() => salvage(copy)),
  }
}
