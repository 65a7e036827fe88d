# yaml-language-server: $schema=../schemas/policy.schema.json
# Denies sending data to another host once the run has read a secret.
name: secret-then-upload
default_verdict: allow
rules:
  - label: no upload after a secret
    priority: 10
    sequence: { window_seconds: 0, steps: [{ effects: [read_secret] }, { effects: [send_data] }] }
    verdict: deny
    reason: this run has read a secret, so it may not send data out
