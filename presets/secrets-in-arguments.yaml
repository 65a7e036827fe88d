# yaml-language-server: $schema=../schemas/policy.schema.json
# Redacts credentials from arguments. It lets no call through: later rules, or the default, decide.
name: secrets-in-arguments
default_verdict: allow
rules:
  - label: redact credentials
    priority: 1
    verdict: sanitize
    sanitize: { presets: [secrets] }
    continue: true
