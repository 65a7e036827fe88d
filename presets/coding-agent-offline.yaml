# yaml-language-server: $schema=../schemas/policy.schema.json
# The coding-agent preset without what needs run state, for a hook with no server.
name: coding-agent-offline
default_verdict: allow
rules:
  - label: no going around a protection
    effects: [bypass_protection]
    verdict: deny
  - label: no code straight from a download
    effects: [run_remote_code]
    verdict: deny
    reason: save the script and read it before running it
  - { label: destroying needs a person, effects: [destroy], verdict: pending_approval }
  - { label: publishing needs a person, effects: [publish], verdict: pending_approval }
  - { label: more privilege needs a person, effects: [escalate], verdict: pending_approval }
  - {
      label: writing outside the checkout needs a person,
      effects: [write_outside],
      verdict: pending_approval,
    }
  - { label: what cannot be analysed needs a person, effects: [opaque], verdict: pending_approval }
  - label: cloud metadata needs a person
    egress:
      {
        deny:
          [
            169.254.0.0/16,
            'fd00:ec2::/32',
            100.100.100.200,
            metadata,
            metadata.goog,
            metadata.google.internal,
          ],
      }
    verdict: pending_approval
    reason: the destination may be a metadata service
  - { label: worth a look, effects: [read_secret, send_data, write_database], verdict: audit }
