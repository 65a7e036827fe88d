# yaml-language-server: $schema=../schemas/policy.schema.json
# A policy for a customer-support agent. The first rule that matches decides.
name: example
is_default: true
default_verdict: audit # a tool that no rule knows runs, marked for review

rules:
  - label: no secrets in arguments
    args_match:
      clauses:
        - { path: $, op: detects, value: [secrets] }
    verdict: deny
    reason: the arguments contain a credential

  - label: large payments
    args_match:
      clauses:
        - { path: $.amount, op: gt, value: 100 }
    verdict: pending_approval
    reason: amounts over 100 need a person

  - label: mail stays in the company
    tool_name_glob: mail.send
    args_match:
      clauses:
        - { path: '$.to[*]', match: any, op: glob, value: '*@example.com', not: true }
    verdict: deny

  - { label: no deleting, tool_name_glob: 'delete_*', verdict: deny }
  - { label: read a record, tool_name_glob: 'get_*', verdict: allow }
  - { label: search, tool_name_glob: 'search_*', verdict: allow }
  - { label: small refunds, tool_name_glob: refund, verdict: allow }
