// The browser half of the DSH plugin: a classic script, which DSH may run again while the page lives.
window.__ModuleLoader__.load({
  id: 'dsh-mini-games-panel',
  factory: () => ({
    apply(ctx) {
      ctx.effect(() => {
        // Not awaited: a failure inside `apply` would block the whole of DSH's interface.
        import('/mini-games-panel/mini-games.js').catch((error) => console.error(error));
        const panel = document.body.appendChild(document.createElement('mini-games-panel'));
        return () => panel.remove();
      });
    },
  }),
});
