policy: ../../../presets/private-addresses.yaml
cases:
  - { name: a public host, call: { tool_name: http.fetch, arguments: { url: 'https://example.org' } }, expect: { verdict: allow } }
  - { name: a public IPv6 address, call: { tool_name: http.fetch, arguments: { url: 'http://[2001:db8::1]/' } }, expect: { verdict: allow } }
  - { name: 'metadata, in hexadecimal', call: { tool_name: http.fetch, arguments: { url: 'http://0xa9fea9fe/' } }, expect: { verdict: deny } }
  - { name: metadata by name, call: { tool_name: bash, cwd: /home/dev/app, arguments: { command: curl metadata.google.internal } }, expect: { verdict: deny } }
  - { name: zero, call: { tool_name: http.fetch, arguments: { url: 'http://0/' } }, expect: { verdict: deny } }
  - { name: loopback over IPv6, call: { tool_name: http.fetch, arguments: { url: 'http://[::1]/' } }, expect: { verdict: deny } }
  - { name: NAT64, call: { tool_name: http.fetch, arguments: { url: 'http://[64:ff9b::a00:1]/' } }, expect: { verdict: deny } }
  - { name: a unique local address, call: { tool_name: http.fetch, arguments: { url: 'http://[fd00:ec2::254]/' } }, expect: { verdict: deny } }
  - { name: a host that curl reads otherwise, call: { tool_name: http.fetch, arguments: { url: 'http://example.org\@10.0.0.1/' } }, expect: { verdict: deny } }
  - { name: a computed host, call: { tool_name: bash, cwd: /home/dev/app, arguments: { command: 'curl "$URL"' } }, expect: { verdict: deny } }
