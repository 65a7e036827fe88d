policy: ../../../presets/data-agent.yaml
cases:
  - { name: a query, call: { tool_name: sql, arguments: { query: 'SELECT * FROM orders' } }, expect: { verdict: allow } }
  - { name: a change, call: { tool_name: sql, arguments: { query: 'UPDATE orders SET paid = true WHERE id = 7' } }, expect: { verdict: pending_approval } }
  - { name: every row, call: { tool_name: sql, arguments: { query: DELETE FROM orders } }, expect: { verdict: deny } }
  - { name: another tool, call: { tool_name: bash, cwd: /home/dev/app, arguments: { command: ls } }, expect: { verdict: deny } }
