<script setup lang="ts">
import { ref } from 'vue'
import type { Period } from '#core/base/period.ts'
import { MAX_COMMENT } from '#core/school/report-card.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'

defineProps<{ card: Output<'card.read'>[number]; period: Period }>()

const service = useService()
const text = ref<string | null>(null)
</script>

<template>
  <section>
    <h2>{{ t('card.comments') }}</h2>
    <div class="comments" data-test="comments">
      <template v-if="card.comment">
        <p>{{ card.comment.text }}</p>
        <p class="soft">{{ card.comment.by }} · {{ showTime(card.comment.at, 'date') }}</p>
      </template>
      <button class="screen-only" @click="text = card.comment?.text ?? ''">{{ t('card.write') }}</button>
    </div>
    <FormDialog
      v-if="text !== null"
      :title="card.name"
      :action="t('common.save')"
      :submit="() => service.command('card.comment', { ...period, name: card.name, text: text ?? '' })"
      :width="640"
      @close="text = null"
    >
      <label class="field"
        >{{ t('card.comments') }}<textarea v-model="text" rows="6" :maxlength="MAX_COMMENT" />
      </label>
    </FormDialog>
  </section>
</template>

<style scoped>
/* With room to write by hand. */
.comments {
  min-height: 90px;
  white-space: pre-line;
  padding: 6px 8px;
  border: 1px solid var(--line);
}

.comments button {
  margin-top: 6px;
  background: var(--line);
  color: var(--ink);
}
</style>
