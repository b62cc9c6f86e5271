// Loaded into a server's process, to tell the benchmark what it has used.
process.on('message', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  process.send({ cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: maxRSS / 1024 });
});
process.on('disconnect', () => process.exit());
