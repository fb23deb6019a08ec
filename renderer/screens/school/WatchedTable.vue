<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { feltOf } from '#core/games/felt-of.ts'
import type { FactOf } from '#core/games/games.ts'
import type { Seat } from '#core/round/seat.ts'
import { wordingOf } from '#locales/games/games.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { listed } from '#locales/wording/text.ts'
import { screensOf } from '#renderer/games/games.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import FeltPicture from '#renderer/ui/felt/FeltPicture.vue'
import { useFloor, wordSummons } from '#renderer/ui/school/floor.ts'
import { tableName } from '#renderer/ui/school/table-name.ts'
import { useAction } from '#renderer/ui/service/action.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

const { table } = defineProps<{ table: number }>()

const router = useRouter()
const service = useService()
const action = useAction()
const { data: floor } = useFloor()
const { data: watched, problem } = useQuery('floor.watch', () => null, { at: table, live: true })
const seat = ref<Seat | null>(null)
const viewing = ref(false)

const glanced = computed(() => floor.value?.tables.find(({ id }) => id === table))
const summons = computed(() => glanced.value?.summons)
const felt = computed(() => watched.value && feltOf(watched.value.round))
const asked = computed(() => {
  const [step, game] = [summons.value?.asks?.step, watched.value?.round.game]
  if (!step || !game) return ''
  return step === 'undo'
    ? t('table.undo')
    : listed(
        t,
        step.map((fact) => wordingOf(game).fact(t, fact as FactOf)),
      )
})

async function answer(id: number, sign: boolean): Promise<void> {
  const why = sign ? summons.value?.asks?.why : ({ code: 'access.to-refuse', values: {} } as const)
  await service.command('floor.answer', { id, sign }, { at: table, why })
  await router.push('/pit/floor')
}

async function openShift(): Promise<void> {
  await router.push('/pit/shift')
  await service.turnTo(table)
}
</script>

<template>
  <div class="row">
    <h2 class="grow">{{ [tableName(table), glanced?.dealer].filter(Boolean).join(' · ') }}</h2>
    <button @click="action.run(openShift)">{{ t('pit.shift') }}</button>
  </div>
  <ProblemNote :text="problem || action.problem.value" />
  <div v-if="summons" class="caution row" data-test="summons">
    <p class="grow asked">
      <b>{{ wordSummons(summons) }}</b> {{ asked }}
      <b v-for="(also, nth) in summons.asks?.also" :key="nth"><br />{{ wordRefusal(t, also) }}</b>
    </p>
    <button v-if="summons.asks" @click="action.run(() => answer(summons!.id, false))">
      {{ t('floor.refuse') }}
    </button>
    <button class="primary" @click="action.run(() => answer(summons!.id, true))">
      {{ t(summons.asks ? 'access.sign' : 'floor.coming') }}
    </button>
  </div>
  <FeltPicture v-if="watched && felt">
    <component
      :is="screensOf(watched.round.game).picture"
      v-model:seat="seat"
      v-model:viewing="viewing"
      :felt
      :final="felt"
      :by-camera="[]"
      :settings="watched.settings"
      :players="watched.players"
    />
  </FeltPicture>
</template>

<style scoped>
.asked {
  min-width: min(280px, 100%);
}
</style>
