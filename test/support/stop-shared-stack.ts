export default async function stopSharedStack() {
  await (globalThis as any).sharedStack?.destroy();
}
