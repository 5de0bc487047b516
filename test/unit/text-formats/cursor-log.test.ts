import { expect, it } from 'vitest';
import { readTextTranscript } from '../../../extension/core/transcript/text/index.js';

const LOG = `user:
<attached_files>
compose.yml
</attached_files>
<user_query>
Run the worker as its own user.
</user_query>

assistant:
[Thinking] The compose file decides that.

I will set it in the compose file.
[Tool call] Write
  path: /shop/compose.yml
  contents: worker:
  command: npm start
user:
  name: worker
[Tool call] StrReplace
  path: /shop/Dockerfile
  old_string: USER root
  new_string: USER worker
WORKDIR /app
[Tool call] Shell
  command: docker compose config
  description: Check the file

[Tool result] Shell

assistant:
The worker no longer runs as root.

user:
<user_query>
Thanks.
</user_query>
`;

it("reads Cursor's plain-text agent transcript", () => {
  const { format, sessions } = readTextTranscript(LOG, { path: '/x/agent-transcripts/abc.txt' });
  expect([format, sessions[0].hostId]).toEqual(['cursor-log', 'abc']);
  expect(sessions[0].turns).toMatchObject([
    { role: 'user', text: 'Run the worker as its own user.' },
    {
      text: 'I will set it in the compose file.\n\nThe worker no longer runs as root.',
      edits: [
        { path: '/shop/compose.yml', written: 'worker:\n  command: npm start\nuser:\n  name: worker' },
        { path: '/shop/Dockerfile', replaced: 'USER root', written: 'USER worker\nWORKDIR /app' },
      ],
      commands: [{ command: 'docker compose config', status: 'unknown' }],
    },
    { role: 'user', text: 'Thanks.' },
  ]);
});

it('does not take a YAML file for one', () => {
  expect(readTextTranscript('user:\n  name: a\n\nassistant:\n  name: b\n', { path: null })).toBeNull();
});
