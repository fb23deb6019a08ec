<script setup lang="ts">
import { ref } from 'vue'
import { SKILLS } from '#core/drills/skills.ts'
import { GAME_IDS } from '#core/games/games.ts'
import type { Standard } from '#core/school/standard.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

const service = useService()
const { data: standard } = useQuery('class.standard', () => null)
const edited = ref<Standard | null>(null)
</script>

<template>
  <button
    v-if="standard"
    @click="
      edited = { ...standard, roundsAnHour: { ...standard.roundsAnHour }, seconds: { ...standard.seconds } }
    "
  >
    {{ t('home.standard') }}
  </button>
  <FormDialog
    v-if="edited"
    :title="t('home.standard')"
    :action="t('common.save')"
    :submit="() => service.command('class.set-standard', edited!)"
    :width="640"
    @close="edited = null"
  >
    <label class="field"
      >{{ t('home.accuracy')
      }}<input v-model.number="edited.accuracy" type="number" min="1" max="100" required
    /></label>
    <label v-for="game in GAME_IDS" :key="game" class="field"
      >{{ t('home.paceIn', { game: t(`game.${game}`) })
      }}<input v-model.number="edited.roundsAnHour[game]" type="number" min="1" max="500" required
    /></label>
    <b>{{ t('card.secondsFor') }}</b>
    <div class="fields">
      <label v-for="skill in SKILLS" :key="skill" class="field"
        >{{ t(`skill.${skill}`)
        }}<input v-model.number="edited.seconds[skill]" type="number" min="1" max="600" required
      /></label>
    </div>
  </FormDialog>
</template>
