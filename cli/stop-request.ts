/**
 * Resolves when this process is asked to stop, or loses the launcher that started it. Repeats are ignored:
 * one Ctrl-C arrives from the terminal, from npm and from the launcher.
 */
export function stopRequest(): Promise<void> {
  return new Promise((resolve) => {
    for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) process.on(event, () => resolve());
    process.channel?.unref();
  });
}
