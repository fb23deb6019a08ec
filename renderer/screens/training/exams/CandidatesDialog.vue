<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { ExamPlan } from '#core/school/exam.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import { wordTerms } from './terms.ts'

/** Without `ticked`, it is for the whole class. */
const { plan, ticked } = defineProps<{ plan: ExamPlan; ticked?: readonly string[] }>()

const router = useRouter()
const service = useService()
const offered = [...new Set([...service.table.setup.roster, ...(ticked ?? [])])]
const names = ref([...(ticked ?? offered)])
const { data: classes } = useQuery('class.list', () => null)
const current = computed(() => classes.value?.filter(({ putAway }) => !putAway) ?? [])

async function set(): Promise<void> {
  await router.push(`/training/exams/${await service.command('exam.set', { plan, names: names.value })}`)
}
</script>

<template>
  <FormDialog
    :title="t('exam.setFor', { name: plan.name })"
    :action="t('exam.set')"
    :submit="set"
    :disabled="names.length === 0"
    :width="640"
  >
    <p class="soft">{{ wordTerms(plan) }}</p>
    <p v-if="offered.length === 0" class="caution">{{ t('exam.noClass') }}</p>
    <div v-if="current.length" class="row">
      <button
        v-for="{ name, members } in current"
        :key="name"
        type="button"
        @click="names = offered.filter((each) => members.includes(each))"
      >
        {{ name }}
      </button>
      <button type="button" @click="names = [...offered]">{{ t('classes.everyone') }}</button>
    </div>
    <div class="fields">
      <label v-for="name in offered" :key="name" class="choice"
        ><input v-model="names" type="checkbox" :value="name" />{{ name }}</label
      >
    </div>
  </FormDialog>
</template>
