<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { RouterLink, useRoute, useRouter } from 'vue-router'
import { isAskedOf } from '#core/games/drills.ts'
import { gameOf } from '#core/games/games.ts'
import { asSeat } from '#core/round/seat.ts'
import { screensOf } from '#renderer/games/games.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { useKeys } from '#renderer/ui/keys/listen.ts'
import PrintButtons from '#renderer/ui/print/PrintButtons.vue'
import AnswerReview from '#renderer/ui/questions/AnswerReview.vue'
import RulesTable from '#renderer/ui/rules/RulesTable.vue'
import { whichTable } from '#renderer/ui/school/table-name.ts'
import { useAction } from '#renderer/ui/service/action.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import CardCrops from './CardCrops.vue'
import HandRecord from './HandRecord.vue'
import MispayDialog from './MispayDialog.vue'
import MomentText from './MomentText.vue'
import NoteForm from './NoteForm.vue'
import OutstandingNote from './OutstandingNote.vue'
import ReassignDialog from './ReassignDialog.vue'
import RoundRecord from './RoundRecord.vue'
import RoundReplay from './RoundReplay.vue'
import { asKeyed, asPlayed, orderOfPlay } from './timeline.ts'

const route = useRoute()
const router = useRouter()
const service = useService()
const action = useAction()

const { data: round, problem } = useQuery('round.detail', () => Number(route.params.round) || undefined)
const flagged = computed(() => round.value?.notes.findLast(({ flag }) => flag !== null)?.flag === 1)
const review = computed(() => round.value && screensOf(round.value.game).review)
const played = ref(0)
const seat = ref(asSeat(Number(route.query.seat)) ?? null)
/** The round is shown as the picked seat's player saw it. */
const viewing = ref(false)
const play = computed(() => round.value && orderOfPlay(round.value))
/** The entries are shown as they were keyed, although the round was played in another order. */
const showsKeying = ref(false)
const timeline = computed(() => {
  const viewer = viewing.value ? seat.value : null
  if (!round.value) return undefined
  return play.value && !showsKeying.value
    ? asPlayed(round.value, play.value, viewer)
    : asKeyed(round.value, viewer)
})
const length = computed(() => timeline.value?.moments.length ?? 0)
const original = computed(() => round.value?.versions[0]?.entryCount ?? 0)
const takenBack = computed(
  () => round.value && asKeyed(round.value, null).moments.filter(({ fate }) => fate).length,
)
const dialog = ref<'mispay' | 'reassign' | null>(null)

watch([() => round.value?.number, length, showsKeying], () => (played.value = length.value), {
  flush: 'sync',
})

function showOriginal(): void {
  showsKeying.value = true
  played.value = original.value
}

function open(number: number | null): void {
  if (number) void router.replace(`/history/${number}`)
}

useKeys(({ name }) => {
  if (name === 'P') void router.push('/table')
  if (name === 'Escape' || name === 'Undo') router.back()
  seat.value = asSeat(Number(name)) ?? seat.value
})
</script>

