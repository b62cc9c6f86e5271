<!-- Compiled inside the Vue example. Each expected error shows that a type is more than `any`. -->
<script lang="ts">
export default {};

declare global {
  interface HTMLElementTagNameMap {
    'my-lights-out': import('mini-games-panel').GameElement;
  }
}
</script>

<template>
  <mg-snake
    class="game"
    lang="zh"
    no-storage
    :keymap="{ up: ['KeyI'] }"
    @mg-end="$event.detail.timeMs.toFixed()"
  />
  <mini-games-panel side="left" no-launcher @mg-score="({ detail }) => detail.best.toFixed()" />
  <my-lights-out :options="{ difficulty: 'easy' }" @mg-move="({ detail }) => detail.by.length" />
  <mg-stats games="snake" no-storage />
  <mg-leaderboard server="/games" game="snake" difficulty="hard" />
  <mg-game-center exit-label="Back" @mg-exit="() => {}" />

  <!-- @vue-expect-error not a difficulty -->
  <mg-snake difficulty="impossible" />
  <!-- @vue-expect-error not text -->
  <mg-snake :storage-key="3" />
  <!-- @vue-expect-error only mg-end has an outcome -->
  <mg-snake @mg-score="({ detail }) => detail.outcome" />
  <!-- @vue-expect-error a plugin's tag is checked too -->
  <my-lights-out difficulty="impossible" />
  <!-- @vue-expect-error not a tag -->
  <mg-chess />
</template>
