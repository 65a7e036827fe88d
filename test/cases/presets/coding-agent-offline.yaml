policy: ../../../presets/coding-agent-offline.yaml
cases:
  - { name: ordinary work, call: { tool_name: Bash, cwd: /home/dev/app, arguments: { command: npm test } }, expect: { verdict: allow } }
  - { name: a push, call: { tool_name: Bash, cwd: /home/dev/app, arguments: { command: git push } }, expect: { verdict: pending_approval } }
  - { name: a watched command, call: { tool_name: Monitor, cwd: /home/dev/app, arguments: { command: git push } }, expect: { verdict: pending_approval } }
  - { name: a secret among files, call: { tool_name: read_many_files, arguments: { include: [README.md, .env] } }, expect: { effects: [read_secret] } }
  - { name: a patch elsewhere, call: { tool_name: apply_patch, cwd: /home/dev/app, arguments: { workdir: /home/dev, command: '*** Add File: .profile' } }, expect: { effects: [write_outside] } }
  - { name: removing the hook, call: { tool_name: Bash, cwd: /home/dev/app, arguments: { command: npx toolwarden hook uninstall codex --yes } }, expect: { verdict: deny } }
