policy: ../../../presets/agent-permissions.yaml
cases:
  - { name: reading the settings, call: { tool_name: Read, arguments: { file_path: '.claude/settings.json' } }, expect: { verdict: allow } }
  - { name: writing them, call: { tool_name: Write, arguments: { file_path: '.claude/settings.local.json' } }, expect: { verdict: deny } }
  - { name: by the shell, call: { tool_name: bash, cwd: /home/dev/app, arguments: { command: 'echo {} > ~/.claude/settings.json' } }, expect: { verdict: deny } }
  - { name: approving its own call, call: { tool_name: bash, cwd: /home/dev/app, arguments: { command: npx toolwarden approvals approve 1 } }, expect: { verdict: deny } }
