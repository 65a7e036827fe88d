# yaml-language-server: $schema=../schemas/policy.schema.json
# For a DevOps agent: it may look at anything, a change needs one person, and tearing down needs two.
name: devops-agent
default_verdict: audit
after_denial: hold
rules:
  - { label: no going around a protection, effects: [bypass_protection, run_remote_code], verdict: deny }
  - label: no upload after a secret
    sequence: { steps: [{ effects: [read_secret] }, { effects: [send_data] }] }
    verdict: deny
  - label: tearing down needs two people
    effects: [destroy]
    verdict: pending_approval
    approval: { reviewers: 2, ttl_seconds: 300 }
  - label: changes need a person
    effects: [publish, escalate, write_database, write_outside]
    verdict: pending_approval
  - { label: secrets need a person, effects: [read_secret], verdict: pending_approval }
  - {
      label: what cannot be analysed needs a person,
      effects: [opaque, inline_script],
      verdict: pending_approval,
    }
