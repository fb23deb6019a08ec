<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { groupedByLikeness, likenessOf } from '#core/school/names.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import MergeDialog from './MergeDialog.vue'
import RenameDialog from './RenameDialog.vue'

const MOST_SHOWN = 100
const FIGURES = ['dealt', 'played', 'answered'] as const

const service = useService()
const { data: people, problem } = useQuery('people.list', () => null)

const search = ref('')
const renaming = ref<string>()
const merging = shallowRef<{ name: string; alike?: string }>()
const separating = shallowRef<{ name: string; keeper: string }>()

/** Those who look alike come first, side by side. */
const rows = computed(() =>
  groupedByLikeness(people.value ?? [])
    .sort((one, other) => Number(other.length > 1) - Number(one.length > 1))
    .flatMap((group) =>
      group.map((person) => ({
        ...person,
        alike: group.find((other) => other !== person)?.name,
        former: service.table.formerNames.flatMap(([was, now]) => (now === person.name ? [was] : [])),
      })),
    ),
)
const found = computed(() => {
  const part = likenessOf(search.value)
  return rows.value.filter(({ name, former }) =>
    [name, ...former].some((each) => likenessOf(each).includes(part)),
  )
})
</script>

<template>
  <section v-if="people?.length" class="box" data-test="everyone">
    <div class="row">
      <h2 class="grow">{{ t('people.everyone') }}</h2>
      <input
        v-model="search"
        type="search"
        :aria-label="t('people.search')"
        :placeholder="t('people.search')"
      />
    </div>
    <p class="soft">{{ t('people.explained') }}</p>
    <table v-if="found.length">
      <thead>
        <tr>
          <th>{{ t('common.name') }}</th>
          <th>{{ t('people.former') }}</th>
          <th v-for="key in FIGURES" :key class="number">{{ t(`people.${key}`) }}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        <tr v-for="person in found.slice(0, MOST_SHOWN)" :key="person.name">
          <td>
            <b>{{ person.name }}</b>
            <span v-if="person.alike" class="tag">{{ t('people.alike', { name: person.alike }) }}</span>
          </td>
          <td>
            <div class="row">
              <button
                v-for="name in person.former"
                :key="name"
                class="former"
                @click="separating = { name, keeper: person.name }"
              >
                {{ name }} <small class="soft">{{ t('people.separate') }}</small>
              </button>
            </div>
          </td>
          <td v-for="key in FIGURES" :key class="number">{{ person[key] || '–' }}</td>
          <td class="number actions">
            <button @click="renaming = person.name">{{ t('people.rename') }}</button>
            <button :disabled="people.length < 2" @click="merging = person">{{ t('people.merge') }}</button>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="empty-note">{{ t('people.noneFound') }}</p>
    <p v-if="found.length > MOST_SHOWN" class="soft">
      {{ t('people.more', { count: found.length - MOST_SHOWN }) }}
    </p>
  </section>
  <ProblemNote :text="problem" />
  <RenameDialog v-if="renaming" :name="renaming" @close="renaming = undefined" />
  <MergeDialog
    v-if="merging && people"
    :name="merging.name"
    :alike="merging.alike"
    :people
    @close="merging = undefined"
  />
  <FormDialog
    v-if="separating"
    :title="t('people.separateWho', separating)"
    :action="t('people.separate')"
    :submit="() => service.command('people.separate', separating!.name)"
    @close="separating = undefined"
  >
    <p>{{ t('people.separateMeans', separating) }}</p>
    <p class="soft">{{ t('people.renameBack') }}</p>
  </FormDialog>
</template>

<style scoped>
b {
  margin-right: 8px;
}

.former {
  font-weight: 400;
}

.actions {
  padding-left: 28px;
}

.actions button + button {
  margin-left: 8px;
}
</style>
