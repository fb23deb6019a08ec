<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { RouterLink, useRoute, useRouter } from 'vue-router'
import { TEST_GAME } from '#core/school/table-test.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { useAction } from '#renderer/ui/service/action.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { askLeave, NEEDS_LEAVE } from '#renderer/ui/service/test-leave.ts'
import { t } from '#renderer/ui/words/words.ts'
import { paperInHand, pathOfPaper } from './exams/paper.ts'
import { homeOfTest } from './home-of-test.ts'

/** During a test or an exam, keeps every screen but the test's own shut, until a supervisor opens them. */
const route = useRoute()
const router = useRouter()
const service = useService()
const { problem, run } = useAction()

const test = computed(() => (service.role === 'pit' ? null : service.table.test))
const paper = computed(() => {
  const { exam, name } = paperInHand.value
  return exam && name ? { exam, name } : null
})
const sitter = computed(() => paper.value ?? test.value)
/** The first is the one to go back to. */
const screens = computed(() =>
  paper.value
    ? [
        pathOfPaper(paper.value),
        `/training/sitting/${paperInHand.value.practice}`,
        ...(service.role === 'trainee' ? [`/training/exam/${paper.value.exam}`] : []),
      ]
    : [test.value ? homeOfTest(test.value) : '/training/test', '/training/test'],
)
const atTest = computed(() => screens.value.some((path) => router.resolve(path).path === route.path))
const opened = ref(false)

async function open(): Promise<void> {
  if (paper.value) {
    await service.command('exam.allow', paper.value, NEEDS_LEAVE)
    // The paper shuts them again when it is next shown.
    paperInHand.value = {}
  } else {
    await askLeave('screens')
    opened.value = true
  }
}

/** A round of another game is finished first. */
async function resumeGame(): Promise<void> {
  if (test.value?.plan.kind === 'table' && service.table.round.game !== TEST_GAME && !service.begun)
    await service.command('table.game', TEST_GAME)
}

watch(atTest, (back) => {
  if (back && opened.value) service.lock()
  opened.value = false
})

watch(test, (now, before) => {
  if (now?.id === before?.id) return
  // Someone at work on another screen, or dealing at the table, is left there.
  const dealing = before?.plan.kind === 'table' && route.path === '/table'
  if (before && !now && !opened.value && !dealing) void router.push(`/training/test/${before.id}`)
  opened.value = false
})
</script>

<template>
  <slot v-if="!sitter || atTest || opened" />
  <div v-else class="page">
    <section class="box closed">
      <h1>{{ t('test.closed', { name: sitter.name }) }}</h1>
      <p v-if="service.role !== 'trainee'" class="soft">{{ t('test.closedExplained') }}</p>
      <ProblemNote :text="problem" />
      <div class="row">
        <RouterLink class="button primary" :to="screens[0]!" @click="run(resumeGame)">{{
          t('test.back')
        }}</RouterLink>
        <button v-if="service.role !== 'trainee'" @click="run(open)">{{ t('test.open') }}</button>
      </div>
    </section>
  </div>
</template>

<style scoped>
.closed {
  max-width: 760px;
}
</style>
