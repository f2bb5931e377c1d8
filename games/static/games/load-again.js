// A page that lost a script or a stylesheet to the network would sit dead while the clock runs.
// It is a classic script, since it must be listening before the others fail.

{
  const RETRY_MS = 2000;
  let timer;

  const reloadIfReachable = () => fetch(location.href, { method: "HEAD" }).then(({ ok }) => ok && location.reload(), () => {});

  addEventListener("error", ({ target }) => target.matches?.("script, link[rel=stylesheet]") && (timer ??= setInterval(reloadIfReachable, RETRY_MS)), { capture: true });
}
