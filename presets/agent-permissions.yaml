# yaml-language-server: $schema=../schemas/policy.schema.json
# Denies changes to the agent's own permission and hook files and to Toolwarden, and other ways around a protection.
name: agent-permissions
default_verdict: allow
rules:
  - label: no going around a protection
    priority: 10
    effects: [bypass_protection]
    verdict: deny
    reason: this would switch off or go around a protection
