<script setup lang="ts">
import { computed, ref } from 'vue'
import type { SchoolClass } from '#core/school/people.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { useAction } from '#renderer/ui/service/action.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import ClassDialog from './ClassDialog.vue'

const { classes } = defineProps<{ classes: readonly SchoolClass[] }>()
const chosen = defineModel<string | undefined>({ required: true })

const service = useService()
const { problem, run } = useAction()
const dialog = ref<'add' | 'edit' | null>(null)
const shown = computed(() => classes.find(({ name }) => name === chosen.value))

const word = (name: string): string =>
  classes.some((each) => each.name === name && each.putAway) ? t('classes.away', { name }) : name
const turn = ({ name, putAway }: SchoolClass): Promise<void> =>
  service.command('class.put-away', { name, putAway: !putAway })
</script>

<template>
  <div class="row picker">
    <ChoiceField
      v-if="classes.length"
      v-model="chosen"
      :label="t('training.class')"
      :options="classes.map(({ name }) => name)"
      :word
      :none="t('classes.everyone')"
    />
    <button v-if="shown" @click="dialog = 'edit'">{{ t('classes.edit') }}</button>
    <button v-if="shown" @click="run(() => turn(shown!))">
      {{ t(shown.putAway ? 'classes.bringBack' : 'classes.putAway') }}
    </button>
    <button @click="dialog = 'add'">{{ t('classes.add') }}</button>
    <slot />
  </div>
  <ProblemNote :text="problem" />
  <ClassDialog
    v-if="dialog"
    :edited="dialog === 'edit' ? shown : undefined"
    @saved="chosen = $event"
    @close="dialog = null"
  />
</template>

<style scoped>
.picker {
  align-items: end;
}
</style>
