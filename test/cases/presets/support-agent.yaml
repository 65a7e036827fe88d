policy: ../../../presets/support-agent.yaml
cases:
  - { name: a lookup, call: { tool_name: get_order, arguments: { id: 1 } }, expect: { verdict: allow } }
  - { name: a card in a note, call: { tool_name: update_ticket, arguments: { text: '4111 1111 1111 1111' } }, expect: { verdict: sanitize } }
  - { name: a card and an unknown tool, call: { tool_name: export, arguments: { text: '4111 1111 1111 1111' } }, expect: { verdict: deny } }
  - { name: a small refund, call: { tool_name: refund, arguments: { amount: 20 } }, expect: { verdict: audit } }
  - { name: an amount as text, call: { tool_name: refund, arguments: { amount: '20' } }, expect: { verdict: pending_approval } }
