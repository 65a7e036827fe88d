policy: ../../../presets/secrets-in-arguments.yaml
cases:
  - { name: nothing to redact, call: { tool_name: note, arguments: { text: hello } }, expect: { verdict: allow } }
  - { name: a password in a URL, call: { tool_name: note, arguments: { text: 'postgres://app:made-up-1@db/x' } }, expect: { verdict: sanitize } }
