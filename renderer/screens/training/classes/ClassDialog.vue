<script setup lang="ts">
import { computed, ref } from 'vue'
import { hasColumns, namesInLines } from '#core/school/pasted-names.ts'
import { classListSchema, type SchoolClass } from '#core/school/people.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import NamesField from '#renderer/ui/people/NamesField.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

/** Without `edited`, it adds a class. */
const { edited } = defineProps<{ edited?: SchoolClass }>()
const emit = defineEmits<{ saved: [name: string] }>()

const service = useService()
const was = edited?.name ?? null
const name = ref(was ?? '')
const text = ref(edited?.members.join('\n') ?? '')
const members = computed(() => namesInLines(text.value))
const fits = computed(() => classListSchema.safeParse(members.value).success)

async function save(): Promise<void> {
  await service.command('class.save', { was, name: name.value, members: members.value })
  emit('saved', name.value.trim())
}
</script>

<template>
  <FormDialog
    :title="t(was ? 'classes.edit' : 'classes.add')"
    :action="t('common.save')"
    :submit="save"
    :disabled="!name.trim() || !fits || hasColumns(text)"
    :width="640"
  >
    <label class="field">{{ t('common.name') }}<input v-model="name" maxlength="40" /></label>
    <NamesField v-model="text" :label="t('classes.members')" />
    <ProblemNote :text="fits || hasColumns(text) ? '' : t('pit.rosterTooLong')" />
  </FormDialog>
</template>