<template>
  <div class="page">
    <ProblemNote :text="problem" />
    <div v-if="round && timeline" class="stack screen-only">
      <div class="row tools">
        <button :disabled="!round.earlier" :aria-label="t('common.older')" @click="open(round.earlier)">
          ‹
        </button>
        <button :disabled="!round.later" :aria-label="t('common.newer')" @click="open(round.later)">›</button>
        <div class="grow which">
          <h1>{{ t('common.round', { round: round.number }) }}</h1>
          <p class="soft one-line">
            {{
              [showTime(round.startedAt), whichTable(round.table), round.current.dealer]
                .filter(Boolean)
                .join(' · ')
            }}
          </p>
        </div>
        <RouterLink
          v-if="!round.inOtherUnit"
          class="button primary"
          :to="`/history/${round.number}/correct`"
          >{{ t('history.correct') }}</RouterLink
        >
        <button v-if="gameOf(round.game).banked && !round.inOtherUnit" @click="dialog = 'mispay'">
          {{ t('mispay.title') }}
        </button>
        <button
          :aria-pressed="flagged"
          @click="
            action.run(() => service.command('round.flag', { round: round!.number, flagged: !flagged }))
          "
        >
          {{ t(flagged ? 'mark.flagged' : 'history.flag') }}
        </button>
        <RouterLink class="button" :to="{ path: '/verify/hand', query: { round: round.number } }">{{
          t('verify.whatIf')
        }}</RouterLink>
        <PrintButtons :name="`round-${round.number}`" />
        <RouterLink v-if="service.role !== 'pit'" class="button" to="/table"
          >{{ t('nav.table') }} <kbd>P</kbd></RouterLink
        >
      </div>
      <ProblemNote :text="action.problem.value" />
      <p v-if="round.inOtherUnit" class="soft">{{ t('refusal.books.other-unit') }}</p>
      <OutstandingNote :round />
      <RoundReplay v-model="played" v-model:seat="seat" v-model:viewing="viewing" :round :timeline>
        <button
          v-if="original < round.entries.length"
          :aria-pressed="played === original && (showsKeying || !play)"
          @click="showOriginal"
        >
          {{ t('history.original') }}
        </button>
        <template v-if="play" #way>
          <span class="tag" data-test="way">{{ t(`replay.${play.keyed}`) }}</span>
        </template>
      </RoundReplay>
      <div class="columns">
        <div class="stack">
          <section v-if="round.answer" class="box">
            <h2>{{ t('training.traineeAnswer', { name: round.answer.name }) }}</h2>
            <p v-if="!isAskedOf(round.answer.question, round)" class="caution">
              {{ t('training.handChanged') }}
            </p>
            <AnswerReview :answer="round.answer" full />
            <div class="row">
              <RouterLink class="button" :to="`/training/answer/${round.answer.id}`">{{
                t('common.open')
              }}</RouterLink>
            </div>
          </section>
          <CardCrops v-if="!viewing" :round="round.number" />
          <section class="box">
            <h2>{{ t('history.record') }}</h2>
            <RoundRecord :round />
            <NoteForm :key="round.number" :round="round.number">
              <button type="button" @click="dialog = 'reassign'">{{ t('history.reassign') }}</button>
            </NoteForm>
          </section>
          <component :is="review" v-if="review" :round="round.number" />
          <section class="box">
            <h2>{{ t('history.rules') }}</h2>
            <RulesTable :game="round.game" :rules="round.rules" />
          </section>
        </div>
        <section class="box">
          <h2>{{ t('history.entries') }}</h2>
          <div v-if="play" class="row orders">
            <button :aria-pressed="!showsKeying" @click="showsKeying = false">
              {{ t('replay.asPlayed') }}
            </button>
            <button :aria-pressed="showsKeying" @click="showsKeying = true">{{ t('replay.asKeyed') }}</button>
            <span v-if="takenBack" class="soft">{{ t('replay.takenBack', { count: takenBack }) }}</span>
          </div>
          <div class="entries">
            <button
              v-for="(moment, index) in timeline.moments"
              :key="index"
              class="quiet"
              :aria-pressed="played === index + 1"
              @click="played = index + 1"
            >
              <MomentText :moment />
            </button>
          </div>
        </section>
      </div>
    </div>
    <template v-if="round">
      <HandRecord :round :viewer="viewing ? seat : null" />
      <MispayDialog v-if="dialog === 'mispay'" :round :picked="seat" @close="dialog = null" />
      <ReassignDialog
        v-if="dialog === 'reassign'"
        :round="round.number"
        :table="round.table"
        @close="dialog = null"
      />
    </template>
  </div>
</template>

<style scoped>
.stack {
  grid-template-columns: minmax(0, 1fr);
}

.row .which {
  min-width: 150px;
  line-height: 1.15;
}

.which p {
  font-size: 13px;
}

/* One row, so that the felt and its replay buttons fit the smallest screen. */
@media (width < 1200px) {
  .tools {
    gap: 5px;
  }

  .tools :deep(:is(button, .button)) {
    padding-inline: 8px;
    font-size: 14px;
  }
}

.orders {
  margin-bottom: 6px;
}

.entries {
  display: grid;
  max-height: 560px;
  padding: 4px;
  overflow: auto;
}

.entries button {
  justify-content: flex-start;
  height: max-content;
  padding: 4px 10px;
  color: var(--ink);
  text-align: left;
}
</style>
