<script setup lang="ts">
import { ref } from 'vue'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import NameField from '#renderer/ui/people/NameField.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

const { round } = defineProps<{ round: number }>()

const service = useService()
const form = ref({ first: round, last: round, dealer: '' })
</script>

<template>
  <FormDialog
    :title="t('history.reassign')"
    :action="t('common.record')"
    :submit="() => service.command('round.reassign', form)"
    :disabled="!form.dealer.trim()"
  >
    <NameField v-model="form.dealer" :label="t('history.dealtBy')" offer="class" />
    <div class="fields">
      <label class="field"
        >{{ t('history.firstRound') }}<input v-model.number="form.first" type="number" min="1" required
      /></label>
      <label class="field"
        >{{ t('history.lastRound')
        }}<input v-model.number="form.last" type="number" :min="form.first" :max="form.first + 499" required
      /></label>
    </div>
  </FormDialog>
</template>
