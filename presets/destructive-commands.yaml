# yaml-language-server: $schema=../schemas/policy.schema.json
# Denies commands and queries that destroy data, and holds those that cannot be analysed.
name: destructive-commands
default_verdict: allow
rules:
  - label: nothing destructive
    priority: 10
    effects: [destroy]
    verdict: deny
    reason: this would destroy data or infrastructure
  - label: no code straight from a download
    priority: 10
    effects: [run_remote_code]
    verdict: deny
    reason: save the script and read it before running it
  - label: what cannot be analysed needs a person
    priority: 20
    effects: [opaque]
    verdict: pending_approval
