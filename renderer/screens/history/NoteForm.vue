<script setup lang="ts">
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { useAction } from '#renderer/ui/service/action.ts'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

/** Key it by its round: a half-written note stays with the round that it is about. */
const { round } = defineProps<{ round: number }>()

const service = useService()
const { problem, run } = useAction()
const note = useDraft(`note ${round}`, () => '')

async function add(): Promise<void> {
  const text = note.value
  await service.command('round.note', { round, text })
  if (note.value === text) note.value = ''
}
</script>

<template>
  <form class="row" @submit.prevent="run(add)">
    <input
      v-model="note"
      class="grow"
      maxlength="500"
      :aria-label="t('history.note')"
      :placeholder="t('history.note')"
    />
    <button :disabled="!note.trim()">{{ t('common.add') }}</button>
    <slot />
  </form>
  <ProblemNote :text="problem" />
</template>
