// The real page, and what its Worker's heap holds.

export async function openFile(page, file) {
  await (await page.waitForSelector('input[type=file]')).uploadFile(file);
}

export async function openGame(browser, url, rom) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.evaluate(() => window.twinpad.diagnostics());
  await openFile(page, rom);
  return page;
}

export async function heapMebibytes(page) {
  const { usedSize } = await page.workers()[0].client.send('Runtime.getHeapUsage');
  return Number((usedSize / 2 ** 20).toFixed(2));
}

export async function liveHeapMebibytes(page) {
  await page.workers()[0].client.send('HeapProfiler.collectGarbage');
  return heapMebibytes(page);
}
