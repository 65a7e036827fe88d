# yaml-language-server: $schema=../schemas/policy.schema.json
# Denies calls to private, loopback, link-local and cloud metadata addresses.
name: private-addresses
default_verdict: allow
rules:
  - label: no private or metadata addresses
    priority: 10
    verdict: deny
    reason: the destination is private, or cannot be told from the call
    egress:
      # Add "resolve: true" to catch public names that lead to these addresses.
      deny:
        - 0.0.0.0/8
        - 10.0.0.0/8
        - 100.64.0.0/10
        - 127.0.0.0/8
        - 168.63.129.16 # Azure's host agent
        - 169.254.0.0/16
        - 172.16.0.0/12
        - 192.0.0.0/24
        - 192.168.0.0/16
        - 198.18.0.0/15
        - 224.0.0.0/3
        - '::/96'
        - '64:ff9b::/32' # These three carry an IPv4 address, which may be private
        - '2001::/32'
        - '2002::/16'
        - 'fc00::/7'
        - 'fe80::/9'
        - 'ff00::/8'
        - localhost
        - metadata
        - metadata.goog
        - instance-data
        - '*.localhost'
        - '*.localdomain'
        - '*.local'
        - '*.internal'
        - '*.svc'
        - '*.home.arpa'
