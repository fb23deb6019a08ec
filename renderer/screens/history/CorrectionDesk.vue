<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed, markRaw, reactive, ref } from 'vue'
import { useRouter } from 'vue-router'
import { differences } from '#core/books/differences.ts'
import { isSameBet, restate } from '#core/books/mispays.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { type FactOf, gameOf } from '#core/games/games.ts'
import { checkSteps } from '#core/round/check-steps.ts'
import { fold, standingFacts, type Step, stepsOf } from '#core/round/entries.ts'
import { wordingOf } from '#locales/games/games.ts'
import { wordMispay } from '#locales/records/activity.ts'
import { listed } from '#locales/wording/text.ts'
import { screensOf } from '#renderer/games/games.ts'
import KeysDialog from '#renderer/ui/console/KeysDialog.vue'
import VoidDialog from '#renderer/ui/console/VoidDialog.vue'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import ScaledBox from '#renderer/ui/controls/ScaledBox.vue'
import { type Desk, sendable, type Tool } from '#renderer/ui/desk/desk.ts'
import { createInputQueue } from '#renderer/ui/desk/input-queue.ts'
import { discardDrafts, useDraft } from '#renderer/ui/service/draft.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import ChangeTable from './ChangeTable.vue'
import DifferenceTable from './DifferenceTable.vue'
import type { RoundDetail } from './timeline.ts'

/** The dealer's own console, keying into a draft. Nothing is written until it is signed. */
const props = defineProps<{ opened: RoundDetail }>()

// The draft builds on the round as it was opened. If that changes meanwhile, the service refuses it.
const round = props.opened
const game = gameOf(round.game)
const screens = screensOf(round.game)
const router = useRouter()
const service = useService()
const isUpright = useMediaQuery('(orientation: portrait)')

const subject = `correction ${round.number}.${round.current.version}`
const draft = useDraft<Step<FactOf>[]>(`${subject}/steps`, () => [])
const steps = computed(() => [...stepsOf(round), ...draft.value])
const dialog = ref<'keys' | 'void' | 'ruling' | 'sign' | null>(null)
/** The draft's own rulings and voids give the reason, until the supervisor writes another. */
const ownReason = useDraft<string | null>(`${subject}/reason`, () => null)
const reason = computed({
  get: () =>
    ownReason.value ?? listed(t, [...new Set(standingFacts(draft.value).flatMap(reasonIn))]).slice(0, 500),
  set: (text) => (ownReason.value = text),
})

function reasonIn(fact: FactOf): string | [] {
  return fact.type === 'void-round' ? fact.reason : (wordingOf(round.game).rulingAfterPayout?.(t, fact) ?? [])
}

async function enter(step: Step<FactOf>): Promise<void> {
  checkSteps(game, round.rules, steps.value, [step])
  const unkeys = step === 'undo' && draft.value.length > 0 && draft.value.at(-1) !== 'undo'
  draft.value = unkeys ? draft.value.slice(0, -1) : [...draft.value, step]
}

const tools: Tool[] = [
  { label: 'table.keys', key: '?', run: () => (dialog.value = 'keys') },
  { label: 'table.void', key: 'V', run: () => (dialog.value = 'void') },
  ...(screens.rulingAfterPayout
    ? [{ label: 'table.ruling', key: 'I', run: () => (dialog.value = 'ruling') } as const]
    : []),
]

const desk: Desk = reactive({
  felt: computed(() => markRaw(fold(game, round.rules, steps.value))),
  live: false,
  previous: null,
  settings: round.settings,
  players: round.players,
  steps,
  queue: markRaw(createInputQueue()),
  tools,
  confirmLabel: 'correct.review' as const,
  enter,
  enterApproved: enter,
  confirm: async () => void (dialog.value = 'sign'),
})

/** One figure for each seat, which takes in what its open mispays owe. */
const reviewed = computed(() => {
  const { seats } = game.book(desk.felt)
  const bets = seats.flatMap(({ seat, bets: own }) => own.map((bet) => ({ ...bet, seat })))
  const squared = restate(round.openMispays, round.bets, bets, true)
  return {
    moved: differences(round.current.seats, seats, round.openMispays, squared),
    stillOpen: round.openMispays.filter((mispay) => !squared.some((each) => isSameBet(each, mispay))),
  }
})

async function leave(): Promise<void> {
  discardDrafts(subject)
  await router.replace(`/history/${round.number}`)
}

async function sign(): Promise<void> {
  const { number, current } = round
  await service.command('round.correct', {
    round: number,
    version: current.version,
    steps: draft.value.map(sendable),
    reason: reason.value,
    makeGood: true,
    mispays: round.mispays.length,
  })
  await leave()
}
</script>

<template>
  <div class="correction">
    <div class="caution banner row">
      <p class="grow">
        <b>{{ t('correct.title', { round: round.number }) }}</b> {{ t('correct.explained') }}
      </p>
      <button @click="leave">{{ t('common.cancel') }}</button>
    </div>
    <ScaledBox :width="isUpright ? 610 : 1000" :height="560" only="shrink">
      <ScaledBox :width="1366" :height="720" only="grow"><component :is="screens.console" :desk /></ScaledBox>
    </ScaledBox>
  </div>
  <KeysDialog v-if="dialog === 'keys'" :groups="screens.keys" @close="dialog = null" />
  <VoidDialog v-if="dialog === 'void'" :desk @close="dialog = null" />
  <component
    :is="screens.rulingAfterPayout"
    v-if="screens.rulingAfterPayout && dialog === 'ruling'"
    :desk
    @close="dialog = null"
  />
  <FormDialog
    v-if="dialog === 'sign'"
    :title="t('correct.title', { round: round.number })"
    :action="t('common.record')"
    :submit="sign"
    :disabled="!reason.trim() || !draft.length"
    :width="620"
    @close="dialog = null"
  >
    <ChangeTable :game="round.game" :before="feltOf(round)" :after="desk.felt" />
    <DifferenceTable :differences="reviewed.moved" :players="round.players" :currency="round.currency" />
    <p v-if="reviewed.stillOpen.length < round.openMispays.length" class="soft">{{ t('correct.squares') }}</p>
    <p v-for="(mispay, index) in reviewed.stillOpen" :key="index" class="caution">
      {{ t('history.alsoOpen') }} {{ wordMispay(t, mispay) }}
    </p>
    <label class="field">{{ t('common.reason') }}<input v-model="reason" maxlength="500" /></label>
  </FormDialog>
</template>

<style scoped>
.correction {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
</style>
