<script setup lang="ts">
import { computed, ref } from 'vue'
import { hasColumns, namesInLines } from '#core/school/pasted-names.ts'
import { classListSchema } from '#core/school/people.ts'
import { listed } from '#locales/wording/text.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import NamesField from '#renderer/ui/people/NamesField.vue'
import { useAction } from '#renderer/ui/service/action.ts'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

const service = useService()
const { problem, run } = useAction()

/** Until something is typed, the form follows the list. */
const edit = useDraft<{ before: string[]; text: string } | null>('class-list', () => null)
/** What the last save took to be someone who is known under another spelling. */
const respelt = ref<string[]>([])

const saved = computed(() => service.table.setup.roster)
const text = computed({
  get: () => edit.value?.text ?? saved.value.join('\n'),
  set: (typed) => (edit.value = { before: edit.value?.before ?? [...saved.value], text: typed }),
})
const names = computed(() => namesInLines(text.value))
const fits = computed(() => classListSchema.safeParse(names.value).success)
const addedMeanwhile = computed(() =>
  saved.value.filter((name) => edit.value?.before.includes(name) === false && !names.value.includes(name)),
)

async function save(): Promise<void> {
  const [before, edited] = [edit.value?.before ?? [...saved.value], names.value]
  await service.command('class.edit', { before, edited })
  edit.value = null
  respelt.value = edited.filter((name) => !before.includes(name) && !saved.value.includes(name))
}
</script>

<template>
  <form class="box" @submit.prevent="run(save)">
    <h2>{{ t('pit.roster') }}</h2>
    <NamesField v-model="text" :label="t('pit.rosterExplained')" />
    <p v-if="addedMeanwhile.length" class="caution" role="status">
      {{ t('people.addedMeanwhile', { names: listed(t, addedMeanwhile) }) }}
    </p>
    <p v-if="respelt.length && !edit" class="caution" role="status">
      {{ t('people.respelt', { names: listed(t, respelt) }) }}
    </p>
    <ProblemNote :text="fits || hasColumns(text) ? problem : t('pit.rosterTooLong')" />
    <div class="row end">
      <button v-if="edit" type="button" @click="edit = null">{{ t('people.discard') }}</button>
      <button class="primary" :disabled="!edit || !fits || hasColumns(text)">{{ t('common.save') }}</button>
    </div>
  </form>
</template>
