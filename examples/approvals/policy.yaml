# yaml-language-server: $schema=../../schemas/policy.schema.json
name: publishing
default_verdict: deny
rules:
  - { label: read the repository, tool_name_glob: read, target_glob: 'repo:demo', verdict: allow }
  - { label: edit the draft, tool_name_glob: edit, target_glob: 'draft:demo', verdict: allow }
  - label: publishing needs a person
    tool_name_glob: publish
    target_glob: 'site:demo'
    verdict: pending_approval
    approval: { ttl_seconds: 5 } # short, so that the example can watch one expire
