<script setup lang="ts">
import { shallowRef } from 'vue'
import { useRoute } from 'vue-router'
import { type Level, LEVELS } from '#core/drills/question.ts'
import { CURES, type Drill, DRILLS, type Topic } from '#core/games/drills.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import NameField from '#renderer/ui/people/NameField.vue'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import DrillMenu from './DrillMenu.vue'
import DrillSet from './DrillSet.vue'
import { useTrainee } from './record/trainee.ts'

const { query } = useRoute()
const name = useTrainee()
const level = useDraft<Level>(`drill level ${useService().table.setup.dealer}`, () => 1)
const length = useDraft('drill length', () => 10)
const chosen = shallowRef<{ drill: Drill | null; cure?: Topic } | null>(null)

// A link may ask for a set at once.
const cure = Object.entries(CURES).find(([kind]) => kind === query.cure)?.[1]
const drill = DRILLS.find((each) => each === query.drill) ?? null
if (query.name) name.value = String(query.name)
level.value = LEVELS.find((each) => String(each) === query.level) ?? (cure ? 2 : level.value)
if (name.value && (cure ?? drill)) chosen.value = { drill, cure }

/** Enter in a field hands the digits back to the menu. */
function leaveField({ target }: KeyboardEvent): void {
  if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) target.blur()
}
</script>

<template>
  <DrillSet v-if="chosen" :name :level :length v-bind="chosen" @leave="chosen = null" />
  <template v-else>
    <section class="box columns" @keydown.enter="leaveField">
      <NameField v-model="name" :label="t('training.who')" offer="class" required />
      <div class="fields">
        <ChoiceField
          v-model="level"
          :label="t('training.level')"
          :options="LEVELS"
          :word="(each) => t(`training.level.${each}`)"
        />
        <ChoiceField v-model="length" :label="t('training.setLength')" :options="[10, 20]" :word="String" />
      </div>
    </section>
    <DrillMenu :disabled="!name" @start="chosen = { drill: $event }" />
    <p class="soft">{{ t('training.drillsExplained') }}</p>
  </template>
</template>
