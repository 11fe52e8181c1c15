// Traces every process's network calls, in a namespace that has only loopback. `npm run prove:private` runs it alone.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ELECTRON, ROOT, temporaryFolder } from '../support/app';

// 192.0.2.1 is reserved for tests. Here it is an address of the namespace's own loopback device.
const IN_NAMESPACE = [
  '--map-root-user',
  '--net',
  'sh',
  '-ec',
  'PATH="$PATH:/sbin:/usr/sbin"; ip link set lo up; ip address add 192.0.2.1/32 dev lo; exec "$@"',
  'sh',
];

async function traced(testName: string) {
  const log = path.join(temporaryFolder(), 'trace');
  const strace = [
    'strace',
    '--follow-forks',
    '--seccomp-bpf',
    '--string-limit=200',
    '--signal=none',
    '--trace=connect,sendto,sendmsg,sendmmsg,execve',
    `--output=${log}`,
  ];
  const vitest = [ELECTRON, 'node_modules/vitest/vitest.mjs', 'run', '--mode', 'traced', '--testNamePattern', testName];
  await promisify(execFile)('unshare', [...IN_NAMESPACE, ...strace, ...vitest], { cwd: ROOT });

  const lines = readFileSync(log, 'utf8').split('\n');
  const addressed = lines.filter((line) => /sa_family=AF_INET6?,/.test(line));
  return {
    programs: lines.filter((line) => line.includes('execve(')).join('\n'),
    addressed,
    outside: addressed.filter((line) => !/inet_addr\("127\.|"::1"/.test(line)),
    lookUps: lines.filter((line) =>
      /port=htons\((53|853|5353|5355)\)|sun_path="[^"]*(systemd\/resolve|avahi)/.test(line),
    ),
  };
}

test('no process tries another address or looks up a name', async () => {
  const { programs, addressed, outside, lookUps } = await traced('^work');
  console.log(
    `${addressed.length} connections or packets: ${outside.length} beyond loopback, ${lookUps.length} name look-ups.`,
  );
  for (const program of ['"serve"', '"runner"', '--type=zygote', 'node.mojom.NodeService'])
    expect(programs).toContain(program);
  expect(addressed.length).toBeGreaterThan(10);
  expect({ outside, lookUps }).toEqual({ outside: [], lookUps: [] });
});

test('the same trace sees a planted connection and a planted look-up', async () => {
  const { outside, lookUps } = await traced('^planted');
  expect(outside).toContainEqual(expect.stringContaining('192.0.2.1'));
  expect(lookUps).not.toEqual([]);
});

test('with a proxy set, a remote server is never tried directly', async () => {
  const { addressed, outside } = await traced('^proxy');
  expect(addressed).not.toEqual([]);
  expect(outside).toEqual([]);
});
