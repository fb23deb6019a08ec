<script setup lang="ts">
import { computed } from 'vue'
import { movedBy } from '#core/books/differences.ts'
import { feltOf } from '#core/games/felt-of.ts'
import type { FeltOf } from '#core/games/games.ts'
import { wordMispay } from '#locales/records/activity.ts'
import { wordLateStakes } from '#locales/records/late-stakes.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import ChangeTable from './ChangeTable.vue'
import DifferenceTable from './DifferenceTable.vue'
import type { RoundDetail } from './timeline.ts'

/** All that was added to a round after it was settled, oldest first. */
const { round } = defineProps<{ round: RoundDetail }>()

function feltAt(version: number): FeltOf {
  return feltOf({ ...round, entries: round.entries.slice(0, round.versions[version]?.entryCount) })
}

const events = computed(() => {
  const revisions = round.versions.slice(1).map(({ at, by, kind, reason, version }, index) => ({
    ...{ at, by, text: reason ?? '' },
    kind: t(`revision.${kind ?? 'correction'}`),
    changes:
      kind === 'correction'
        ? {
            felts: { before: feltAt(index), after: feltAt(index + 1) },
            chips: movedBy(version, round),
          }
        : undefined,
  }))
  const mispays = round.mispays.map((mispay) => ({
    ...mispay,
    kind: t('mark.mispaid'),
    text: wordMispay(t, mispay),
  }))
  const notes = round.notes.map((note) => ({
    ...note,
    kind: t(note.flag === null ? 'history.note' : note.flag ? 'mark.flagged' : 'history.unflagged'),
  }))
  return [...revisions, ...[...mispays, ...notes].map((each) => ({ ...each, changes: undefined }))].sort(
    (one, other) => one.at - other.at,
  )
})
</script>

<template>
  <p v-for="line in wordLateStakes(t, round.lateStakes)" :key="line" data-test="late-stake">
    <span class="tag">{{ t('late.title') }}</span> {{ line }}
  </p>
  <div v-for="(event, index) in events" :key="index" data-test="record">
    <p>
      <span class="tag">{{ event.kind }}</span> <span class="when">{{ showTime(event.at) }}</span> {{ ' '
      }}<b>{{ event.by }}</b>
      {{ event.text }}
    </p>
    <ChangeTable v-if="event.changes" :game="round.game" v-bind="event.changes.felts" :size="22" />
    <DifferenceTable
      v-if="event.changes"
      :differences="event.changes.chips"
      :players="round.players"
      :currency="round.currency"
    />
  </div>
  <p v-if="round.reported && round.reported.dealer !== round.current.dealer" class="soft">
    {{
      t('reassign.reported', {
        shift: round.reported.shift,
        name: round.reported.dealer ?? t('report.unnamed'),
      })
    }}
  </p>
  <p v-if="!events.length" class="soft">{{ t('history.nothingAdded') }}</p>
</template>
