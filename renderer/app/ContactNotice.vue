<script setup lang="ts">
import { contact, IS_SHARED } from '../ui/service/contact.ts'
import { t } from '../ui/words/words.ts'
</script>

<template>
  <div class="contact screen-only" aria-live="assertive" data-test="contact">
    <p v-if="contact.inDoubt || contact.lost" class="caution">
      <b>{{ t(contact.inDoubt ? 'contact.inDoubt' : 'contact.lost') }}</b>
      {{ t(IS_SHARED ? 'contact.onNetwork' : 'contact.advice') }}
    </p>
  </div>
</template>

<style scoped>
/* Above any dialog, and out of the flow, so that no button moves under a finger. */
.contact {
  position: fixed;
  inset: 48px 0 auto;
  z-index: 20;
  pointer-events: none;
}

p {
  border-radius: 0;
}

b {
  display: block;
}
</style>
