import type { ComputedRef } from 'vue'
import { useRouter } from 'vue-router'
import { known } from '#core/base/invariant.ts'
import type { NextPlan } from '#core/school/advice.ts'
import { useAction } from '#renderer/ui/service/action.ts'
import { useService } from '#renderer/ui/service/store.ts'

interface Starting {
  readonly problem: ComputedRef<string>
  readonly start: (name: string, plan: NextPlan & { seed?: number }) => Promise<void>
}

export const anySeed = (): number => known(crypto.getRandomValues(new Uint32Array(1))[0])

/** Starts a sitting, and goes to its table. */
export function useStarting(): Starting {
  const [router, service, { problem, run }] = [useRouter(), useService(), useAction()]
  return {
    problem,
    start: (name, { seed = anySeed() % 1_000_000, ...plan }) =>
      run(async () =>
        router.push(
          `/training/sitting/${await service.command('practice.start', { name, plan: { ...plan, seed } })}`,
        ),
      ),
  }
}
