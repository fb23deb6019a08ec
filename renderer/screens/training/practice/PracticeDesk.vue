<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, defineAsyncComponent, onUnmounted, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { wordMark } from '#locales/records/practice.ts'
import { sentences } from '#locales/wording/text.ts'
import { screensOf } from '#renderer/games/games.ts'
import { sound } from '#renderer/ui/console/sound.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import ScaledBox from '#renderer/ui/controls/ScaledBox.vue'
import { refuseIfOvertaken } from '#renderer/ui/desk/overtaken.ts'
import { useKeys } from '#renderer/ui/keys/listen.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { showDuration } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import { useCameraFor } from './camera.ts'
import PracticeFelt from './PracticeFelt.vue'
import PracticePanel from './PracticePanel.vue'
import { useSitting } from './sitting.ts'

const CameraDialog = defineAsyncComponent(() => import('#renderer/ui/camera/CameraDialog.vue'))

const { id } = defineProps<{ id: number }>()

const [router, service] = [useRouter(), useService()]
const sitting = useSitting(id)
const { view, dealing, queue, asking, act, pause } = sitting
const { push, shown } = queue
const camera = ref(false)
useCameraFor(id, sitting)
push(sitting.load)

useKeys((key) => {
  const pressedAt = performance.now()
  push((notice) => {
    refuseIfOvertaken(key, pressedAt)
    if (key.name === 'Z' && view.value?.plan.realCards) return (camera.value = true)
    return key.name === 'Enter' && notice?.remedy?.byEnter ? notice.remedy.run() : sitting.read(key)?.()
  })
})

const verdict = computed(() => {
  const { verdicts = [], round = null, outOfOrder } = dealing.value ?? {}
  if (outOfOrder && verdicts.length === 0) return { isWrong: true, text: t('practice.notYet') }
  const isWrong = verdicts.some(({ mistake, wanted }) => mistake ?? wanted)
  const caught = !isWrong && !view.value?.test && verdicts.find(({ finding }) => finding)
  const texts = verdicts.map((each) => wordMark(t, each, round))
  return { isWrong, text: sentences(t, caught ? [t('practice.caught'), ...texts] : texts) }
})
const bet = computed(() => /^on-(.*)/.exec(asking.ask.value?.name ?? '')?.[1])
const crib = computed(
  () =>
    view.value?.plan.level === 1 &&
    !view.value.test &&
    bet.value === 'bonus' &&
    screensOf(view.value.plan.game).payTable,
)

const since = ref(0)
useIntervalFn(() => dealing.value?.paused || (since.value += 1000), 1000)
watch(view, (now, before) => {
  since.value = 0
  if (now?.ending && !now.test) void router.replace(`/training/practice/${id}`)
  if (now?.ending && now.exam)
    void router.replace(`/training/exam/${now.exam}/${encodeURIComponent(now.name)}`)
  if (
    verdict.value.isWrong &&
    now?.dealing?.position.acts !== before?.dealing?.position.acts &&
    before &&
    service.table.setup.sound
  )
    sound('problem')
})
// Whoever leaves the screen is not dealing.
onUnmounted(() => dealing.value?.paused === false && !view.value?.test && push(() => pause(true)))

async function end(): Promise<void> {
  await service.command('practice.end', id).finally(sitting.load)
}
</script>

<template>
  <ScaledBox v-if="view && dealing" :width="1366" :height="720" only="grow">
    <div class="desk" :data-at="`${dealing.position.rounds} ${dealing.position.acts}`" @mousedown.prevent>
      <div class="row bar">
        <h1 class="one-line">{{ view.name }}</h1>
        <p class="grow soft" data-test="progress">
          {{
            view.plan.unit === 'rounds'
              ? t('practice.roundOf', { round: view.rounds + 1, length: view.plan.length })
              : t('common.round', { round: view.rounds + 1 })
          }}
          · {{ showDuration(dealing.ms + since)
          }}{{ view.plan.unit === 'minutes' ? ` / ${view.plan.length}:00` : '' }}
        </p>
        <slot v-if="view.exam" name="exam" v-bind="{ whose: { exam: view.exam, name: view.name } }" />
        <button v-if="view.plan.realCards" class="quiet" @click="camera = true">
          {{ t('camera.title') }} <kbd>Z</kbd>
        </button>
        <button v-if="!view.test && !dealing.paused" class="quiet" @click="push(() => pause(true))">
          {{ t('practice.pause') }} <kbd>Esc</kbd>
        </button>
      </div>
      <div v-if="dealing.paused" class="paused">
        <h2>{{ t('practice.paused') }}</h2>
        <p class="soft">{{ t('practice.pausedAbout') }}</p>
        <button class="primary" @click="push(() => pause(false))">
          {{ t('practice.resume') }} <kbd>Enter</kbd>
        </button>
        <button @click="push(end)">{{ t('practice.end') }}</button>
        <ProblemNote :text="shown?.text() ?? ''" />
      </div>
      <template v-else>
        <PracticeFelt
          :sitting="view"
          :scene="dealing.scene"
          :bet
          :pickable="!asking.ask.value && !dealing.cards"
          @pick="(seat) => push(() => act({ type: 'seat', seat }))"
        />
        <div v-if="shown" class="line" :class="shown.tone === 'problem' ? 'problem' : 'caution'" role="alert">
          <p>{{ shown.text() }}</p>
          <button v-if="shown.remedy" @click="push(shown.remedy.run)">
            {{ t(shown.remedy.label) }} <kbd>Enter</kbd>
          </button>
        </div>
        <div
          v-else-if="verdict.text"
          class="line"
          :class="verdict.isWrong ? 'problem' : 'caution'"
          role="alert"
        >
          {{ verdict.text }}
        </div>
        <div v-else class="line"><component :is="crib" v-if="crib" :rules="view.house.rules" /></div>
        <PracticePanel :sitting :view :dealing :bet />
      </template>
    </div>
  </ScaledBox>
  <div v-else class="page"><ProblemNote :text="shown?.text() ?? ''" /></div>
  <CameraDialog
    v-if="camera && view"
    :game="view.plan.game"
    :begun="!!dealing?.scene.closed"
    @close="camera = false"
  />
</template>

<style scoped>
.desk {
  display: grid;
  grid-template: auto 1fr auto auto / minmax(0, 1fr);
  height: 100%;
  overflow-y: auto;
}

.bar {
  --target: 32px;

  flex-wrap: nowrap;
  padding: 0 4px 0 12px;
}

h1 {
  font-size: 16px;
}

.line {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 12px;
  min-height: 44px;
  margin-bottom: 4px;
  padding: 0 12px;
  border-radius: 0;
  font-size: 15px;
  font-weight: 600;
  line-height: 1.2;
}

.paused {
  display: grid;
  place-content: center;
  gap: 12px;
  padding: 16px;
  text-align: center;
}

@media (width < 700px) {
  .line {
    min-height: 32px;
    padding: 0 6px;
    font-size: 12px;
  }

  kbd {
    display: none;
  }
}
</style>
